#include "app/commands.h"

#include "core/base/error.h"
#include "core/export/sweep_table.h"

namespace cuebook {

Command mergeCommand(CLI::App& program) {
    CLI::App* parser =
        program.add_subcommand("merge", Tr::tr("Join the shards of a sweep").toStdString());
    const auto shards = std::make_shared<QStringList>();
    const auto out = std::make_shared<std::optional<QString>>();
    addListOption(*parser, "SHARD", *shards, "FILE", Tr::tr("Every shard, in any order"))
        ->allow_extra_args()
        ->required();
    addTextOption(*parser, "--out", *out, "FILE",
                  Tr::tr("A .csv file, in place of standard output"));
    return {parser, [shards, out] {
                const QString path = out->value_or(QString());
                if (*out && suffixOf(path) != u"csv")
                    throw InputError(fill(Tr::tr("%1 must end in .csv."), path));
                api::checkOutputs(given({*out}), *shards);
                const QStringList ordered = orderShards(*shards);
                if (*out)
                    writeFile(path, [&](const ByteSink& sink) { mergeShards(ordered, sink); });
                else
                    mergeShards(ordered, writeOutput);
                return ExitStatus::Done;
            }};
}

} // namespace cuebook
