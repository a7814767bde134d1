// Finds a log's stimuli, and cuts its session into trials.

#include "core/import/logs/session_log.h"

#include <QHash>
#include <QSet>

#include <span>

namespace cuebook {
namespace {

/// A trial runs on this long after its last event, unless the next begins sooner.
constexpr Micros trialTail = 2 * oneSecond;
/// What an instant takes up, so that it has a step of its own in its trial.
constexpr Micros instantRoom = oneSecond / 10;

class TrialCutter {
public:
    TrialCutter(const std::vector<LogEntry>& log, const ImportOptions& options)
        : m_log(log), m_options(options), m_names(namesIn(log)), m_stimuli(options.stimuli) {
        addImpliedStimuli();
        findEvents();
    }

    std::vector<EventRow> cut() {
        const std::vector<Micros> starts = trialStarts();
        std::vector<EventRow> rows;
        auto event = m_events.begin();
        for (std::size_t trial = 0; trial < starts.size(); ++trial) {
            const bool last = trial + 1 == starts.size();
            const std::size_t first = rows.size();
            Micros end = starts[trial] + m_options.lead;
            for (; event != m_events.end() && (last || event->onset < starts[trial + 1]); ++event) {
                end = std::max(end, event->onset + event->duration);
                rows.emplace_back(*event).onset -= starts[trial];
            }
            if (rows.size() == first)
                rows.emplace_back();
            end = last ? end + trialTail : std::min(end + trialTail, starts[trial + 1]);
            const QString label = labelOf(std::span(rows).subspan(first));
            for (EventRow& row : std::span(rows).subspan(first)) {
                row.trial = static_cast<std::int64_t>(trial) + 1;
                row.trialType = label;
                row.length = end - starts[trial];
                row.interval = last ? std::nullopt : std::optional(starts[trial + 1] - end);
            }
        }
        return rows;
    }

private:
    QString inventory() const {
        constexpr std::size_t most = 30;
        QStringList names;
        for (const auto& [name, count] : std::span(m_names).first(std::min(most, m_names.size())))
            names << fill("%1 (%2)", name, count);
        return fill(Tr::tr("Its events, with their counts, are %1."),
                    names.join(u", ") + (m_names.size() > most ? QStringLiteral("…") : QString()));
    }

    void requireLogged(const QString& wanted) const {
        if (std::ranges::none_of(m_names,
                                 [&](const auto& each) { return sameName(each.first, wanted); }))
            throw InputError(fill(Tr::tr("it has no event “%1”. %2"), wanted, inventory()));
    }

    void addImpliedStimuli() {
        for (const LoggedStimulus& stimulus : m_stimuli) {
            requireLogged(stimulus.start);
            requireLogged(stimulus.end.isEmpty() ? stimulus.start : stimulus.end);
        }
        if (std::ranges::count(m_stimuli, StimulusKind::Cue, &LoggedStimulus::kind) > 0)
            return;
        // A rig also logs what the animal does, which must not pass for cues.
        if (m_options.format != ImportFormat::SessionTable)
            throw InputError(
                fill(Tr::tr("say which events are cues and which outcomes. %1"), inventory()));
        for (const auto& logged : m_names) {
            const QString& name = logged.first;
            const bool outcome = m_options.stimuli.empty() && isUsualOutcomeName(name);
            if (std::ranges::none_of(m_options.stimuli, [&](const LoggedStimulus& each) {
                    return sameName(each.start, name) || sameName(each.end, name);
                }))
                m_stimuli.push_back(
                    {name, outcome ? StimulusKind::Outcome : StimulusKind::Cue, name});
        }
    }

    void findEvents() {
        QHash<QString, std::vector<const LoggedStimulus*>> byStart;
        QHash<QString, std::vector<const LoggedStimulus*>> byEnd;
        for (const LoggedStimulus& stimulus : m_stimuli) {
            byStart[stimulus.start.toCaseFolded()].push_back(&stimulus);
            if (!stimulus.end.isEmpty())
                byEnd[stimulus.end.toCaseFolded()].push_back(&stimulus);
        }
        std::map<const LoggedStimulus*, std::size_t> open;
        const auto neverEnds = [&](const LoggedStimulus* stimulus) {
            return InputError(fill(Tr::tr("line %1: %2 starts at %3, and no “%4” ends it."),
                                   m_events[open[stimulus]].line, stimulus->name,
                                   secondsText(m_events[open[stimulus]].onset), stimulus->end));
        };
        for (const LogEntry& entry : m_log) {
            const QString key = entry.name.toCaseFolded();
            // One code often turns every cue off, so an end with nothing open is no fault.
            for (const LoggedStimulus* stimulus : byEnd.value(key))
                if (const auto ended = open.extract(stimulus))
                    m_events[ended.mapped()].duration = entry.time - m_events[ended.mapped()].onset;
            for (const LoggedStimulus* stimulus : byStart.value(key)) {
                if (!stimulus->end.isEmpty() && !open.emplace(stimulus, m_events.size()).second)
                    throw neverEnds(stimulus);
                m_events.push_back({.line = entry.line,
                                    .stimulus = stimulus->name,
                                    .kind = stimulus->kind,
                                    .onset = entry.time,
                                    .duration = entry.duration,
                                    .magnitude = entry.magnitude});
            }
        }
        if (!open.empty())
            throw neverEnds(open.begin()->first);
    }

    QSet<QString> cutNames() const {
        if (m_options.cutAt.isEmpty())
            throw InputError(fill(
                Tr::tr(
                    "its times are on the session's clock, so say which events begin a trial. %1"),
                inventory()));
        QSet<QString> names;
        for (const QString& wanted : m_options.cutAt) {
            bool isStimulus = false;
            for (const LoggedStimulus& stimulus : m_stimuli) {
                if (sameName(stimulus.name, wanted)) {
                    names << stimulus.start.toCaseFolded();
                    isStimulus = true;
                }
            }
            if (!isStimulus) {
                requireLogged(wanted);
                names << wanted.toCaseFolded();
            }
        }
        return names;
    }

    /// Never inside an event. Stimuli that come before the first cut get a trial of their own.
    std::vector<Micros> trialStarts() const {
        const QSet<QString> names = cutNames();
        std::vector<Micros> starts;
        auto event = m_events.begin();
        Micros busyUntil = std::numeric_limits<Micros>::min();
        for (const LogEntry& entry : m_log) {
            if (!names.contains(entry.name.toCaseFolded()))
                continue;
            if (starts.empty() && event->onset < entry.time - m_options.lead)
                starts.push_back(event->onset - m_options.lead);
            // What is over by the cut stays in the trial before, even within the lead.
            for (; event != m_events.end() && !starts.empty(); ++event) {
                const Micros end = event->onset + std::max(event->duration, instantRoom);
                if (end > entry.time &&
                    event->onset >= std::max(entry.time - m_options.lead, busyUntil))
                    break;
                busyUntil = std::max(busyUntil, end);
            }
            if (busyUntil <= entry.time)
                starts.push_back(std::max(entry.time - m_options.lead, busyUntil));
            busyUntil = std::max(busyUntil, entry.time + instantRoom);
        }
        return starts;
    }

    /// No two logged trials have quite the same timing, so they are reported by what they hold.
    static QString labelOf(std::span<const EventRow> trial) {
        QStringList cues;
        for (const EventRow& row : trial)
            if (row.kind == StimulusKind::Cue && !cues.contains(row.stimulus))
                cues << row.stimulus;
        const bool reinforced =
            std::ranges::count(trial, StimulusKind::Outcome, &EventRow::kind) > 0;
        return cues.join(u' ') + (reinforced ? u'+' : u'-');
    }

    const std::vector<LogEntry>& m_log;
    const ImportOptions& m_options;
    std::vector<std::pair<QString, int>> m_names;
    std::vector<LoggedStimulus> m_stimuli;
    std::vector<EventRow> m_events; ///< On the session's clock.
};

} // namespace

std::vector<EventRow> cutIntoTrials(const std::vector<LogEntry>& log,
                                    const ImportOptions& options) {
    return TrialCutter(log, options).cut();
}

} // namespace cuebook
