#pragma once

#include "core/learning/model/settings.h"

namespace cuebook {

/// What the rules share in which every stimulus can become associated with every other. Their
/// prediction is the inputs' summed association with the outcomes.
class NetworkLearner : public TrialLearner {
public:
    void configure(const Settings& settings) override;
    void reset(const Subject& subject) override;
    Outcome run(const WholeTrial& trial, OwnOutputs own) final;
    double predict(std::span<const Input> inputs) final;

protected:
    /// The association that a stimulus of size 1 supports is its `asymptote`, or else its `alpha`.
    explicit NetworkLearner(bool saliencesAreAsymptotes = false)
        : m_saliencesAreAsymptotes(saliencesAreAsymptotes) {}

    virtual void learn(const WholeTrial& trial) = 0;
    /// Comes before learning. It puts any further outputs, and may give a response.
    virtual std::optional<double> respond(const WholeTrial&, OwnOutputs) { return std::nullopt; }

    const StimulusSet& stimuli() const { return *m_stimuli; }
    double& link(int from, int to) { return m_links[from * stimuli().size() + to]; }

    /// How strongly a stimulus acts as a predictor. An outcome's size plays no part in that.
    double activationOf(const Input& input) const;
    /// Its size, where an outcome that is always aversive counts as positive.
    double sizeOf(const Input& input) const;
    /// The association that it supports.
    double asymptoteOf(const Input& input) const {
        return m_asymptotes[input.stimulus] * sizeOf(input);
    }

    /// The inputs and then the outcomes, without those of size 0.
    static std::vector<Input> allPresent(const WholeTrial& trial);
    static const Input* findIn(std::span<const Input> present, int stimulus);

    /// Calls `visit(present, target, asymptote, beta)` for each period and each stimulus as a
    /// target, and `finish(present)` after each period. A target counts as there if it is in that
    /// period or the next, and else has an asymptote of 0.
    template <class Visit, class Finish>
    void forEachPeriod(const WholeTrial& trial, Visit visit, Finish finish) {
        for (std::size_t p = 0; p < trial.periods.size(); ++p) {
            for (const int target : stimuli().used()) {
                const Input* there = findIn(trial.periods[p], target);
                if (!there && p + 1 < trial.periods.size())
                    there = findIn(trial.periods[p + 1], target);
                visit(trial.periods[p], target, there ? asymptoteOf(*there) : 0,
                      (there ? m_betaOn : m_betaOff)[target]);
            }
            finish(trial.periods[p]);
        }
    }

private:
    double towards(int outcome, std::span<const Input> inputs);
    WholeTrial stimulated(WholeTrial trial, double extraError) const;

    bool m_saliencesAreAsymptotes;
    const StimulusSet* m_stimuli = nullptr;
    std::vector<double> m_asymptotes;
    std::vector<double> m_betaOn;
    std::vector<double> m_betaOff;
    std::vector<double> m_links;
};

// Rows of these rules' tables.
Parameter asymptoteParameter();
/// The two betas and the asymptote, each a property of a stimulus as a target.
std::vector<Parameter> withTargetParameters(std::vector<Parameter> own);
/// Those that `run` puts, and then `more`.
std::vector<Output> networkOutputs(const std::vector<Output>& more = {});

} // namespace cuebook
