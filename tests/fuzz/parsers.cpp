// libFuzzer's entry point. CUEBOOK_FUZZ names the parser, which may refuse its input with an
// InputError and must otherwise give something sound.

#include "core/import/data/data_table.h"
#include "core/import/peers/peer_design.h"
#include "core/import/tables/workbook.h"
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
                       .tick = 0.01,
                       .clock = LogClock::Restarts,
                       .noOutcome = true};
    if (bytes.size() % 5 == 0) {
        options.timeArray = bytes.size() % 10 == 0 ? "A" : "each";
        options.cutAt = QStringList{options.format == ImportFormat::MedPc ? "2" : "tone"};
    }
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
    DataOptions options{.wide = wideRoles().value(bytes.size() % 12),
                        .pooled = bytes.size() % 5 == 0,
                        .numbering = static_cast<DataOptions::Numbering>(bytes.size() % 7 % 5)};
    if (bytes.contains("Pre"))
        options.columns = {{"observed", "CS"}, {"baseline", "Pre"}};
    if (bytes.startsWith('?'))
        options.filters << QString::fromUtf8(bytes.mid(1, bytes.indexOf('\n')));
    addData(project, readDataTable(bytes, "f", options, bytes.size() % 11 < 3).data);
    requireSound(project);
}

void fuzzWorkbook(const QByteArray& bytes) {
    // The parts are parted by NUL bytes, since hardly any change to a zip leaves it whole.
    const QByteArrayList parts = bytes.split('\0');
    const QByteArray links =
        R"(<r><l Id="1" Type="worksheet" Target="sheet.xml"/><l Type="sharedStrings" Target="strings.xml"/><l Type="styles" Target="styles.xml"/></r>)";
    Account account;
    fuzzData(sheetAsCsv(
        makeZip({{"xl/sheet.xml", parts[0], false},
                 {"xl/strings.xml", parts.value(1, "<a/>"), false},
                 {"xl/styles.xml", parts.value(2, "<a/>"), false},
                 {"xl/workbook.xml", parts.value(3, R"(<b><sheet name="a" id="1"/></b>)"), false},
                 {"xl/_rels/workbook.xml.rels", links, false}}),
        {}, account));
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
    static const auto parser =
        std::map<QByteArray, void (*)(const QByteArray&)>{
            {"notation", fuzzNotation}, {"import", fuzzImport},    {"design", fuzzDesign},
            {"data", fuzzData},         {"maze", fuzzMaze},        {"project", fuzzProject},
            {"markup", fuzzMarkup},     {"workbook", fuzzWorkbook}}
            .at(qgetenv("CUEBOOK_FUZZ"));
    try {
        parser(QByteArrayView(data, static_cast<qsizetype>(size)).toByteArray());
    } catch (const InputError&) {
        return 0;
    }
    return 0;
}
