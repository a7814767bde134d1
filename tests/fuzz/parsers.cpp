// libFuzzer's entry point. CUEBOOK_FUZZ names the parser, which may refuse its input with an
// InputError and must otherwise give something sound.

#include "core/import/peers/peer_design.h"
#include "core/import/tables/data_table.h"
#include "core/maze/world.h"
#include "core/plot/chart_runs.h"
#include "core/plot/rich_text.h"
#include "core/project/field_list.h"
#include "core/project/integrity.h"
#include "core/protocol/design/design.h"
#include "core/storage/npy.h"
#include "core/storage/project_file.h"
#include "tests/support/importing.h"

namespace cuebook {
namespace {

void requireSound(const Project& project) {
    if (!integrityFault(project).isEmpty())
        std::abort();
    planRuns(project, ChartView());
}

void fuzzNotation(const QByteArray& bytes) {
    requireSound({.protocol = protocolFromDesign(QString::fromUtf8(bytes))});
}

void fuzzImport(const QByteArray& bytes) {
    LogMapping options{.format = guessFormat(bytes),
                       .cutAt = {"2"},
                       .timeArray = "D",
                       .codeArray = bytes.size() % 2 == 0 ? "E" : "",
                       .tick = 0.01};
    if (options.format != ImportFormat::SessionTable)
        options.stimuli = {{"tone", StimulusKind::Cue, "2", "3"},
                           {"food", StimulusKind::Outcome, "6"}};
    requireSound({.protocol = importProtocol(bytes, "f", options)});
}

void fuzzDesign(const QByteArray& bytes) {
    if (const auto design = readPeerDesign(bytes, bytes.startsWith('@') ? "f.rw" : "f.csv"))
        requireSound(design->project);
}

void fuzzData(const QByteArray& bytes) {
    Project project;
    addData(project, readData(bytes, "f", {.wide = wideRoles().value(bytes.size() % 12)}));
    requireSound(project);
}

void fuzzMaze(const QByteArray& bytes) {
    Maze maze;
    applyMazeText(maze, QString::fromUtf8(bytes));
    requireSound({.maze = maze});
}

void fuzzProject(const QByteArray& bytes) {
    fromNpy(bytes);
    for (const int format : {1, projectFormat}) {
        const QByteArray manifest =
            R"({"program": "Cuebook", "format": )" + QByteArray::number(format) + '}';
        try {
            requireSound(
                decodeProject(makeZip({{"manifest.json", manifest}, {"project.xml", bytes, false}}),
                              "p")
                    .workspace.project);
        } catch (const InputError&) {
            continue;
        }
    }
}

void fuzzMarkup(const QByteArray& bytes) {
    RichText::fromMarkup(QString::fromUtf8(bytes)).plain();
}

} // namespace
} // namespace cuebook

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer fixes the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace cuebook;
    static const auto parser = std::map<QByteArray, void (*)(const QByteArray&)>{
        {"notation", fuzzNotation}, {"import", fuzzImport}, {"design", fuzzDesign},
        {"data", fuzzData},         {"maze", fuzzMaze},     {"project", fuzzProject},
        {"markup", fuzzMarkup}}.at(qgetenv("CUEBOOK_FUZZ"));
    try {
        parser(QByteArrayView(data, static_cast<qsizetype>(size)).toByteArray());
    } catch (const InputError&) {
        return 0;
    }
    return 0;
}
