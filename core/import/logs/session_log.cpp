#include "core/import/logs/session_log.h"

#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/import/logs/med_pc.h"

#include <QHash>

namespace cuebook {
namespace {

/// It may be negative: BIDS counts from the first scan, and events can come before that.
std::optional<Micros> clockTime(const DelimitedTable& table, const TextRow& row, ColumnIndex column,
                                double microsPerUnit) {
    const auto number = table.number(row, column);
    if (number && std::abs(*number * microsPerUnit) > limits::seconds * oneSecond)
        throw table.errorAt(row, column,
                            fill(Tr::tr("this is beyond the limit of %1 s."), limits::seconds));
    return number ? std::optional(std::llround(*number * microsPerUnit)) : std::nullopt;
}

std::vector<LogEntry> readSessionTable(const QByteArray& bytes, const ColumnNames& columns) {
    DelimitedTable table(bytes, {"onset"}, columns);
    const ColumnIndex name = table.column(table.column("stimulus") ? "stimulus" : "trial_type");
    if (!name)
        throw InputError(Tr::tr("no column names the events. Call one stimulus or trial_type."));
    const ColumnIndex onset = table.column("onset");
    const ColumnIndex duration = table.column("duration");
    const ColumnIndex magnitude = table.column("magnitude");
    table.learnNumberStyle({onset, duration, magnitude});
    const std::array units{table.microsPerUnit(onset), table.microsPerUnit(duration)};
    std::vector<LogEntry> log;
    for (const TextRow& row : table.rows()) {
        const auto time = clockTime(table, row, onset, units[0]);
        const QString label = DelimitedTable::text(row, name).simplified();
        if (!time || label.isEmpty())
            throw table.errorAt(row, time ? name : onset, Tr::tr("this cell is empty."));
        log.push_back({row.line, label, *time,
                       clockTime(table, row, duration, units[1]).value_or(0),
                       table.number(row, magnitude).value_or(1)});
        if (log.back().duration < 0)
            throw table.errorAt(row, duration, Tr::tr("a duration cannot be negative."));
    }
    return log;
}

/// A state lasts until the next one, or else to the last row.
std::vector<LogEntry> readPyControl(const QByteArray& bytes) {
    DelimitedTable table(bytes, {"time", "type", "content"});
    const ColumnIndex time = table.column("time");
    const ColumnIndex type = table.column("type");
    const ColumnIndex content = table.column("content");
    table.learnNumberStyle({time});
    const double unit = table.microsPerUnit(time);
    std::vector<LogEntry> log;
    std::vector<std::size_t> states;
    Micros last = 0;
    for (const TextRow& row : table.rows()) {
        const QString kind = DelimitedTable::text(row, type).toLower();
        const auto at = clockTime(table, row, time, unit);
        last = std::max(last, at.value_or(0));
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
    return log;
}

} // namespace

std::vector<LogEntry> readSessionLog(const QByteArray& bytes, const ImportOptions& options) {
    std::vector<LogEntry> log =
        options.format == ImportFormat::MedPc       ? readMedPc(decodeText(bytes), options)
        : options.format == ImportFormat::PyControl ? readPyControl(bytes)
                                                    : readSessionTable(bytes, options.columns);
    if (log.empty())
        throw InputError(Tr::tr("there are no events in it."));
    std::ranges::stable_sort(log, {}, &LogEntry::time);
    return log;
}

std::vector<std::pair<QString, int>> namesIn(const std::vector<LogEntry>& log) {
    std::vector<std::pair<QString, int>> names;
    QHash<QString, std::size_t> places;
    for (const LogEntry& entry : log) {
        const QString key = entry.name.toCaseFolded();
        if (!places.contains(key)) {
            places.insert(key, names.size());
            names.emplace_back(entry.name, 0);
        }
        ++names[places.value(key)].second;
    }
    std::ranges::stable_sort(names, {}, [](const auto& each) { return parseNumber(each.first); });
    return names;
}

} // namespace cuebook
