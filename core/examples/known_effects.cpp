// Each rule's effects. An entry rests on the rule's literature or follows from its equations. That
// the program happens to give an effect is no reason to list it.

#include "core/examples/known_effects.h"

namespace cuebook {
namespace {

using EffectLists = std::map<QString, KnownEffects>;

EffectCondition withValue(const QString& key, const ParameterValue& value) {
    return {.values = {{key, value}}};
}

EffectLists realTimeEffectLists() {
    const EffectCondition inContext{.inContext = true};
    const EffectCondition presence = withValue("features", "presence");
    return {
        {"td",
         {.shows = {{"cue-dopamine"},
                    {"predicted-reward"},
                    {"omission"},
                    {"blocking"},
                    {"overshadowing"},
                    {"inhibition"},
                    {"second-order"},
                    {"long-delay"},
                    {"trace", presence},
                    {"primacy", presence},
                    {"degraded-dopamine", inContext}},
          .fails = {{"latent-inhibition"},
                    {"backward-blocking"},
                    {"sensory-preconditioning"},
                    {"early-reward"},
                    {"hidden-state"},
                    {"repeated-reward"}}}},
        {"td1981",
         {.shows = {{"cue-dopamine"}, {"blocking"}, {"second-order"}},
          .fails = {{"long-delay"}, {"latent-inhibition"}}}},
        {"mc",
         {.shows = {{"blocking"}, {"extinction"}, {"long-delay"}},
          .fails = {{"second-order"}, {"cue-dopamine"}, {"latent-inhibition"}}}},
        {"sb1981",
         {.shows = {{"blocking"}, {"inhibition"}, {"second-order"}, {"primacy"}},
          .fails = {{"latent-inhibition"}, {"backward-blocking"}}}},
        {"sb1990",
         {.shows = {{"blocking"},
                    {"inhibition"},
                    {"second-order"},
                    {"long-delay"},
                    {"trace"},
                    {"filled-gap"},
                    {"primacy"}},
          .fails = {{"latent-inhibition"}, {"backward-blocking"}}}},
        {"td-average",
         {.shows = {{"reward-rate"},
                    {"cue-dopamine"},
                    {"predicted-reward"},
                    {"omission"},
                    {"blocking"},
                    {"trial-spacing"}},
          .fails = {{"early-reward"}, {"latent-inhibition"}}}},
        {"td-distributional",
         {.shows =
              {{"optimism"}, {"cue-dopamine"}, {"predicted-reward"}, {"omission"}, {"blocking"}},
          .fails = {{"early-reward"}, {"latent-inhibition"}}}},
        {"td-kalman",
         {.shows = {{"blocking"},
                    {"second-order"},
                    {"latent-inhibition"},
                    {"backward-blocking"},
                    {"recovery-from-overshadowing"}},
          .fails = {{"negative-patterning"}, {"early-reward"}}}},
        {"td-belief",
         {.shows = {{"hazard"}, {"hidden-state"}, {"early-reward"}, {"omission"}, {"cue-dopamine"}},
          .fails = {{"backward-blocking"}}}},
        {"anccr",
         {.shows = {{"cue-dopamine"},
                    {"degraded-dopamine"},
                    {"repeated-reward"},
                    {"blocking", {.meanInterval = 60, .trialFactor = 10}}},
          .fails = {{"hazard"}}}}};
}

EffectLists trialLevelEffectLists() {
    const EffectCondition inContext{.inContext = true};
    return {
        {"rw",
         {.shows = {{"blocking"},
                    {"lasting-blocking"},
                    {"unblocking"},
                    {"overshadowing"},
                    {"inhibition"},
                    {"overexpectation"},
                    {"superconditioning"},
                    {"summation"},
                    {"extinction"},
                    {"relative-validity", withValue("beta_off", 0.5)},
                    {"degraded-contingency", inContext},
                    {"negative-patterning", withValue("configural", "on")}},
          .fails = {{"latent-inhibition"},
                    {"backward-blocking"},
                    {"second-order"},
                    {"sensory-preconditioning"},
                    {"external-inhibition"},
                    {"partial-reinforcement"}}}},
        {"pearce-hall",
         {.shows = {{"latent-inhibition"},
                    {"hall-pearce"},
                    {"blocking"},
                    {"unblocking"},
                    {"blocked-attention"},
                    {"overshadowing"},
                    {"inhibition"}},
          .fails = {{"backward-blocking"}, {"negative-patterning"}, {"sensory-preconditioning"}}}},
        {"mackintosh",
         {.shows = {{"blocking"},
                    {"blocked-attention"},
                    {"lasting-blocking", withValue("alpha_min", 0.0)},
                    {"irrelevant-cue", withValue("alpha_min", 0.0)},
                    {"relative-validity", withValue("alpha_min", 0.0)},
                    {"latent-inhibition", {.values = {{"attends", "all"}}, .inContext = true}}},
          .fails =
              {{"hall-pearce"}, {"inhibition"}, {"overexpectation"}, {"learned-irrelevance"}}}},
        {"mackintosh-extended",
         {.shows = {{"blocking"},
                    {"blocked-attention"},
                    {"learned-irrelevance"},
                    {"overshadowing"},
                    {"inhibition"},
                    {"superconditioning"}},
          .fails = {{"hall-pearce"}, {"backward-blocking"}}}},
        {"le-pelley",
         {.shows = {{"blocking"},
                    {"blocked-attention"},
                    {"learned-irrelevance"},
                    {"latent-inhibition"},
                    {"hall-pearce"},
                    {"inhibition"}},
          .fails = {{"backward-blocking"}, {"negative-patterning"}}}},
        {"mlab",
         {.shows = {{"latent-inhibition"}, {"blocking"}, {"overshadowing"}, {"inhibition"}},
          .fails = {{"backward-blocking"}, {"negative-patterning"}}}},
        {"pearce",
         {.shows = {{"negative-patterning"},
                    {"external-inhibition"},
                    {"overshadowing"},
                    {"blocking"},
                    {"inhibition"},
                    {"relative-validity", withValue("beta_off", 0.5)}},
          .fails = {{"summation"}, {"overexpectation"}, {"latent-inhibition"}}}},
        {"kalman",
         {.shows = {{"backward-blocking"},
                    {"recovery-from-overshadowing"},
                    {"latent-inhibition"},
                    {"blocking"},
                    {"overshadowing"},
                    {"inhibition"},
                    {"overexpectation"}},
          .fails = {{"second-order"}, {"negative-patterning"}, {"partial-reinforcement"}}}},
        {"latent-cause",
         {.shows = {{"renewal"},
                    {"latent-inhibition"},
                    {"extinction"},
                    {"negative-patterning"},
                    {"partial-reinforcement-shift", withValue("concentration", 0.1)}},
          .fails = {{"summation"}, {"overexpectation"}, {"partial-reinforcement"}}}},
        {"rw-network",
         {.shows = {{"blocking"},
                    {"overshadowing"},
                    {"inhibition"},
                    {"overexpectation"},
                    {"relative-validity", withValue("beta_off", 0.2)}},
          .fails = {{"latent-inhibition"}, {"backward-blocking"}, {"sensory-preconditioning"}}}},
        {"heidi",
         {.shows = {{"sensory-preconditioning"},
                    {"second-order", withValue("alpha", 0.8)},
                    {"blocking"},
                    {"overshadowing"},
                    {"inhibition"}},
          .fails = {{"latent-inhibition"}, {"negative-patterning"}}}},
        {"comparator",
         {.shows = {{"blocking"},
                    {"overshadowing"},
                    {"recovery-from-overshadowing"},
                    {"backward-blocking"},
                    {"relative-validity"},
                    {"inhibition"},
                    {"second-order"},
                    {"sensory-preconditioning", {.onlyIfBrief = true}}},
          .fails = {{"partial-reinforcement"}}}}};
}

} // namespace

const KnownEffects& knownEffectsOf(const QString& rule) {
    static const EffectLists lists = [] {
        EffectLists all = realTimeEffectLists();
        all.merge(trialLevelEffectLists());
        return all;
    }();
    static const KnownEffects none;
    const auto found = lists.find(rule);
    return found == lists.end() ? none : found->second;
}

} // namespace cuebook
