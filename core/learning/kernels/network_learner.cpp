#include "core/learning/kernels/network_learner.h"

#include "core/learning/model/shared_parameters.h"

namespace cuebook {

void NetworkLearner::configure(const Settings& settings) {
    m_stimuli = &settings.stimuli();
    m_asymptotes =
        m_saliencesAreAsymptotes ? settings.saliences("alpha") : settings.perStimulus("asymptote");
    if (settings.has("beta")) {
        m_betaOn = settings.perStimulus("beta");
        m_betaOff = settings.perStimulus("beta_off");
    }
}

void NetworkLearner::reset(const Subject&) {
    m_links.assign(stimuli().size() * stimuli().size(), 0);
}

TrialLearner::Outcome NetworkLearner::run(const WholeTrial& trial, OwnOutputs own) {
    const double prediction = predict(trial.inputs);
    double error = -prediction;
    for (const Input& outcome : trial.outcomes)
        error += m_asymptotes[outcome.stimulus] * outcome.magnitude;
    if (own.wanted()) {
        if (stimuli().outcomes().size() > 1)
            for (const int outcome : stimuli().outcomes())
                own.put(towards(outcome, trial.inputs));
        stimuli().forEachPair(false, [&](int from, int to) { own.put(link(from, to)); });
    }
    const Outcome result{prediction, trial.stimulation.applyTo(error), respond(trial, own)};
    if (!trial.probe && trial.stimulation.acts())
        learn(stimulated(trial, result.error - error));
    else if (!trial.probe)
        learn(trial);
    return result;
}

/// There is no one error to act on, so a stimulation changes the size of the first outcome.
WholeTrial NetworkLearner::stimulated(WholeTrial trial, double extraError) const {
    const int outcome = stimuli().outcomes().empty() ? -1 : stimuli().outcomes()[0];
    if (outcome < 0 || m_asymptotes[outcome] == 0)
        return trial;
    const auto addTo = [&](std::vector<Input>& inputs) {
        if (std::ranges::count(inputs, outcome, &Input::stimulus) == 0)
            inputs.push_back({outcome, 0});
        std::ranges::find(inputs, outcome, &Input::stimulus)->magnitude +=
            extraError / m_asymptotes[outcome];
    };
    addTo(trial.outcomes);
    const auto period = std::ranges::find_if(
        trial.periods, [&](const auto& present) { return findIn(present, outcome); });
    addTo(period == trial.periods.end() ? trial.periods.emplace_back() : *period);
    return trial;
}

double NetworkLearner::towards(int outcome, std::span<const Input> inputs) {
    double sum = 0;
    for (const Input& input : inputs)
        sum += input.magnitude * link(input.stimulus, outcome);
    return stimuli().signOf(outcome) * sum;
}

double NetworkLearner::predict(std::span<const Input> inputs) {
    double sum = 0;
    for (const int outcome : stimuli().outcomes())
        sum += towards(outcome, inputs);
    return sum;
}

double NetworkLearner::activationOf(const Input& input) const {
    return stimuli().isOutcome(input.stimulus) && input.magnitude != 0 ? 1 : input.magnitude;
}

double NetworkLearner::sizeOf(const Input& input) const {
    return stimuli().signOf(input.stimulus) * input.magnitude;
}

std::vector<Input> NetworkLearner::allPresent(const WholeTrial& trial) {
    std::vector<Input> present = trial.inputs;
    present.insert(present.end(), trial.outcomes.begin(), trial.outcomes.end());
    std::erase_if(present, [](const Input& input) { return input.magnitude == 0; });
    return present;
}

const Input* NetworkLearner::findIn(std::span<const Input> present, int stimulus) {
    const auto found = std::ranges::find(present, stimulus, &Input::stimulus);
    return found == present.end() || found->magnitude == 0 ? nullptr : &*found;
}

Parameter asymptoteParameter() {
    return ofEachStimulus({.key = "asymptote",
                           .label = Tr::tr("Asymptote λ"),
                           .help = Tr::tr("The association that a stimulus of size 1 supports."),
                           .initial = 1.0,
                           .high = 100,
                           .sliderHigh = 2});
}

std::vector<Parameter> withTargetParameters(std::vector<Parameter> own) {
    own.insert(
        own.begin() + 1,
        {ofEachStimulus({.key = "beta",
                         .label = Tr::tr("Present rate β"),
                         .help = Tr::tr("Scales learning about a stimulus when it comes."),
                         .initial = 0.4}),
         ofEachStimulus({.key = "beta_off",
                         .label = Tr::tr("Absent rate β"),
                         .help = Tr::tr("Scales learning about a stimulus when it does not come."),
                         .initial = 0.4}),
         asymptoteParameter()});
    return own;
}

std::vector<Output> networkOutputs(const std::vector<Output>& more) {
    std::vector<Output> outputs{{Output::Trial, "prediction", Tr::tr("Prediction"),
                                 Tr::tr("Of each outcome, where there are several."), eachOutcome},
                                {Output::Trial, "association", Tr::tr("Association"),
                                 Tr::tr("From each stimulus to each other, before the trial."),
                                 eachPair}};
    outputs.insert(outputs.end(), more.begin(), more.end());
    return outputs;
}

} // namespace cuebook
