#include "core/simulation/readout.h"

namespace cuebook {

namespace {

/// The steps in which a laboratory would score a trial.
struct Scoring {
    StepRange cue;  ///< From the first cue's onset, while any is on and no outcome is due.
    Step until = 0; ///< When the outcome that follows that onset is due, or else when the cues end.
};

Scoring scoringOf(const SteppedTrial& trial) {
    std::optional<StepRange> cues;
    for (const Span& span : trial.spans)
        if (span.kind == StimulusKind::Cue)
            cues = {cues ? cues->from : span.from, std::max(cues ? cues->to : 0, span.to)};
    // With no cue, the context is what the animal responds to.
    const StepRange on = cues.value_or(StepRange{0, trial.steps});
    const auto due =
        std::ranges::find_if(trial.due, [&](const StepRange& each) { return each.from > on.from; });
    const Step until = std::min(due == trial.due.end() ? on.to : due->from, trial.steps);
    return {{on.from, std::min(on.to, until)}, until};
}

} // namespace

CUEBOOK_FOR_EACH_VECTOR_WIDTH void turnIntoSuppressions(std::span<double> responses,
                                                        double largest) {
    for (double& each : responses)
        each = suppressionOf(each, largest);
}

double responseSign(const Settings& settings, const OutcomeRange& outcomes) {
    const bool aversive = settings.is(keys::valence, u"auto")
                              ? outcomes.aversive
                              : settings.is(keys::valence, u"aversive");
    return aversive ? -1 : 1;
}

double responseDecayOf(const Model& model) {
    return model.values.contains(keys::responseDecay) ? model.number(keys::responseDecay) : 0;
}

double shareReached(StepRange steps, double responseDecay) {
    double sum = 0;
    for (Step k = steps.from; k < steps.to; ++k)
        sum += 1 - std::pow(responseDecay, k + 1);
    return sum / static_cast<double>(steps.size());
}

void RealTimeReadout::configure(const Settings& settings, const OutcomeRange& outcomes) {
    m_sign = responseSign(settings, outcomes);
    m_threshold = settings.number(keys::responseThreshold);
    m_responseDecay = settings.number(keys::responseDecay);
}

TrialMeasures RealTimeReadout::measure(const SteppedTrial& trial, std::span<const double> value,
                                       std::span<const double> error, std::span<double> response,
                                       double contextValue) const {
    const double decay = m_responseDecay;
    const auto driveOf = [sign = m_sign, threshold = m_threshold](double each) {
        return std::max(0.0, sign * each - threshold);
    };
    const auto [cue, until] = scoringOf(trial);

    double baseline = cue.from > 0 ? 0 : driveOf(contextValue);
    for (Step k = 0; k < cue.from; ++k)
        baseline += driveOf(value[k]);
    baseline /= static_cast<double>(std::max<Step>(cue.from, 1));

    // The response is a leaky integral of the drive, from 0 on each trial. An animal in a context
    // is already at its baseline, so what the cue adds is integrated apart, from the cue's onset.
    double now = 0;
    double peak = 0;
    double added = 0;
    double mostAdded = 0;
    double sum = 0; // Of what is added, over the cue.
    const Step needed = response.empty() ? until : trial.steps;
    for (Step k = 0; k < needed; ++k) {
        const double drive = driveOf(value[k]);
        now = decay * now + (1 - decay) * drive;
        if (!response.empty())
            response[k] = now;
        if (k >= until)
            continue;
        peak = std::max(peak, now);
        if (k >= cue.from) {
            added = decay * added + (1 - decay) * (drive - baseline);
            mostAdded = std::max(mostAdded, added);
            sum += k < cue.to ? added : 0;
        }
    }
    const double elevation = cue.size() > 0 ? sum / static_cast<double>(cue.size()) : missing;

    double outcome = 0;
    for (const Span& span : trial.spans)
        if (span.kind == StimulusKind::Outcome && span.from < trial.steps)
            outcome += span.magnitude;
    return {.prediction = trial.beforeOutcome(value),
            .onsetValue = trial.atCue(value),
            .outcome = outcome,
            .cueError = trial.atCue(error),
            .outcomeError = trial.overOutcome(error),
            .response = peak,
            .suppression = mostAdded,
            .cueResponse = baseline + elevation,
            .baseline = baseline,
            .elevation = elevation};
}

} // namespace cuebook
