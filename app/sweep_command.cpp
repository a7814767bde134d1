#include "app/input.h"
#include "app/slurm_script.h"

#include "core/base/limits.h"
#include "core/export/sweep_table.h"
#include "core/simulation/sweep.h"

#include <QFileInfo>

namespace cuebook {
namespace {

Shard parseShardOption(const QString& text) {
    if (text.count(u'/') != 1)
        throw InputError(Tr::tr("--shard must be I/N, as in 2/10."));
    const double count = api::numberIn("--shard N", text.section(u'/', 1), 1, limits::shards, true);
    return {static_cast<int>(api::numberIn("--shard I", text.section(u'/', 0, 0), 1, count, true)),
            static_cast<int>(count)};
}

struct SweepOptions {
    CommandInput input;
    QStringList vary;
    QStringList measures;
    std::optional<QString> summary;
    std::optional<QString> shard;
    std::optional<QString> out;
    std::optional<QString> slurm;
    CLI::App* parser = nullptr;

    ExitStatus run() const {
        const bool script = parser->count("--slurm") > 0;
        if (script && shard)
            throw InputError(Tr::tr("--slurm chooses the shards itself, so leave out --shard."));
        if (!script && !shard)
            requireTablePath(out);
        input.checkOutputs(given({out}));
        const Shard part = shard ? parseShardOption(*shard) : Shard();
        const Project project = input.load().project;
        const RunPlan plan =
            api::planSweep(project, recordingFor(project), script ? limits::shards : part.count);
        input.accept(plan, project);
        const SweepTable table(project, plan.runs);
        if (script)
            writeScript(table);
        else if (shard && out && isFinished(table, part))
            report(fill(Tr::tr("%1 is already finished."), *out));
        else
            write(table, part);
        return ExitStatus::Done;
    }

    bool isFinished(const SweepTable& table, const Shard& part) const {
        const auto found = QFileInfo(*out).isFile()
                               ? table.compare(readFile(*out, limits::projectBytes), part)
                               : SweepTable::Found::Unfinished;
        if (found == SweepTable::Found::Foreign)
            throw InputError(fill(Tr::tr("%1 is another finished shard, which would be lost. "
                                         "Choose another name, or delete it."),
                                  *out));
        return found == SweepTable::Found::Finished;
    }

    Recording recordingFor(const Project& project) const {
        Recording recording{.steps = false, .cues = false};
        for (const QString& text : vary)
            underOption(fill("--vary %1: ", text),
                        [&] { api::addVariation(recording.varied, text, project); });
        for (const QString& measure : measures.isEmpty() ? QStringList{"prediction"} : measures)
            recording.measures << api::requireMeasure("--measure", measure, false, project);
        // With none, a sweep reads the last trial.
        const int chosen =
            api::choiceAmong("--summary", summary.value_or("last"), {"last", "first", "mean"});
        if (chosen > 0)
            recording.summary = chosen == 1 ? TrialSummary::First : TrialSummary::Mean;
        return recording;
    }

    void write(const SweepTable& table, const Shard& part) const {
        std::int64_t diverged = 0;
        showingProgress([&](Progress& progress) {
            const auto asShard = [&](const ByteSink& sink) {
                diverged = table.writeShard(sink, progress, part);
            };
            if (!shard)
                writeTable(out, {"sweep",
                                 [&](TableSink& sink) { diverged = table.write(sink, progress); }});
            else if (out)
                writeFile(*out, asShard);
            else
                asShard(writeOutput);
        });
        if (diverged > 0)
            report(fill(Tr::tr("Points that diverged: %1. They have 1 in the column diverged."),
                        diverged));
    }

    void writeScript(const SweepTable& table) const {
        const double wanted = slurm.value_or(QString()).isEmpty()
                                  ? std::min(100.0, static_cast<double>(table.points()))
                                  : api::numberIn("--slurm", *slurm, 1, limits::shards, true);
        const std::string script =
            slurmScript(*parser, static_cast<int>(wanted), table.tag(static_cast<int>(wanted)));
        if (out)
            writeFile(*out, QByteArray::fromStdString(script));
        else
            writeOutput(script);
    }
};

} // namespace

Command sweepCommand(CLI::App& program) {
    const auto options = std::make_shared<SweepOptions>();
    CLI::App& parser = *(options->parser = program.add_subcommand(
                             "sweep", Tr::tr("Run over a grid of values").toStdString()));
    options->input.addOptionsTo(parser);
    addListOption(
        parser, "--vary", options->vary, "NAME[:STIMULUS]=FROM:TO:COUNT",
        Tr::tr("A parameter, or isi, delay, iti, dt, probability, magnitude, onset or duration"))
        ->required();
    addListOption(parser, "--measure", options->measures, "COLUMN",
                  Tr::tr("A column of the trials table (default: prediction)"));
    addTextOption(parser, "--summary", options->summary, "last|first|mean",
                  Tr::tr("Which of a type's trials in a phase to read (default: last)"));
    addTextOption(parser, "--shard", options->shard, "I/N",
                  Tr::tr("Run only this part, for `cuebook merge`"));
    addTextOption(parser, "--slurm", options->slurm, "[N]",
                  Tr::tr("Write a job-array script for N shards (default: 100)"))
        ->expected(0, 1);
    addTextOption(
        parser, "--out", options->out, "FILE",
        Tr::tr("A .csv or .xlsx file, a shard or the script, in place of standard output"));
    return {&parser, [options] { return options->run(); }};
}

} // namespace cuebook
