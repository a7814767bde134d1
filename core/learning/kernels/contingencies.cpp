#include "core/learning/kernels/contingencies.h"

namespace cuebook {
namespace {

/// Adds a sample to `weight`, and returns that sample's share of the whole.
double unbiasedRate(double rate, double& weight) {
    weight += rate * (1 - weight);
    return weight > 0 ? rate / weight : 0;
}

} // namespace

Contingencies::Contingencies(const Constants& constants)
    : m_types(static_cast<int>(constants.meanings.size())), m_eventWeights(m_types),
      m_counts(m_types), m_recency(m_types), m_traces(m_types), m_sampledTraces(m_types),
      m_baseline(m_types), m_predecessors{m_types, std::vector<double>(m_types * m_types)},
      m_retrospective(m_predecessors), m_prospective(m_predecessors), m_net(m_predecessors),
      m_adjusted(m_predecessors), m_weights(m_predecessors) {
    for (int type = 0; type < m_types; ++type) {
        m_meaningful.push_back(constants.meanings[type] > constants.threshold);
        m_dormant.push_back(constants.omits[type] >= 0);
    }
}

double Contingencies::observe(int type, Micros time, double magnitude, const Constants& constants) {
    time = std::max(time, m_latest.time);
    if (m_events > 0)
        sampleBaseline(time, constants);
    const double elapsed = toSeconds(time - m_latest.time);
    m_latest = {type, time, magnitude};
    m_latestHasEnded = false;
    ++m_events;
    if (m_dormant[type]) {
        std::ranges::fill(m_adjusted.cells, 0);
        return 0;
    }
    remember(elapsed, constants);
    findContingencies(constants);
    adjust(constants);
    double dopamine = constants.addsMeaning ? constants.meanings[type] : 0;
    for (int target = 0; target < m_types; ++target)
        dopamine += m_meaningful[target] ? m_adjusted(type, target) : 0;
    if (const int reward = constants.omits[type]; reward >= 0) {
        m_weights(type, reward) = m_weights(reward, reward);
        m_meaningful[type] = true;
    }
    return dopamine;
}

void Contingencies::endTraces(Micros time, const Constants& constants) {
    time = std::max(time, m_latest.time);
    if (m_events > 0)
        sampleBaseline(time, constants);
    m_latest.time = time;
    for (std::vector<double>* traces : {&m_recency, &m_traces, &m_sampledTraces})
        std::ranges::fill(*traces, 0);
    m_unsampled.clear();
    m_latestHasEnded = true;
}

double Contingencies::rateNow(const Constants& constants) const {
    return constants.averaging != Averaging::Decaying
               ? constants.alpha
               : constants.alpha + (constants.startingAlpha - constants.alpha) *
                                       std::exp(-constants.alphaDecay * m_events);
}

/// The samples are the multiples of the sampling step from the latest event up to but not at
/// `until`. As in the authors' code, there is one update even if there are none.
void Contingencies::sampleBaseline(Micros until, const Constants& constants) {
    const Micros step = constants.sampling;
    const Micros first = (m_latest.time + step - 1) / step;
    const Micros count = (until + step - 1) / step - first;
    const double fade = std::exp(-toSeconds(step) / constants.timeConstant);
    if (!m_latestHasEnded)
        m_unsampled.push_back(m_latest);
    for (double& trace : m_sampledTraces)
        trace *= fade;
    if (count > 0) {
        for (const Event& event : m_unsampled)
            if (!m_dormant[event.type])
                m_sampledTraces[event.type] +=
                    std::exp(-toSeconds(first * step - event.time) / constants.timeConstant);
        m_unsampled.clear();
    }
    // The updates are linear, so all types share three factors.
    const double usualRate = constants.baselineFactor * rateNow(constants);
    double kept = 1;
    double gained = 0;
    double faded = 1;
    for (Micros sample = 1; sample <= std::max<Micros>(count, 1); ++sample) {
        const double rate =
            constants.averaging == Averaging::Exact
                ? constants.baselineFactor / (m_samples + static_cast<double>(sample))
            : constants.averaging == Averaging::Unbiased ? unbiasedRate(usualRate, m_sampledWeight)
                                                         : usualRate;
        faded *= sample > 1 ? fade : 1;
        kept *= 1 - rate;
        gained = (1 - rate) * gained + rate * faded;
    }
    m_samples += static_cast<double>(count);
    for (int type = 0; type < m_types; ++type) {
        m_baseline[type] = kept * m_baseline[type] + gained * m_sampledTraces[type];
        m_sampledTraces[type] *= faded;
    }
}

void Contingencies::remember(double elapsed, const Constants& constants) {
    const int type = m_latest.type;
    const double fade = std::exp(-elapsed / constants.timeConstant);
    for (int each = 0; each < m_types; ++each) {
        m_recency[each] *= fade;
        m_traces[each] *= fade;
    }
    ++m_counts[type];
    m_recency[type] = 1;
    ++m_traces[type];
    const double rate = constants.averaging == Averaging::Exact ? 1 / m_counts[type]
                        : constants.averaging == Averaging::Unbiased
                            ? unbiasedRate(constants.alpha, m_eventWeights[type])
                            : rateNow(constants);
    for (int each = 0; m_meaningful[type] && each < m_types; ++each)
        m_predecessors(each, type) += rate * (m_traces[each] - m_predecessors(each, type));
}

void Contingencies::findContingencies(const Constants& constants) {
    for (int from = 0; from < m_types; ++from) {
        const bool tooRare = m_baseline[from] <= 0 ||
                             m_baseline[from] / constants.timeConstant < constants.leastRate;
        for (int to = 0; to < m_types; ++to) {
            const bool met = m_counts[from] > 0 && m_counts[to] > 0;
            const double back = met ? m_predecessors(from, to) - m_baseline[from] : 0;
            const double forward = tooRare ? 0 : back * m_baseline[to] / m_baseline[from];
            m_retrospective(from, to) = back;
            m_prospective(from, to) = forward;
            m_net(from, to) =
                constants.forwardWeight * forward + (1 - constants.forwardWeight) * back;
            m_weights(from, to) = met ? m_weights(from, to) : 0;
        }
    }
    for (int type = 0; type < m_types; ++type)
        for (int from = 0; constants.omits[type] == m_latest.type && from < m_types; ++from)
            m_dormant[type] = m_dormant[type] && !causes(from, m_latest.type, constants);
}

/// Takes from each contingency what the recent causes of its event already account for.
void Contingencies::adjust(const Constants& constants) {
    m_weights(m_latest.type, m_latest.type) = m_latest.magnitude;
    for (int to = 0; to < m_types; ++to)
        m_adjusted(m_latest.type, to) = 0;
    for (int from = 0; from < m_types; ++from) {
        for (int to = 0; to < m_types; ++to)
            m_adjusted(from, to) = m_net(from, to) * m_weights(from, to);
        for (int cause = 0; cause < m_types; ++cause)
            if (causes(cause, from, constants))
                for (int to = 0; to < m_types; ++to)
                    m_adjusted(from, to) -= m_adjusted(cause, to) * m_recency[cause];
    }
}

void Contingencies::learn(double dopamine, const Constants& constants) {
    const int type = m_latest.type;
    if (m_dormant[type])
        return;
    if (dopamine + constants.meanings[type] > constants.threshold)
        m_meaningful[type] = true;
    if (dopamine >= 0) {
        for (int from = 0; from < m_types; ++from)
            m_weights(from, type) +=
                constants.rewardRate * (m_latest.magnitude - m_weights(from, type));
        return;
    }
    // The blame goes mostly to causes that are recent and new.
    const auto blameOf = [&](int from) {
        return causes(from, type, constants) ? m_recency[from] / m_counts[from] : 0;
    };
    double total = 0;
    for (int from = 0; from < m_types; ++from)
        total += blameOf(from);
    for (int from = 0; total > 0 && from < m_types; ++from)
        m_weights(from, type) -=
            constants.rewardRate * m_weights(from, type) * blameOf(from) / total;
}

} // namespace cuebook
