// After Le Pelley's 2004 hybrid. It is the extended Mackintosh rule at the rate alpha·H, where
//
//     H = γ·|error| + (1 − γ)·H, within 0.5 and 1
//
// PALMS's program puts the signed error here, unlike its own formula sheet, so that an omitted
// outcome lowers attention there.

#include "core/learning/kernels/attention_learner.h"
#include "core/learning/model/shared_parameters.h"
#include "core/learning/model/sources.h"

namespace cuebook {
namespace {

class LePelleyLearner final : public AttentionLearner {
public:
    void configure(const Settings& settings) override {
        AttentionLearner::configure(settings);
        m_thetas = thetasIn(settings);
        m_surpriseWeight = settings.number("surprise_weight");
        m_startingHalls = settings.perStimulus("alpha_hall");
    }

    void reset(const Subject& subject) override {
        AttentionLearner::reset(subject);
        m_halls = m_startingHalls;
    }

    void readCue(int stimulus, std::span<double> outputs) override {
        AttentionLearner::readCue(stimulus, outputs);
        outputs.back() = m_halls[stimulus];
    }

private:
    void learn(CueState& cue, const Input& input, const Feedback& feedback) override {
        constexpr double leastHall = 0.5;
        double& hall = m_halls[input.stimulus];
        // A cue that starts with no attention of either kind only rises to the two floors.
        const bool unnoticed = cue.strength() == 0 && cue.alpha == 0 && hall == 0;
        const Feedback& seen = unnoticed ? Feedback() : feedback;
        learnAsMackintosh(cue, cue.alpha * hall, input.magnitude, seen, m_thetas);
        hall = std::clamp(m_surpriseWeight * std::abs(seen.error) + (1 - m_surpriseWeight) * hall,
                          leastHall, 1.0);
    }

    Thetas m_thetas;
    double m_surpriseWeight = 0;
    std::vector<double> m_startingHalls;
    std::vector<double> m_halls;
};

} // namespace

Rule lePelleyRule() {
    std::vector<Output> outputs = attentionOutputs();
    outputs.push_back({Output::Cue, "hall_associability", Tr::tr("Pearce-Hall associability"),
                       Tr::tr("The cue's σ before the trial.")});
    return {{.id = "le-pelley",
             .name = Tr::tr("Le Pelley's hybrid"),
             .summary = Tr::tr("Two kinds of attention multiply: Mackintosh's, for the best "
                               "predictor, and Pearce and Hall's, for surprise."),
             .source = after(lePelley2004()),
             .equation = R"(\Delta V = \alpha \sigma \beta (1 - V) (R - \Sigma V))",
             .parameters = trialLevelParameters(
                 {startingAssociability(0.9),
                  startOfEachStimulus(
                      {.key = "alpha_hall",
                       .label = Tr::tr("Starting σ"),
                       .help = Tr::tr("A cue's Pearce-Hall associability before any training."),
                       .initial = 0.9}),
                  outcomeRate(0.3), noOutcomeRate(0.1), excitatoryTheta(), inhibitoryTheta(),
                  surpriseWeight(0.15), configuralCues(), separateOutcomes()}),
             .revision = 2},
            makerOf<LePelleyLearner>,
            {.outputs = outputs, .knowsOnlySizes = true, .expectsUnitSize = true}};
}

} // namespace cuebook
