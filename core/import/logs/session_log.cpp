#include "core/import/logs/session_log.h"

#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/import/logs/med_pc.h"
#include "core/import/tables/session_columns.h"

#include <QHash>

namespace cuebook {
namespace {

/// It may be negative: BIDS counts from the first scan, and events can come before that.
std::optional<Micros> clockTime(const DelimitedTable& table, const TextRow& row, ColumnIndex column,
                                double microsPerUnit) {
    const auto number = table.number(row, column);
    if (number && std::abs(*number * microsPerUnit) > limits::clockSeconds * oneSecond)
        throw table.errorAt(
            row, column, fill(Tr::tr("this is beyond the limit of %1 s."), limits::clockSeconds));
    return number ? std::optional(std::llround(*number * microsPerUnit)) : std::nullopt;
}

std::vector<SessionLog> readSessionTable(const QByteArray& bytes, const ColumnNames& columns) {
    DelimitedTable table(bytes, {"onset"}, columns);
    const ColumnIndex name = table.column(table.column("stimulus") ? "stimulus" : "trial_type");
    if (!name)
        throw InputError(Tr::tr("no column names the events. Call one stimulus or trial_type."));
    const ColumnIndex onset = table.column("onset");
    const ColumnIndex duration = table.column("duration");
    const ColumnIndex magnitude = table.column("magnitude");
    table.learnNumberStyle({onset, duration, magnitude});
    const std::array units{table.microsPerUnit(onset), table.microsPerUnit(duration)};
    const SessionColumns whose(table);
    const ColumnIndex group = whose.any() ? table.column("group") : ColumnIndex();
    std::vector<SessionLog> logs;
    std::map<std::pair<QString, QString>, std::size_t> places;
    for (const TextRow& row : table.rows()) {
        const FileLabels labels{whose.subjectOf(row), whose.sessionOf(row)};
        const auto [place, added] = places.try_emplace(
            {labels.subject.toCaseFolded(), labels.session.toCaseFolded()}, logs.size());
        if (added)
            logs.push_back(
                {.group = DelimitedTable::text(row, group).simplified(), .labels = labels});
        std::vector<LogEntry>& log = logs[place->second].entries;
        const auto time = clockTime(table, row, onset, units[0]);
        const QString label = DelimitedTable::text(row, name).simplified();
        if (!time || label.isEmpty())
            throw table.errorAt(row, time ? name : onset, Tr::tr("this cell is empty."));
        log.push_back({row.line, label, *time,
                       clockTime(table, row, duration, units[1]).value_or(0),
                       table.number(row, magnitude).value_or(1)});
        if (log.back().duration < 0)
            throw table.errorAt(row, duration, Tr::tr("a duration cannot be negative."));
        if (std::abs(log.back().magnitude) > limits::magnitude)
            throw table.errorAt(row, magnitude,
                                fill(Tr::tr("this is beyond the limit of %1."), limits::magnitude));
    }
    return logs;
}

/// A state lasts until the next one, or else to the last row.
SessionLog readPyControl(const QByteArray& bytes) {
    DelimitedTable table(bytes, {"time", "type", "content"});
    const ColumnIndex time = table.column("time");
    const ColumnIndex type = table.column("type");
    const ColumnIndex content = table.column("content");
    table.learnNumberStyle({time});
    const double unit = table.microsPerUnit(time);
    const ColumnIndex subtype = table.column("subtype");
    SessionLog session;
    std::vector<LogEntry>& log = session.entries;
    std::vector<std::size_t> states;
    Micros last = 0;
    for (const TextRow& row : table.rows()) {
        const QString kind = DelimitedTable::text(row, type).toLower();
        const auto at = clockTime(table, row, time, unit);
        last = std::max(last, at.value_or(0));
        if (const QString about = DelimitedTable::text(row, subtype); about == u"subject_id")
            session.labels.subject = DelimitedTable::text(row, content);
        else if (about == u"start_time")
            session.labels.session = session.labels.date =
                DelimitedTable::text(row, content).left(19);
        if (kind != u"state" && kind != u"event" && kind != u"print")
            continue;
        if (!at)
            throw table.errorAt(row, time, Tr::tr("this cell is empty."));
        if (kind == u"state")
            states.push_back(log.size());
        log.push_back({row.line, DelimitedTable::text(row, content).simplified(), *at});
    }
    std::ranges::stable_sort(states, {}, [&](std::size_t state) { return log[state].time; });
    for (auto state = states.rbegin(); state != states.rend(); ++state)
        log[*state].duration = std::exchange(last, log[*state].time) - log[*state].time;
    return session;
}

/// Adds the log, as several sessions if it has long silences.
void addSplit(std::vector<SessionLog>& logs, SessionLog whole, Micros gap) {
    const std::vector<LogEntry> entries = std::exchange(whole.entries, {});
    const std::size_t first = logs.size();
    Micros busyUntil = entries[0].time;
    for (const LogEntry& entry : entries) {
        if (const Micros silence = entry.time - busyUntil; logs.size() == first || silence > gap)
            logs.emplace_back(whole).rest = silence > 0 ? std::optional(silence) : std::nullopt;
        logs.back().entries.push_back(entry);
        busyUntil = std::max(busyUntil, entry.time + std::min(entry.duration, gap));
    }
    for (std::size_t i = first; logs.size() > first + 1 && i < logs.size(); ++i) {
        const QString& name = whole.labels.session;
        logs[i].labels.session = (name.isEmpty() ? name : name + u'.') + asText(i - first + 1);
    }
}

} // namespace

std::vector<SessionLog> readSessionLogs(const QByteArray& bytes, const QString& file,
                                        const FileLabels& labels, const LogMapping& mapping) {
    std::vector<SessionLog> read =
        mapping.format == ImportFormat::MedPc       ? readMedPc(decodeText(bytes), mapping)
        : mapping.format == ImportFormat::PyControl ? std::vector{readPyControl(bytes)}
                                                    : readSessionTable(bytes, mapping.columns);
    std::vector<SessionLog> logs;
    for (SessionLog& log : read) {
        if (log.entries.empty())
            continue;
        std::ranges::stable_sort(log.entries, {}, &LogEntry::time);
        log.file = file;
        for (QString FileLabels::*label :
             {&FileLabels::subject, &FileLabels::session, &FileLabels::date, &FileLabels::stem})
            if ((log.labels.*label).isEmpty())
                log.labels.*label = labels.*label;
        addSplit(logs, std::move(log), mapping.sessionGap);
    }
    if (logs.empty())
        throw InputError(Tr::tr("there are no events in it."));
    return logs;
}

std::vector<std::pair<QString, int>> namesIn(const std::vector<SessionLog>& logs) {
    std::vector<std::pair<QString, int>> names;
    QHash<QString, std::size_t> places;
    for (const SessionLog& log : logs) {
        for (const LogEntry& entry : log.entries) {
            const QString key = entry.name.toCaseFolded();
            if (!places.contains(key)) {
                places.insert(key, names.size());
                names.emplace_back(entry.name, 0);
            }
            ++names[places.value(key)].second;
        }
    }
    std::ranges::stable_sort(names, {}, [](const auto& each) { return parseNumber(each.first); });
    return names;
}

} // namespace cuebook
