#include "core/learning/model/by_outcome.h"

namespace cuebook {
namespace {

/// One learner of the rule, and what it learns about.
template <class Base>
struct OutcomeLearner {
    int outcome = -1; ///< -1: all of them.
    double sign = 1;
    std::unique_ptr<Base> learner;

    bool sees(int stimulus) const { return outcome < 0 || outcome == stimulus; }
};

template <class Base>
class ByOutcome : public Base {
public:
    ByOutcome(std::vector<OutcomeLearner<Base>> parts, const OwnColumns& columns)
        : m_parts(std::move(parts)) {
        std::ranges::transform(columns, m_counts.begin(), &QStringList::size);
    }

    void configure(const Settings& settings) override {
        for (const auto& part : m_parts)
            part.learner->configure(settings);
    }

    void reset(const Subject& subject) override {
        for (const auto& part : m_parts)
            part.learner->reset(subject);
    }

    void rest(Micros length) override {
        for (const auto& part : m_parts)
            part.learner->rest(length);
    }

protected:
    const std::vector<OutcomeLearner<Base>>& parts() const { return m_parts; }
    bool separate() const { return m_parts.size() > 1; }
    /// Each learner gets its share of a stimulation, so that their sum gets all of it.
    double stimulationShare() const { return 1.0 / static_cast<double>(m_parts.size()); }

    /// Takes one learner's outputs off the front, after `before` places for its own measures.
    template <class Item>
    std::pair<std::span<Item>, std::span<Item>> take(std::span<Item>& all, Output::Per per,
                                                     std::size_t before) const {
        if (all.empty())
            return {};
        const std::size_t ours = separate() ? before : 0;
        const std::span<Item> taken = all.first(ours + m_counts.at(per));
        all = all.subspan(taken.size());
        return {taken.first(ours), taken.subspan(ours)};
    }

private:
    std::vector<OutcomeLearner<Base>> m_parts;
    std::array<std::size_t, 3> m_counts{};
};

class TrialsByOutcome final : public ByOutcome<TrialLearner> {
public:
    using ByOutcome::ByOutcome;

    Outcome run(const WholeTrial& trial, OwnOutputs own) override {
        Outcome total;
        m_seen = trial;
        for (const auto& part : parts()) {
            m_seen.outcome = 0;
            m_seen.reinforced = false;
            for (const Input& outcome : trial.outcomes) {
                if (part.sees(outcome.stimulus)) {
                    m_seen.outcome += part.sign * outcome.magnitude;
                    m_seen.reinforced = m_seen.reinforced || outcome.magnitude != 0;
                }
            }
            m_seen.stimulation.added = part.sign * trial.stimulation.added * stimulationShare();
            const auto [measures, theirs] = take(own.ofTrial, Output::Trial, 2);
            const Outcome result = part.learner->run(m_seen, {theirs});
            OwnOutputs ours{measures};
            ours.put(part.sign * result.prediction);
            ours.put(part.sign * result.error);
            total.prediction += part.sign * result.prediction;
            total.error += part.sign * result.error;
            if (result.response)
                total.response = total.response.value_or(0) + part.sign * *result.response;
        }
        return total;
    }

    double predict(std::span<const Input> inputs) override {
        double sum = 0;
        for (const auto& part : parts())
            sum += part.sign * part.learner->predict(inputs);
        return sum;
    }

    void readCue(int stimulus, std::span<double> outputs) override {
        for (const auto& part : parts()) {
            const auto [strength, theirs] = take(outputs, Output::Cue, 1);
            OwnOutputs{strength}.put(part.sign * part.learner->strength(stimulus));
            part.learner->readCue(stimulus, theirs);
        }
    }

private:
    WholeTrial m_seen;
};

class StepsByOutcome final : public ByOutcome<RealTimeLearner> {
public:
    using ByOutcome::ByOutcome;

    void run(const SteppedTrial& trial, std::span<double> value, std::span<double> error,
             OwnOutputs own) override {
        std::ranges::fill(value, 0);
        std::ranges::fill(error, 0);
        m_value.assign(value.size(), 0);
        m_error.assign(error.size(), 0);
        for (const auto& part : parts()) {
            select(trial, part);
            const auto [measures, ofTrial] = take(own.ofTrial, Output::Trial, 2);
            const auto [traces, ofSteps] = take(own.ofSteps, Output::Step, 2);
            part.learner->run(m_seen, m_value, m_error, {ofTrial, ofSteps});
            for (std::size_t k = 0; k < value.size(); ++k) {
                value[k] += m_value[k] *= part.sign;
                error[k] += m_error[k] *= part.sign;
            }
            if (traces.empty())
                continue;
            std::ranges::copy(m_value, traces[0].begin());
            std::ranges::copy(m_error, traces[1].begin());
            measures[0] = trial.beforeOutcome(m_value);
            measures[1] = trial.overOutcome(m_error);
        }
    }

    double share(const Span& span) override {
        double sum = 0;
        for (const auto& part : parts())
            sum += part.sign * part.learner->share(span);
        return sum;
    }

    void readCue(int stimulus, std::span<double> outputs) override {
        for (const auto& part : parts())
            part.learner->readCue(stimulus, take(outputs, Output::Cue, 0).second);
    }

private:
    /// Another outcome stays in the trial with no size, so that it can still act as a cue.
    void select(const SteppedTrial& trial, const OutcomeLearner<RealTimeLearner>& part) {
        m_seen = trial;
        for (Span& span : m_seen.spans) {
            if (span.kind == StimulusKind::Outcome)
                span.magnitude *= part.sees(span.stimulus) ? part.sign : 0;
            else if (span.kind == StimulusKind::Stimulation)
                span.magnitude *= part.sign * stimulationShare();
        }
    }

    SteppedTrial m_seen;
    std::vector<double> m_value;
    std::vector<double> m_error;
};

template <class Several, class Base>
std::unique_ptr<Base> makeLearner(const Rule& rule, const Model& model,
                                  const StimulusSet& stimuli) {
    const auto make = std::get<std::unique_ptr<Base> (*)(const Model&)>(rule.make);
    const auto signOf = [&](int outcome) {
        return rule.traits.knowsOnlySizes ? stimuli.signOf(outcome) : 1;
    };
    const std::vector<int>& outcomes = stimuli.outcomes();
    std::vector<int> met = outcomes;
    std::erase_if(met, [&](int outcome) { return stimuli.meanSizeOf(outcome) == 0; });
    const bool aversive =
        !met.empty() && std::ranges::all_of(met, [&](int outcome) { return signOf(outcome) < 0; });
    std::vector<OutcomeLearner<Base>> parts;
    if (predictsSeparately(model, stimuli))
        for (const int outcome : outcomes)
            parts.push_back({outcome, signOf(outcome), make(model)});
    else if (aversive)
        parts.push_back({-1, -1, make(model)});
    else
        return make(model);
    return std::make_unique<Several>(std::move(parts), learnerColumns(rule, model, stimuli));
}

} // namespace

std::unique_ptr<RealTimeLearner> makeRealTimeLearner(const Rule& rule, const Model& model,
                                                     const StimulusSet& stimuli) {
    return makeLearner<StepsByOutcome, RealTimeLearner>(rule, model, stimuli);
}

std::unique_ptr<TrialLearner> makeTrialLearner(const Rule& rule, const Model& model,
                                               const StimulusSet& stimuli) {
    return makeLearner<TrialsByOutcome, TrialLearner>(rule, model, stimuli);
}

} // namespace cuebook
