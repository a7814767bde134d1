#include "app/slurm_script.h"

#include "core/base/text.h"

#include <QDir>

namespace cuebook {
namespace {

/// Nothing within single quotes means anything to a shell.
QString shellWord(QString text) {
    return u'\'' + text.replace(u'\'', QStringLiteral(R"('\'')")) + u'\'';
}

} // namespace

std::string slurmScript(const CLI::App& parser, int shards, const QString& tag) {
    // Slurm's default MaxArraySize of 1001 allows no higher index.
    constexpr int mostTasks = 1000;
    const int tasks = std::min(shards, mostTasks);
    QStringList words{shellWord(QCoreApplication::applicationFilePath()) + " sweep"};
    for (const CLI::Option* option : parser.get_options()) {
        const QString name = QString::fromStdString(option->get_name());
        if (name == u"--slurm" || name == u"--out" || name == u"--threads")
            continue;
        for (const std::string& value : option->results())
            words << (option->get_expected_max() == 0 ? name
                      : option->get_positional()
                          ? shellWord(QDir().absoluteFilePath(QString::fromStdString(value)))
                          : name + u' ' + shellWord(QString::fromStdString(value)));
    }
    words << R"(--threads "${SLURM_CPUS_PER_TASK:-1}")"
          << fill(R"(--shard "$shard/%1" --out "$shards/shard-%2-$shard.csv")", shards, tag);
    return QStringList{
        "#!/bin/sh",
        "#SBATCH --job-name=cuebook-sweep",
        fill("#SBATCH --array=1-%1", tasks),
        "#SBATCH --cpus-per-task=1",
        "# " +
            Tr::tr(
                "Submit this with sbatch, again if need be: a finished shard is skipped. Then run"),
        fill("#     cuebook merge shards/shard-%1-*.csv --out sweep.csv", tag),
        "set -eu",
        "cd " + shellWord(QDir::currentPath()),
        "shards=shards",
        R"(mkdir -p "$shards")",
        R"(shard=$SLURM_ARRAY_TASK_ID)",
        fill(R"(while [ "$shard" -le %1 ]; do)", shards),
        "    " + words.join(QStringLiteral(" \\\n        ")),
        fill("    shard=$((shard + %1))", tasks),
        "done\n"}
        .join(u'\n')
        .toStdString();
}

} // namespace cuebook
