#include "core/import/import_files.h"

#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/base/parallel.h"
#include "core/base/progress.h"
#include "core/import/logs/log_columns.h"
#include "core/import/logs/med_pc_text.h"
#include "core/import/logs/py_control.h"
#include "core/import/tables/table_text.h"

#include <QDirIterator>
#include <QStringConverter>

namespace cuebook {

namespace {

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
                QStringList{"csv", "tsv", "txt", "xlsx", ""}.contains(file.suffix().toLower()) ||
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
    const QString likelyLog = QStringLiteral("likely");
    std::map<QString, QString> sorts; // By path: empty if known, then that, or else its first line.
    std::map<QString, int> counts;
    for (const LogFile& file : files.logs) {
        const QByteArray start = file.bytes.left(3000);
        const QString top = QString::fromUtf8(start);
        const bool known = isMedPc(top) || hasColumns(top, {"onset"}) || isPyControl(top) ||
                           (mapping && hasMappedColumns(start, *mapping)) ||
                           QStringConverter::encodingForData(start);
        const bool likely = !known && (hasRoles(top, {"onset", "stimulus"}) ||
                                       hasRowForEachTrial(top.left(top.lastIndexOf(u'\n'))));
        ++counts[sorts[file.path] = known    ? QString()
                                    : likely ? likelyLog
                                             : u' ' + top.section(u'\n', 0, 0).trimmed()];
    }
    const auto commonest =
        std::ranges::max_element(counts, {}, [](const auto& each) { return each.second; });
    const QString wanted = counts.contains({})          ? QString()
                           : counts.contains(likelyLog) ? likelyLog
                           : mapping || counts.empty()  ? QString()
                                                        : commonest->first;
    for (const ListedFile& file : listed)
        if (file.inFolder && sorts.contains(file.path) && sorts[file.path] != wanted)
            files.skipped << file.path;
    std::erase_if(files.logs,
                  [&](const LogFile& file) { return files.skipped.contains(file.path); });
}

/// Med-PC runs on Windows, and writes in that system's encoding.
QByteArray textOfLog(const QByteArray& bytes, const QString& path, TextOptions options,
                     Account& account) {
    if (options.encoding.isEmpty() &&
        isMedPc(QString::fromLatin1(bytes.left(5000)).replace(u'\r', u'\n')))
        options.encoding = QStringLiteral("windows-1252");
    QByteArray text = tableText(bytes, path, options, account);
    if (text.size() <
        10'000'000) // So that the window can ask for an encoding before anything else.
        decodeText(text);
    return text;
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
    if (isPyControl(text))
        return ImportFormat::PyControl;
    if (hasRowForEachTrial(text))
        return ImportFormat::SessionTable;
    // BIDS puts the onset first and the duration next, whatever else it has.
    const QStringList header = findHeader(text, {{"onset"}}).row.cells;
    const bool bids =
        header.mid(0, 2) == QStringList{"onset", "duration"} && !header.contains(u"stimulus");
    return !header.isEmpty() && (bids || columnsFor(header, {"trial"}).empty())
               ? ImportFormat::SessionTable
               : ImportFormat::EventTable;
}

ImportFiles readImportFiles(const QStringList& paths, const TextOptions& text,
                            const LogMapping* mapping) {
    const std::vector<ListedFile> listed = filesIn(paths);
    QStringList names;
    for (const ListedFile& file : listed)
        names << file.path;
    const std::vector<FileLabels> labels = labelsOf(names);
    std::vector<QByteArray> contents(listed.size());
    std::vector<Account> accounts(listed.size());
    std::vector<std::exception_ptr> faults(listed.size());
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
        try {
            naming(listed[i].path, [&] {
                contents[i] = textOfLog(contents[i], listed[i].path, text, accounts[i]);
            });
        } catch (const InputError&) {
            faults[i] = std::current_exception(); // It may be no log, and be left out.
        }
        // A workbook shows what it holds only now.
        if (!timeColumns[i] && suffixOf(listed[i].path) == u"xlsx" &&
            (listed.size() > 1 || mapping) &&
            !(mapping && hasMappedColumns(contents[i].left(2000), *mapping)))
            timeColumns[i] = signalTimeColumn(contents[i]);
        if (timeColumns[i])
            naming(listed[i].path, [&] {
                samples[i] = readSignals(std::exchange(contents[i], {}), *timeColumns[i],
                                         labels[i].stem.section(u'_', -1));
            });
    });
    ImportFiles files{.text = text};
    for (std::size_t i = 0; i < listed.size(); ++i) {
        if (timeColumns[i])
            files.signalFiles.push_back({listed[i].path, labels[i], std::move(samples[i])});
        else
            files.logs.push_back({listed[i].path, contents[i], labels[i]});
    }
    leaveOutOthers(files, listed, mapping);
    for (std::size_t i = 0; i < listed.size(); ++i) {
        if (files.skipped.contains(listed[i].path))
            continue;
        if (faults[i])
            std::rethrow_exception(faults[i]);
        files.account.add(accounts[i]);
    }
    if (files.logs.empty() && (!mapping || files.signalFiles.empty()))
        throw InputError(fill(Tr::tr("%1 holds no table of events and no log."), paths.value(0)));
    return files;
}

} // namespace cuebook
