#pragma once

#include "core/protocol/time.h"

#include <vector>

namespace cuebook {

/// ANCCR's memory of point events, after the function of Jeong et al. 2022. Events have types,
/// numbered from 0. The order of the types matters, since the adjustment sweeps them in place.
class Contingencies {
public:
    /// `Unbiased` is the constant rate over the weight of all samples so far, so that the 0 from
    /// which an average starts has no share in it (Sutton and Barto 2018, exercise 2.7).
    enum class Averaging : std::uint8_t { Constant, Decaying, Exact, Unbiased };

    struct Constants {
        double timeConstant = 1; ///< T, in seconds.
        Averaging averaging = Averaging::Constant;
        double alpha = 0; ///< Where it decays, its final value.
        double startingAlpha = 0;
        double alphaDecay = 0;     ///< Per event.
        double baselineFactor = 1; ///< k.
        Micros sampling = 1;
        double forwardWeight = 0; ///< w.
        double threshold = 0;
        double leastRate = 0;
        double rewardRate = 0;        ///< For causal weights.
        bool addsMeaning = false;     ///< To dopamine.
        std::vector<double> meanings; ///< By type: b.
        std::vector<int> omits;       ///< By type: the reward whose omission it is, or -1.
    };

    /// A square matrix, from a type to a type.
    struct Matrix {
        int size = 0;
        std::vector<double> cells;
        double& operator()(int from, int to) { return cells[from * size + to]; }
        double operator()(int from, int to) const { return cells[from * size + to]; }
    };

    Contingencies() = default;
    explicit Contingencies(const Constants& constants);

    /// Takes in the next event and returns its dopamine. `learn` must follow.
    double observe(int type, Micros time, double magnitude, const Constants& constants);
    /// From the event just observed, given the dopamine that it really had.
    void learn(double dopamine, const Constants& constants);

    /// Ends a session at this time. It forgets which events came lately, and keeps every average.
    void endTraces(Micros time, const Constants& constants);

    double baseline(int type) const { return m_baseline[type]; }
    const Matrix& retrospective() const { return m_retrospective; }
    const Matrix& prospective() const { return m_prospective; }
    const Matrix& net() const { return m_net; }
    const Matrix& adjusted() const { return m_adjusted; }
    const Matrix& causalWeights() const { return m_weights; }

private:
    struct Event {
        int type = 0;
        Micros time = 0;
        double magnitude = 0;
    };

    double rateNow(const Constants& constants) const;
    void sampleBaseline(Micros until, const Constants& constants);
    void remember(double elapsed, const Constants& constants);
    void findContingencies(const Constants& constants);
    void adjust(const Constants& constants);
    bool causes(int from, int to, const Constants& constants) const {
        return from != to && m_net(from, to) > constants.threshold;
    }

    int m_types = 0;
    Event m_latest;
    bool m_latestHasEnded = false; ///< Its trace, at a rest.
    double m_events = 0;
    double m_samples = 0;
    double m_sampledWeight = 0;         ///< Of the baseline's samples so far, from 0 towards 1.
    std::vector<double> m_eventWeights; ///< The same for each type's predecessors.
    std::vector<Event> m_unsampled;
    std::vector<double> m_counts;
    std::vector<double> m_recency;
    std::vector<double> m_traces;
    std::vector<double> m_sampledTraces;
    std::vector<double> m_baseline;
    std::vector<bool> m_meaningful;
    std::vector<bool> m_dormant; ///< An omission is no event until its reward has had a cause.
    Matrix m_predecessors;
    Matrix m_retrospective;
    Matrix m_prospective;
    Matrix m_net;
    Matrix m_adjusted;
    Matrix m_weights;
};

} // namespace cuebook
