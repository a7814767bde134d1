#include "core/import/logs/session_log.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/import/logs/med_pc.h"
#include "core/import/logs/py_control.h"
#include "core/import/logs/session_table.h"

#include <QHash>

namespace cuebook {
namespace {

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
                                        const FileLabels& labels, const LogMapping& mapping,
                                        Account& account) {
    std::vector<SessionLog> read = mapping.format == ImportFormat::MedPc
                                       ? readMedPc(decodeText(bytes), mapping, account)
                                   : mapping.format == ImportFormat::PyControl
                                       ? std::vector{readPyControl(decodeText(bytes), account)}
                                       : readSessionTable(bytes, mapping, account);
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

std::optional<Micros> clockTime(const DelimitedTable& table, const TextRow& row,
                                ColumnIndex column) {
    const auto micros = table.time(row, column);
    if (micros && std::abs(*micros) > limits::clockSeconds * oneSecond)
        throw table.errorAt(
            row, column, fill(Tr::tr("this is beyond the limit of %1 s."), limits::clockSeconds));
    return micros ? std::optional(std::llround(*micros)) : std::nullopt;
}

} // namespace cuebook
