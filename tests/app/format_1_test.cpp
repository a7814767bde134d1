// The projects that Cuebook 0.1.0 saved, against the tables that it exported from them.

#include "core/api/analyses.h"
#include "core/api/files.h"
#include "core/api/tables.h"
#include "core/api/verify.h"
#include "core/base/delimited.h"
#include "core/project/kept_runs.h"
#include "core/storage/project_file.h"
#include "tests/support/process.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"

#include <QRegularExpression>
#include <QTemporaryDir>
#include <QXmlStreamReader>

namespace cuebook {

class Format1Test : public QObject {
    Q_OBJECT

    static QString corpus(const QString& name) { return dataPath("format-1/" + name); }

    static QByteArray csvOf(const Sheet& sheet) {
        QByteArray bytes;
        writeCsv(sheet.produce, [&](std::string_view piece) { bytes += QByteArrayView(piece); });
        return bytes;
    }

    /// The texts of a project's XML, in order, by their path.
    static std::map<QString, QStringList> textsIn(const QByteArray& file) {
        std::map<QString, QStringList> texts;
        QXmlStreamReader xml(ZipReader(file).read("project.xml"));
        QStringList path;
        while (!xml.atEnd()) {
            if (xml.readNext() == QXmlStreamReader::StartElement)
                path << xml.name().toString();
            else if (xml.isEndElement())
                path.removeLast();
            else if (xml.isCharacters() && !xml.isWhitespace())
                texts[path.join(u'/')] << xml.text().toString();
        }
        return texts;
    }

    /// Whether a revision since format 1 may have changed this column of the model.
    static bool isRevised(const Project& project, const QString& model, Output::Per per,
                          const QString& column) {
        for (const Model* each : everyModel(project)) {
            Provenance then = currentProvenance(each->rule);
            for (Revision& revision : then.revisions)
                revision.number = 1;
            if (modelKey(project, *each) == model)
                return then.isRevised(each->rule, per, column);
        }
        return false;
    }

    /// Each frozen cell must be in `now`, under the same heading, unless `excused(model, column)`.
    static void
    compareTables(const QString& name, const QByteArray& now, double tolerance,
                  const std::function<bool(const QString&, const QString&)>& excused = {}) {
        const std::vector<TextRow> frozen = splitRows(contentsOf(corpus(name)), ',');
        const std::vector<TextRow> rows = splitRows(now, ',');
        QVERIFY2(rows.size() == frozen.size(), qPrintable(name));
        for (qsizetype column = 0; column < frozen[0].cells.size(); ++column) {
            const QString& heading = frozen[0].cells[column];
            const qsizetype place = rows[0].cells.indexOf(heading);
            QVERIFY2(place >= 0, qPrintable(fill("%1 lacks %2", name, heading)));
            for (std::size_t row = 1; row < frozen.size(); ++row) {
                const QString& then = frozen[row].cells[column];
                const QString& cell = rows[row].cells[place];
                const double gap = std::abs(parseNumber(then).value_or(missing) -
                                            parseNumber(cell).value_or(missing));
                if (then != cell &&
                    !(gap <= tolerance * std::max(1.0, std::abs(then.toDouble()))) &&
                    !(excused && excused(frozen[row].cells[0], heading)))
                    QFAIL(qPrintable(
                        fill("%1, line %2, %3 is %4, not %5", name, row + 1, heading, cell, then)));
            }
        }
    }

    /// What a file stores must come out digit for digit, whatever has been revised.
    static void compareStored(const QString& name, const Workspace& workspace) {
        const Project& project = workspace.project;
        for (const ResultTable table :
             {ResultTable::Trials, ResultTable::Steps, ResultTable::Cues}) {
            const QString ending = resultTableName(table) + ".csv";
            compareTables(name + u'.' + ending, csvOf(api::resultTable(workspace, table)), 0);
            for (int i = 0; i < std::ssize(project.keptRuns); ++i)
                compareTables(fill("%1.kept-%2.%3", name, i + 1, ending),
                              csvOf(api::keptRunTable(*project.keptRuns[i].frozen, table)), 0);
        }
        for (int i = 0; i < std::ssize(project.analyses); ++i)
            if (const QString frozen = fill("%1.analysis-%2.csv", name, i + 1);
                QFile::exists(corpus(frozen)))
                compareTables(frozen, csvOf(api::analysisTable(project, project.analyses[i])), 0);
    }

    static void compareCommands(const QString& name, const Project& project,
                                const QString& folder) {
        int compared = 0;
        for (const QString& line : QString(contentsOf(corpus("commands.txt"))).split(u'\n')) {
            if (!line.startsWith(name + u'.'))
                continue;
            const Finished finished = runCuebook(line.split(u' ').mid(1), folder);
            QVERIFY2(finished.status == 0, qPrintable(line + finished.err));
            const Output::Per per = line.endsWith("steps") ? Output::Step
                                    : line.endsWith("cues") || line.endsWith("compounds")
                                        ? Output::Cue
                                        : Output::Trial;
            compareTables(line.section(u' ', 0, 0), finished.out, 1e-12,
                          [&](const QString& model, const QString& column) {
                              return !line.contains(" schedule ") &&
                                     isRevised(project, model, per, column);
                          });
            ++compared;
        }
        QVERIFY(compared >= 4);
    }

    static void listProjects() {
        QTest::addColumn<QString>("name");
        for (const char* name : {"fields", "fits", "applied-fit", "log", "rules"})
            QTest::newRow(name) << name;
    }

private Q_SLOTS:
    void givesItsFrozenTablesBeforeAndAfterSaving_data() { listProjects(); }
    void givesItsFrozenTablesBeforeAndAfterSaving() {
        QFETCH(QString, name);
        const StoredProject first = decodeProject(contentsOf(corpus(name + ".cuebook")), name);
        QCOMPARE(first.damage, "");
        compareStored(name, first.workspace);
        compareCommands(name, first.workspace.project, corpus({}));

        const QTemporaryDir folder;
        const QString path = folder.filePath(name + ".cuebook");
        api::save(path, first.workspace);
        VERIFY_CONTAINS(ZipReader(contentsOf(path)).read("manifest.json"), R"("format": 2)");
        const StoredProject second = decodeProject(contentsOf(path), name);
        QVERIFY(second.workspace.project == first.workspace.project);
        QVERIFY(second.workspace.view == first.workspace.view);
        QCOMPARE(second.workspace.results.all.size(), first.workspace.results.all.size());
        compareStored(name, second.workspace);
        compareCommands(name, second.workspace.project, folder.path());
        QCOMPARE(api::verify(path).differences, QStringList());
    }

    /// The two documents are read as plain XML, so a field that the reader drops shows here.
    void losesNoField_data() {
        listProjects();
        QTest::newRow("the first sample") << "../format-1";
    }
    void losesNoField() {
        QFETCH(QString, name);
        const QByteArray file = contentsOf(corpus(name + ".cuebook"));
        const Workspace opened = decodeProject(file, name).workspace;
        auto now = textsIn(encodeProject(opened));
        for (const auto& [path, texts] : textsIn(file)) {
            if (path.endsWith("observations/rows") || path.endsWith("/digest") ||
                path.endsWith("parameters/count"))
                continue;
            // Logs are recorded sessions now, whose trials the frozen schedules check.
            if (path.contains(QRegularExpression("/(reported_as|own_interval|own_background)")) ||
                (hasRecordedSubjects(opened.project.protocol) &&
                 path.contains(
                     QRegularExpression("protocol/(last_id|trial_types/|groups/item/cells/)"))))
                continue;
            // A setting that its chart's kind ignored is cleared, or it would now take effect. The
            // frozen source data check the charts that heeded theirs.
            const bool mayBeCleared =
                path.contains(QRegularExpression("chart/(trial_type|phase|align_on|with_return)$"));
            for (qsizetype i = 0; mayBeCleared && i < texts.size(); ++i)
                now[path][i] = now[path].at(i) == u"0" ? texts[i] : now[path][i];
            // A rule may have gained parameters, so the old texts need only be among the new.
            auto next = now[path].cbegin();
            for (const QString& text : texts) {
                next = std::find(next, now[path].cend(), text);
                QVERIFY2(next++ != now[path].cend(), qPrintable(path + ": " + text));
            }
            QVERIFY2(path.contains("/parameters/") || now[path] == texts, qPrintable(path));
        }
    }

    void keepsItsObservations() {
        const Project project = api::open(corpus("fields.cuebook")).workspace.project;
        const std::vector<Observation> typed{
            {.number = 1, .time = 500'000, .value = 0.1, .line = 2},
            {.subject = 1,
             .group = 2,
             .type = 1,
             .number = 2,
             .time = 1'000'000,
             .value = -3,
             .line = 4}};
        QVERIFY(*project.data.at(0).observations.all == typed);
    }

    void keepsItsFitsCurrentUnlessTheyUsedWhatWasRevised() {
        const Project applied = api::open(corpus("applied-fit.cuebook")).workspace.project;
        QCOMPARE(api::whyOutdated(applied, applied.analyses.at(0)), "");

        Project project = api::open(corpus("fits.cuebook")).workspace.project;
        for (const int i : {0, 1, 2, 3, 4}) {
            Analysis& analysis = project.analyses.at(i);
            QCOMPARE(analysis.provenance.version, "0.1.0");
            QVERIFY(analysis.provenance.revisions.size() == 6); // Three rules, with a measure each.
            analysis.provenance.revisions.clear();
            QCOMPARE(api::whyOutdated(project, analysis).isEmpty(), analysis.name != u"Outdated");
        }
        project.protocol.seed += 1;
        VERIFY_CONTAINS(api::whyOutdated(project, project.analyses.at(1)),
                        "the project has changed");
    }
};

CUEBOOK_SUITE(Format1Test)

} // namespace cuebook

#include "format_1_test.moc"
