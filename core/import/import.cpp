#include "core/import/import.h"

#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/base/parallel.h"
#include "core/base/progress.h"
#include "core/import/logs/log_events.h"
#include "core/import/logs/med_pc.h"
#include "core/import/tables/event_table.h"

#include <QDirIterator>
#include <QStringConverter>

namespace cuebook {

namespace {

/// Puts the file's name before the message of any refusal.
void naming(const QString& path, const std::function<void()>& work) {
    try {
        work();
    } catch (const UndecidedImport& error) {
        throw UndecidedImport(fill(Tr::tr("%1: %2"), path, error.message()), error.decidedBy);
    } catch (const InputError& error) {
        throw InputError(fill(Tr::tr("%1: %2"), path, error.message()));
    }
}

struct ListedFile {
    QString path;
    bool inFolder = false; ///< Then it may be anything else that a laboratory keeps there.
};

std::vector<ListedFile> filesIn(const QStringList& paths) {
    constexpr std::size_t mostFiles = 100'000;
    std::vector<ListedFile> files;
    for (const QString& path : paths) {
        if (!QFileInfo(path).isDir()) {
            files.push_back({path});
            continue;
        }
        const auto first = static_cast<std::ptrdiff_t>(files.size());
        for (QDirIterator next(path, QDir::Files, QDirIterator::Subdirectories); next.hasNext();) {
            stopIfCancelled();
            // A Med-PC file has no ending of its own, and is called as in "!2027-01-04.Subject 3".
            if (const QFileInfo file = next.nextFileInfo();
                QStringList{"csv", "tsv", "txt", ""}.contains(file.suffix().toLower()) ||
                file.suffix().startsWith(u"Subject"))
                files.push_back({file.filePath(), true});
            if (files.size() > mostFiles)
                throw InputError(
                    fill(Tr::tr("%1 holds over %2 files, which is the limit."), path, mostFiles));
        }
        std::ranges::sort(files.begin() + first, files.end(), {},
                          [](const ListedFile& file) { return naturalKey(file.path); });
    }
    return files;
}

bool hasMappedColumns(const QByteArray& start, const LogMapping& mapping) {
    QStringList headers;
    for (const auto& [role, header] : mapping.columns)
        headers << header;
    return !headers.isEmpty() && hasColumns(QString::fromUtf8(start), headers);
}

/// In a folder with logs of a known sort, what is of none is left out, such as a README or a list
/// of subjects. Logs whose columns have other names are known by sharing the commonest header.
void leaveOutOthers(ImportFiles& files, const std::vector<ListedFile>& listed,
                    const LogMapping* mapping) {
    std::map<QString, QString> sorts; // By path: empty if known, or else its first line.
    std::map<QString, int> counts;
    for (const LogFile& file : files.logs) {
        const QByteArray start = file.bytes.left(3000);
        const QString top = QString::fromUtf8(start);
        const bool known = isMedPc(top) || hasColumns(top, {"onset"}) ||
                           hasColumns(top, {"time", "type", "content"}) ||
                           (mapping && hasMappedColumns(start, *mapping)) ||
                           QStringConverter::encodingForData(start);
        ++counts[sorts[file.path] = known ? QString() : u' ' + top.section(u'\n', 0, 0).trimmed()];
    }
    const auto commonest =
        std::ranges::max_element(counts, {}, [](const auto& each) { return each.second; });
    const QString wanted =
        mapping || counts.empty() || counts.contains({}) ? QString() : commonest->first;
    for (const ListedFile& file : listed)
        if (file.inFolder && sorts.contains(file.path) && sorts[file.path] != wanted)
            files.skipped << file.path;
    std::erase_if(files.logs,
                  [&](const LogFile& file) { return files.skipped.contains(file.path); });
}

QStringList skippedNotes(const ImportFiles& files) {
    QStringList names;
    for (const QString& path : files.skipped.mid(0, 10))
        names << QFileInfo(path).fileName();
    return names.isEmpty()
               ? names
               : QStringList{fill(Tr::tr("%n file(s) held no events or signals: %1.", nullptr,
                                         static_cast<int>(files.skipped.size())),
                                  names.join(u", "))};
}

Protocol protocolFromTables(const ImportFiles& files, const LogMapping& mapping, IdCounter ids) {
    std::vector<EventRow> rows;
    for (const LogFile& file : files.logs) {
        naming(file.path, [&] {
            for (EventRow& row : readEventRows(file.bytes, mapping.columns)) {
                if (files.logs.size() > 1) {
                    row.subject = row.subject.isEmpty() ? file.labels.subject : row.subject;
                    row.session = row.session.isEmpty() ? file.labels.session : row.session;
                }
                rows.push_back(std::move(row));
            }
        });
    }
    Protocol protocol;
    naming(files.logs.size() > 1 ? Tr::tr("One of the tables") : files.logs.at(0).path,
           [&] { protocol = protocolFromRows(std::move(rows), mapping.outcomes, ids); });
    return protocol;
}

} // namespace

ImportFormat guessFormat(const QByteArray& bytes) {
    QString text;
    try {
        text = topOf(bytes);
    } catch (const InputError&) {
        return ImportFormat::EventTable;
    }
    if (isMedPc(text))
        return ImportFormat::MedPc;
    if (hasColumns(text, {"trial", "stimulus", "onset"}))
        return ImportFormat::EventTable;
    if (hasColumns(text, {"time", "type", "content"}))
        return ImportFormat::PyControl;
    return hasColumns(text, {"onset"}) && !hasColumns(text, {"onset", "trial"})
               ? ImportFormat::SessionTable
               : ImportFormat::EventTable;
}

ImportFiles readImportFiles(const QStringList& paths, const LogMapping* mapping) {
    const std::vector<ListedFile> listed = filesIn(paths);
    QStringList names;
    for (const ListedFile& file : listed)
        names << file.path;
    const std::vector<FileLabels> labels = labelsOf(names);
    std::vector<QByteArray> contents(listed.size());
    std::vector<std::optional<QString>> timeColumns(listed.size());
    std::vector<std::vector<NamedSamples>> samples(listed.size());
    inParallel(static_cast<int>(listed.size()), [&](int i) {
        QFile top(listed[i].path);
        if (const QByteArray start = (listed.size() > 1 || mapping) && top.open(QIODevice::ReadOnly)
                                         ? top.read(2000)
                                         : QByteArray();
            !mapping || !hasMappedColumns(start, *mapping))
            timeColumns[i] = signalTimeColumn(start);
    });
    // Logs may hold numbers alone too, and signals come with logs.
    if (!mapping &&
        std::ranges::all_of(timeColumns, [](const auto& each) { return each.has_value(); }))
        std::ranges::fill(timeColumns, std::nullopt);
    inParallel(static_cast<int>(listed.size()), [&](int i) {
        contents[i] = readFile(listed[i].path, limits::tableBytes);
        if (timeColumns[i])
            naming(listed[i].path, [&] {
                samples[i] = readSignals(std::exchange(contents[i], {}), *timeColumns[i],
                                         labels[i].stem.section(u'_', -1));
            });
    });
    ImportFiles files;
    for (std::size_t i = 0; i < listed.size(); ++i) {
        if (timeColumns[i])
            files.signalFiles.push_back({listed[i].path, labels[i], std::move(samples[i])});
        else
            files.logs.push_back({listed[i].path, contents[i], labels[i]});
    }
    leaveOutOthers(files, listed, mapping);
    if (files.logs.empty() && (!mapping || files.signalFiles.empty()))
        throw InputError(fill(Tr::tr("%1 holds no table of events and no log."), paths.value(0)));
    return files;
}

std::vector<SessionLog> readLogs(const ImportFiles& files, const LogMapping& mapping) {
    std::vector<std::vector<SessionLog>> each(files.logs.size());
    inParallel(static_cast<int>(each.size()), [&](int i) {
        const LogFile& file = files.logs[i];
        naming(file.path,
               [&] { each[i] = readSessionLogs(file.bytes, file.path, file.labels, mapping); });
    });
    std::vector<SessionLog> logs;
    for (std::vector<SessionLog>& own : each)
        std::ranges::move(own, std::back_inserter(logs));
    return logs;
}

QStringList importFiles(Project& project, const ImportFiles& files, LogMapping mapping) {
    Protocol protocol{.ids = project.protocol.ids};
    std::vector<SessionLog> logs;
    if (mapping.format == ImportFormat::EventTable) {
        protocol = protocolFromTables(files, mapping, protocol.ids);
    } else {
        logs = readLogs(files, mapping);
        naming(files.logs.at(0).path, [&] { completeMapping(mapping, logs); });
    }
    protocol.dt = project.protocol.dt;
    protocol.seed = project.protocol.seed;
    project.protocol = std::move(protocol);
    project.recordings.clear();
    project.mapping = logs.empty() ? std::nullopt : std::optional(std::move(mapping));
    if (!logs.empty())
        return addLogs(project, logs, files.signalFiles) + skippedNotes(files);
    if (!files.signalFiles.empty())
        throw InputError(
            fill(Tr::tr("%1: a signal needs a log on the same clock, and an event table has none."),
                 files.signalFiles[0].file));
    return skippedNotes(files);
}

QStringList addFiles(Project& project, const ImportFiles& files) {
    LogMapping& mapping = project.mapping.value();
    const std::vector<SessionLog> logs = readLogs(files, mapping);
    const QStringList unmapped = mapNewEvents(mapping, logs);
    if (!logs.empty() && std::ranges::all_of(logs, [&](const SessionLog& log) {
            return eventsIn(log, mapping).cuts.empty();
        }))
        throw InputError(
            fill(Tr::tr("%1: it has none of the events that begin this project's trials."),
                 logs[0].file));
    return unmapped + addLogs(project, logs, files.signalFiles) + skippedNotes(files);
}

} // namespace cuebook
