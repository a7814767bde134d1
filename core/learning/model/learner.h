#pragma once

#include "core/base/lanes.h"
#include "core/learning/model/trial_views.h"

namespace cuebook {

class Settings;

/// Where a trial's own outputs go, in the order of the rule's table. Empty where none are wanted.
struct OwnOutputs {
    std::span<double> ofTrial;
    std::span<const std::span<double>> ofSteps; ///< Given whenever `ofTrial` is.

    /// Fills the next of the trial's outputs.
    void put(double value) {
        if (!ofTrial.empty()) {
            ofTrial[0] = value;
            ofTrial = ofTrial.subspan(1);
        }
    }
    bool wanted() const { return !ofTrial.empty() || !ofSteps.empty(); }
};

/// One simulated animal and all that will happen to it.
struct Subject {
    const GroupPlan& plan;
    const Schedule& schedule;
};

/// One subject's state under one rule. A probe trial must leave it exactly as it was.
class Learner {
public:
    Learner() = default;
    Learner(const Learner&) = delete;
    Learner& operator=(const Learner&) = delete;
    virtual ~Learner() = default;

    /// Called first, and again whenever other parameter values come to apply. It keeps what was
    /// learned. The settings outlive the learner.
    virtual void configure(const Settings& settings) = 0;

    /// Starts an untrained subject. It follows the subject's first `configure`.
    virtual void reset(const Subject& subject) = 0;

    /// The rest between two sessions. Traces and delay lines end and what was learned stays. It is
    /// no time in the context, so it enters no rate.
    virtual void rest(Micros /*length*/) {}

    /// The rule's own outputs for a cue, as they stand.
    virtual void readCue(int /*stimulus*/, std::span<double> /*outputs*/) {}
};

/// A rule that moves through a trial step by step.
class RealTimeLearner : public Learner {
public:
    /// Runs a trial and its interval, and writes the value and error of each step of the trial.
    virtual void run(const SteppedTrial& trial, std::span<double> value, std::span<double> error,
                     OwnOutputs own) = 0;

    /// The stimulus's own share of the value, summed over the span's steps.
    virtual double share(const Span& span) = 0;
};

/// A real-time rule for several subjects at once, who meet the same trials and differ only in the
/// parameters that the rule names as `laneKeys`.
class LaneLearner {
public:
    LaneLearner() = default;
    LaneLearner(const LaneLearner&) = delete;
    LaneLearner& operator=(const LaneLearner&) = delete;
    virtual ~LaneLearner() = default;

    /// As for a Learner.
    virtual void configure(const std::array<const Settings*, Lanes::count>& settings) = 0;
    virtual void reset() = 0;
    virtual void rest() = 0;
    virtual void run(const SteppedTrial& trial, std::span<Lanes> value, std::span<Lanes> error) = 0;
};

/// A rule whose step is a whole trial.
class TrialLearner : public Learner {
public:
    struct Outcome {
        double prediction = 0;
        double error = 0;
        std::optional<double> response; ///< Where that is not simply the prediction.
    };

    virtual Outcome run(const WholeTrial& trial, OwnOutputs own) = 0;

    /// What these inputs predict together.
    virtual double predict(std::span<const Input> inputs) = 0;

    double strength(int stimulus) {
        const Input alone{stimulus};
        return predict({&alone, 1});
    }
};

} // namespace cuebook
