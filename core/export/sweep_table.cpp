#include "core/export/sweep_table.h"

#include "core/base/limits.h"
#include "core/project/digest.h"
#include "core/simulation/sweep.h"

#include <QCryptographicHash>
#include <QRegularExpression>

namespace cuebook {
namespace {

constexpr auto hashKind = QCryptographicHash::Sha256;

QByteArray closingLine(const QByteArray& hash) {
    return "# end " + hash.toHex().left(16) + '\n';
}

struct ShardFile {
    QString sweep; ///< Its digest; empty if the file is no shard.
    Shard shard;
    std::string_view table;
    bool whole = false;
};

ShardFile parseShard(const QByteArray& bytes) {
    static const QRegularExpression opening(
        QStringLiteral(R"(^# cuebook sweep ([0-9a-f]+) shard ([0-9]{1,7})/([0-9]{1,7})\n)"));
    const auto match = opening.match(QString::fromLatin1(bytes.left(100)));
    ShardFile file{match.captured(1), {match.captured(2).toInt(), match.captured(3).toInt()}};
    const qsizetype end = bytes.lastIndexOf("# end ");
    if (match.hasMatch() && end >= match.capturedEnd()) {
        file.table = {bytes.data() + match.capturedEnd(), bytes.data() + end};
        file.whole =
            bytes.mid(end) ==
            closingLine(QCryptographicHash::hash(QByteArrayView(bytes).first(end), hashKind));
    }
    return file;
}

/// "1, 4 to 7, 9".
QString rangesText(const std::vector<int>& numbers) {
    QStringList parts;
    for (std::size_t first = 0, last = 0; first < numbers.size(); first = ++last) {
        while (last + 1 < numbers.size() && numbers[last + 1] == numbers[last] + 1)
            ++last;
        parts << (last > first + 1 ? fill(Tr::tr("%1 to %2"), numbers[first], numbers[last])
                                   : QString::number(numbers[last = first]));
    }
    return parts.join(u", ");
}

} // namespace

std::int64_t SweepTable::points() const {
    return std::ssize(m_runs) * Sweep::pointsIn(m_runs.at(0).recording.varied);
}

std::int64_t SweepTable::write(TableSink& sink, Progress& progress, const Shard& shard) const {
    const Protocol& protocol = m_project.protocol;
    const Recording& recording = m_runs.at(0).recording;
    QStringList header{"model", "group", "phase", "trial_type"};
    for (const Variation& variation : recording.varied)
        header << variationKey(variation, protocol);
    for (const QString& name : header + recording.measures + QStringList{"diverged"})
        sink.text(name.toStdString());
    sink.endRow();

    const auto boundary = [&](std::int64_t index) {
        return points() / shard.count * index + points() % shard.count * index / shard.count;
    };
    const std::int64_t each = Sweep::pointsIn(recording.varied);
    progress.expect((boundary(shard.index) - boundary(shard.index - 1)) *
                    trialsIn(protocol, recording));
    std::int64_t diverged = 0;
    for (std::int64_t model = 0; model < std::ssize(m_runs); ++model) {
        const Sweep sweep(m_runs[model]);
        const std::string name =
            modelKey(m_project, *find(m_project.models, m_runs[model].model.id)).toStdString();
        std::vector<std::array<std::string, 4>> keys;
        for (const Sweep::Row& row : sweep.rows())
            keys.push_back({name, protocol.groupName(row.group).toStdString(),
                            protocol.phaseName(row.phase).toStdString(), row.label.toStdString()});
        const std::int64_t atOnce =
            std::clamp<std::int64_t>(1'000'000 / std::ssize(keys), 64, 4096);
        const std::int64_t end = std::min(each, boundary(shard.index) - model * each);
        for (std::int64_t first =
                 std::max<std::int64_t>(0, boundary(shard.index - 1) - model * each);
             first < end; first += atOnce) {
            const Sweep::Block block = sweep.run(first, std::min(atOnce, end - first), progress);
            auto value = block.values.begin();
            auto failed = block.failed.begin();
            for (std::int64_t point = first; failed != block.failed.end(); ++point) {
                const std::vector<double> varied = sweep.valuesAt(point);
                diverged += std::count(failed, failed + std::ssize(keys), 1) > 0 ? 1 : 0;
                for (const auto& row : keys) {
                    std::ranges::for_each(row, std::bind_front(&TableSink::text, &sink));
                    std::ranges::for_each(varied, std::bind_front(&TableSink::number, &sink));
                    for (qsizetype i = 0; i < recording.measures.size(); ++i)
                        sink.number(*value++);
                    sink.number(*failed++);
                    sink.endRow();
                }
            }
        }
    }
    return diverged;
}

std::int64_t SweepTable::writeShard(const ByteSink& sink, Progress& progress,
                                    const Shard& shard) const {
    QCryptographicHash hash(hashKind);
    const ByteSink hashing = [&](std::string_view bytes) {
        hash.addData(QByteArrayView(bytes));
        sink(bytes);
    };
    hashing(fill("# cuebook sweep %1 shard %2/%3\n", digestOf(m_project, m_runs), shard.index,
                 shard.count)
                .toStdString());
    std::int64_t diverged = 0;
    writeCsv([&](TableSink& table) { diverged = write(table, progress, shard); }, hashing);
    sink(closingLine(hash.result()).toStdString());
    return diverged;
}

SweepTable::Found SweepTable::compare(const QByteArray& bytes, const Shard& shard) const {
    const ShardFile file = parseShard(bytes);
    if (!file.whole)
        return Found::Unfinished;
    return file.sweep == digestOf(m_project, m_runs) && file.shard.index == shard.index &&
                   file.shard.count == shard.count
               ? Found::Finished
               : Found::Foreign;
}

QString SweepTable::tag(int shards) const {
    return QCryptographicHash::hash(fill("%1/%2", digestOf(m_project, m_runs), shards).toUtf8(),
                                    hashKind)
        .toHex()
        .left(8);
}

QStringList orderShards(const QStringList& paths) {
    QStringList faults;
    std::map<std::pair<QString, int>, std::map<int, QStringList>>
        sweeps; // By digest and count, then index.
    for (const QString& path : paths) {
        const QByteArray bytes = readFile(path, limits::projectBytes);
        const ShardFile file = parseShard(bytes);
        if (file.whole)
            sweeps[{file.sweep, file.shard.count}][file.shard.index] << path;
        else
            faults << fill(file.sweep.isEmpty() ? Tr::tr("%1 is not a shard of a sweep.")
                                                : Tr::tr("%1 is cut short or was changed."),
                           path);
    }
    // The sweep is the one with the most shards here, and of those the first file's.
    const auto wanted = std::ranges::max_element(sweeps, {}, [&](const auto& each) {
        return std::pair(each.second.size(), -paths.indexOf(each.second.begin()->second[0]));
    });
    QStringList ordered;
    for (const auto& [sweep, shards] : sweeps) {
        for (const auto& [index, files] : shards) {
            if (sweep != wanted->first)
                faults << fill(Tr::tr("%1 is foreign: it is shard %2/%3 of another sweep."),
                               files.join(u", "), index, sweep.second);
            else if (files.size() > 1)
                faults << fill(Tr::tr("Shard %1 is repeated: %2."), index, files.join(u", "));
            else
                ordered << files;
        }
    }
    if (sweeps.size() > 1)
        faults << Tr::tr("Name the shards of one sweep, as the comment in its script does.");
    std::vector<int> absent;
    for (int index = 1; wanted != sweeps.end() && index <= wanted->first.second; ++index)
        if (!wanted->second.contains(index))
            absent.push_back(index);
    if (!absent.empty())
        faults << fill(absent.size() == 1 ? Tr::tr("Shard %1 of %2 is missing.")
                                          : Tr::tr("Shards %1 of %2 are missing."),
                       rangesText(absent), wanted->first.second);
    if (!faults.isEmpty())
        throw InputError(faults.join(u' '));
    return ordered;
}

void mergeShards(const QStringList& paths, const ByteSink& sink) {
    std::size_t header = 0;
    for (const QString& path : paths) {
        const QByteArray bytes = readFile(path, limits::projectBytes);
        const std::string_view table = parseShard(bytes).table;
        sink(table.substr(std::min(header, table.size())));
        // A name in the header could hold a line end, but its last column is always this one.
        header = table.find(",diverged\n") + std::string_view(",diverged\n").size();
    }
}

} // namespace cuebook
