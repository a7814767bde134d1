#include "core/learning/kernels/features.h"

#include "core/base/error.h"
#include "core/learning/model/settings.h"

#include <numbers>

namespace cuebook {
namespace {

constexpr Step forever = Step{1} << 60;
constexpr Step mostTableCells = Step{1} << 26; // 512 MB

} // namespace

void Features::configure(const Settings& settings) {
    m_episodic = settings.isOn("episodic");
    m_kind = FeatureKind::Constant;
    if (!settings.has(keys::features))
        return;
    if (!settings.is(keys::features, u"presence"))
        m_kind = settings.is(keys::features, u"csc") ? FeatureKind::DelayLine
                                                     : FeatureKind::Microstimuli;
    m_outcomesHaveFeatures = settings.isOn("outcome_features");
    m_memory = stepOf(toMicros(settings.number("memory")), settings.protocol().dt);
    // These three are the same all through a group, so the table stays valid.
    m_count = static_cast<int>(settings.number("microstimuli"));
    m_decay = settings.number("decay");
    m_width = settings.number("width");
    m_lifetime =
        m_decay >= 1 ? forever : static_cast<Step>(std::log(negligible) / std::log(m_decay)) + 1;
}

std::vector<double> Features::rates(const Settings& settings) const {
    // A context learns on every step, while a delay-line feature learns once a trial.
    const Micros dt = std::min(settings.protocol().dt, referenceStep);
    const double share = static_cast<double>(dt) / referenceStep;
    const double salience =
        settings.has(keys::contextSalience) ? settings.number(keys::contextSalience) : 1;
    return settings.perStimulus("alpha", salience * (m_kind == FeatureKind::DelayLine ? share : 1));
}

std::size_t Features::extent(const Reading& reading) const {
    if (reading.kind == FeatureKind::DelayLine)
        return reading.end - reading.onset;
    return reading.kind == FeatureKind::Constant ? 1 : m_count;
}

Reading Features::readingOf(const Span& span, Step latestEnd) const {
    Reading reading{span.stimulus,
                    span.kind == StimulusKind::Context ? FeatureKind::Constant : m_kind, span.from,
                    span.to, span.kind == StimulusKind::Outcome ? 1 : span.magnitude};
    if (reading.kind == FeatureKind::DelayLine)
        reading.end = std::min(span.to + m_memory, latestEnd);
    else if (reading.kind == FeatureKind::Microstimuli)
        reading.end = span.from + m_lifetime;
    return reading;
}

void Features::admit(const Span& span, const SteppedTrial& trial) {
    if (span.kind == StimulusKind::Outcome || span.kind == StimulusKind::Stimulation)
        m_signals.push_back(span);
    if (span.kind == StimulusKind::Stimulation || span.from < 0 ||
        (span.kind == StimulusKind::Outcome && !m_outcomesHaveFeatures))
        return;
    // An outcome between trials starts no delay line.
    const bool lasts =
        trial.lineSteps > 0 && (span.kind == StimulusKind::Cue || span.from < trial.episode);
    const Reading reading = readingOf(span, lasts ? span.from + trial.lineSteps : trial.episode);
    const auto earlier = std::ranges::find(m_active, span.stimulus, &Reading::stimulus);
    if (earlier == m_active.end())
        m_active.push_back(reading);
    else
        *earlier = reading;
}

Stretch Features::stretchFrom(Step from, Step latestEnd) {
    std::erase_if(m_active, [from](const Reading& reading) { return reading.end <= from; });
    std::erase_if(m_signals, [from](const Span& span) { return span.to <= from; });
    Stretch stretch{from, latestEnd};
    for (const Reading& reading : m_active)
        stretch.to = std::min(stretch.to, reading.end);
    for (const Span& span : m_signals) {
        stretch.to = std::min(stretch.to, span.to);
        if (span.kind == StimulusKind::Outcome) {
            stretch.reward += span.perStep();
            stretch.outcomeOn = true;
            stretch.outcomeLevel += span.magnitude;
        } else {
            stretch.stimulation.added += span.perStep();
            stretch.stimulation.replaces |= span.replacesError;
        }
    }
    for (const Reading& reading : m_active) {
        if (reading.kind == FeatureKind::Microstimuli)
            extendTable(stretch.to - reading.onset);
        m_readings.push_back(reading);
    }
    m_readingCounts.push_back(m_active.size());
    return stretch;
}

std::span<const Stretch> Features::cut(const SteppedTrial& trial) {
    const Step total =
        trial.probe || m_episodic ? trial.episode : trial.steps + trial.intervalSteps;
    m_active = m_carried;
    m_signals.clear();
    m_stretches.clear();
    m_readings.clear();
    m_readingCounts.clear();
    auto next = trial.spans.begin();
    for (Step k = 0; k < total; k = m_stretches.back().to) {
        for (; next != trial.spans.end() && next->from <= k; ++next)
            admit(*next, trial);
        const Step boundary = k < trial.episode ? trial.episode
                              : k < trial.steps ? trial.steps
                                                : total;
        m_stretches.push_back(
            stretchFrom(k, next == trial.spans.end() ? boundary : std::min(boundary, next->from)));
    }
    // Only now has m_readings stopped moving in memory.
    std::size_t first = 0;
    for (std::size_t i = 0; i < m_stretches.size(); first += m_readingCounts[i++])
        m_stretches[i].readings = std::span(m_readings).subspan(first, m_readingCounts[i]);

    if (!trial.probe && !m_episodic) {
        m_carried.clear();
        for (const Reading& r : m_active)
            if (r.end > total)
                m_carried.push_back({r.stimulus, r.kind, r.onset - total, r.end - total, r.height});
    }
    return m_stretches;
}

void Features::extendTable(Step rows) {
    if (rows * m_count <= std::ssize(m_table))
        return;
    if (rows * m_count > mostTableCells)
        throw ResultError(Tr::tr("the microstimuli last too many steps to fit in memory. Lower "
                                 "decay or microstimuli, or use a longer time step."));
    // Ludvig, Sutton and Kehoe 2012: Gaussian fields on a fading trace, with no 1/width factor.
    const double scale = std::numbers::inv_sqrtpi / std::numbers::sqrt2;
    for (Step age = std::ssize(m_table) / m_count; age < rows; ++age) {
        const double y = std::pow(m_decay, static_cast<double>(age));
        for (int i = 1; i <= m_count; ++i) {
            const double distance = y - static_cast<double>(i) / m_count;
            m_table.push_back(y * std::exp(-distance * distance / (2 * m_width * m_width)) * scale);
        }
    }
}

} // namespace cuebook
