#pragma once

#include "core/base/lanes.h"
#include "core/learning/kernels/features.h"

namespace cuebook {

/// One stimulus's weights and eligibility traces, updated lazily.
///
/// Between two visits to a feature its trace only decays, by ρ = gamma·lambda a step, so all that
/// the errors in between do to its weight is to add trace × Σ alpha·error·ρ^j. That sum is the
/// same for every feature of the stimulus. Keeping it in one number, and the decay in another,
/// spares any loop over features on a step:
///
///     true weight = weights[i] + pending·traces[i]        true trace = faded·traces[i]
///
/// A delay line is walked once from each onset: a pass. No feature is read twice in a pass, so
/// what the pass's own visits earn can wait until it ends, and then takes one backward sweep. A
/// line that runs on into the next trial is taken up there as a new pass.
template <class Number>
struct TracedWeights {
    std::vector<Number> weights;
    std::vector<Number> traces; ///< As the next error will find them.
    Number pending = 0;
    Number faded = 0; ///< 0 once the traces are negligible.
    std::optional<Reading> pass;

    Number weight(std::size_t i) const { return weights[i] + pending * traces[i]; }

    void clear() {
        weights.clear();
        traces.clear();
        pending = faded = 0;
    }

    void reach(std::size_t extent) {
        if (weights.size() < extent) {
            weights.resize(extent);
            traces.resize(extent);
        }
    }

    /// Accounts for some steps: `discountedErrors` is Σ error·ρ^j over them, `decay` is ρ^steps.
    void advance(const Number& rate, const Number& discountedErrors, const Number& decay) {
        pending += faded * rate * discountedErrors;
        faded = zeroBelow(faded * decay, negligible);
    }

    /// Makes `weights` and `traces` true as they stand.
    void settle() {
        if (pending == 0 && faded == 1)
            return;
        const Number applied = std::exchange(pending, 0);
        const Number left = std::exchange(faded, 1);
        for (std::size_t i = 0; i < weights.size(); ++i) {
            weights[i] += applied * traces[i];
            traces[i] *= left;
        }
    }

    /// Ends the pass before the step that follows `errors`, which are the trial's so far.
    void endPass(std::span<const Number> errors, const Number& rate, const Number& rho) {
        settle();
        const Reading ended = *pass;
        pass.reset();
        Number later = 0; // Σ error·ρ^j over the steps after k.
        Number trace = ended.height;
        const Number gain = rate * ended.height;
        for (Step k = std::ssize(errors) - 1; k >= std::max<Step>(ended.onset, 0); --k) {
            if (k < ended.end) {
                weights[k - ended.onset] += gain * later;
                traces[k - ended.onset] += trace;
            }
            later = errors[k] + rho * later;
            trace *= rho;
        }
    }
};

} // namespace cuebook
