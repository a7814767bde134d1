#include "core/api/files.h"
#include "core/base/zip.h"
#include "core/import/data/data_table.h"
#include "core/maze/agent.h"
#include "core/project/digest.h"
#include "core/project/kept_runs.h"
#include "core/protocol/design/editing.h"
#include "core/storage/project_file.h"
#include "core/storage/project_xml.h"
#include "core/storage/stored_data.h"
#include "tests/support/dice.h"
#include "tests/support/process.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"
#include <QTemporaryDir>

#include <sys/resource.h>
#ifdef __SANITIZE_ADDRESS__
#include <QRegularExpression>
#include <sanitizer/lsan_interface.h>
#endif

namespace cuebook {

class ProjectFileTest : public QObject {
    Q_OBJECT

    /// Uses every field of the format.
    static Workspace everything() {
        using Shape = Quantity::Shape;
        Draft draft("One: rand / 3A+50% / 2A>B- | B? ; Two: blocks / 2A+50% / 2B++", {"Training"},
                    {"td", "rw", "mc"});
        draft.project().title = awkwardName;
        draft.project().note =
            QString(" two\nlines, 100%41 </note> &amp;\t\r\x01") + QChar(0) + "end ";
        Protocol& protocol = draft.protocol();
        protocol.subjects = 3;
        protocol.largestOutcome = -2.5;
        protocol.seed = 999'999'999'999'999;
        setTimeStep(draft.project(), 500'000);
        draft.describe({{"A", "=tone"}});
        draft.stimulus("US").usual.onset = {Shape::Normal, 3e6, 2e5, 2.5e6, 3.5e6};
        draft.event("A+50%", "US").magnitude = {.shape = Shape::List,
                                                .choices = {{0.1 + 0.2, 2}, {5e-324, 1}}};
        addStimulus(protocol, StimulusKind::Stimulation, "L").replacesError = true;
        Cell& cell = draft.cell(1, 0);
        cell.context = addStimulus(protocol, StimulusKind::Context).id;
        cell.background = {draft.stimulus("US").id, 0.125, -0.5, true};
        cell.interval = {Shape::Exponential, 4e6, 0, 1e6, 9e6};
        cell.blockSize = 2;
        cell.longestRun = 2;
        cell.sessions = 2;
        cell.restBetween = 90 * oneMinute;
        cell.restBefore = 21 * oneDay;
        cell.sessionLength = oneMinute;
        protocol.counterbalancing = {
            {{draft.stimulus("A").id, draft.stimulus("B").id}, {"=tone", awkwardName}, true}};
        draft.variant("B++", "spare");
        draft.set(0, "features", "microstimulus");
        draft.project().models[1].name = "Mine";
        draft.project().models[2].enabled = false;
        setOverride(draft.project().models[1],
                    {"alpha", 1.0 / 3, draft.stimulus("A").id, draft.group(0),
                     protocol.phases[0].id, draft.type("A+50%").id});
        Panel& panel = draft.panel({ChartKind::Error,
                                    draft.model(0),
                                    draft.group(1),
                                    2,
                                    3,
                                    TrialChoice::EachType,
                                    draft.type("B++").id,
                                    protocol.phases[0].id,
                                    {"response", "outcome"},
                                    true,
                                    draft.stimulus("US").id},
                                   "*V*_{1}");
        panel.columnSpan = 2;
        panel.rowSpan = 3;
        panel.x = {"", -1.5, 2, false};
        panel.y.log = true;
        panel.colourBar.high = 4;
        panel.legend = LegendPlace::OnLines;
        panel.series = {{"key", "label", 0x123456, Dash::Dotted, Marker::Diamond, true}};
        panel.annotations = {{Annotation::Kind::VerticalLine, 1, 2, "here"}};
        Figure& figure = draft.figure();
        figure.height = 99.5;
        figure.shareX = figure.shareLegend = true;
        figure.style = {8.5, 0.75, Lettering::Upper, true, true};
        draft.view().group = draft.group(1);
        draft.view().trial = 2;
        draft.view().panes[3] = {{.kind = ChartKind::TestBars, .summary = TrialSummary::Last},
                                 GroupsShown::SideBySide,
                                 true};
        addNotebookAndMaze(draft);
        return withResults(draft.finish());
    }

    static void addNotebookAndMaze(Draft& draft) {
        Project& project = draft.project();
        const KeptRunId kept =
            keepRun(project, withResults({project}).results, "2027-01-02T10:00:00+01:00").id;
        draft.note({"# Title", awkwardName});
        draft.chart(
            {.withReturn = true, .varied = {{"lambda", draft.stimulus("US").id, 0.25, 0.5, 3}}});
        draft.chart({.kept = kept, .keptOnly = true});
        draft.pin(1, "alpha", "Rate");
        draft.pin(Control::Target::Probability, "A+50%", "US", 0.25, 0.75);
        draft.add(NotebookCell::Kind::Player).byStep = true;
        draft.add(NotebookCell::Kind::Figure).figure = draft.figure().id;
        draft.view().overlay = kept;
        Maze& maze = addMaze(project);
        applyMazeText(maze, "S.+.E\n-#C.G\nwind: 0 1 0 0 0\nstep: -0.5");
        maze.episodes = 3;
        maze.agents = 2;
        addMazeModel(project, requireMazeRule("dyna-q"));
        DataSet& data = addData(
            project,
            readData(
                "rat,group,trial,time,observed\n=r,One,1,0.5,0.1\nq,Gone,2,1,NA\nq,Two,2,1,-3\n",
                "d", {}));
        data.scales = {{draft.model(1), Likelihood::Poisson, 2, -1}};
        const Estimate estimate{"alpha", draft.stimulus("A").id, 0.25, 0.125,
                                {},      Estimate::Flag::AtBound};
        addAnalysis(
            project,
            {.kind = Analysis::Kind::Fit,
             .free = {{draft.model(1), "alpha", estimate.stimulus, 0, 0.5}},
             .noise = {Likelihood::Poisson, 2},
             .data = data.id,
             .perSubject = true,
             .fits = {{draft.model(1), "q", {}, {}, {estimate}, data.scales[0], 2, 1.5, 2.5}},
             .digest = "abc"});
        addAnalysis(project, {.kind = Analysis::Kind::Recovery,
                              .drawsValues = true,
                              .recovered = {{draft.model(0), draft.model(1), {0.5}, {estimate}}}});
        addAnalysis(project,
                    {.sweep = {.kind = ChartKind::ParameterCurve,
                               .varied = {{"isi", {}, 1, 2, 3}, {"alpha", estimate.stimulus}}}});
    }

    static bool sameWork(const Workspace& a, const Workspace& b) {
        return a.project == b.project && a.view == b.view &&
               std::ranges::all_of(a.results.all, [&](const SharedResults& results) {
                   const SharedResults other = b.results.find(results->inputs);
                   return other && sameNumbers(*results, *other);
               });
    }

    static QByteArray zipOf(const QByteArray& xml,
                            const QByteArray& manifest = R"({"program": "Cuebook", "format": 2})") {
        static const std::vector<ZipEntry> observations = [] {
            std::vector<ZipEntry> entries;
            storeObservations(everything().project.data.at(0), entries);
            return entries;
        }();
        std::vector<ZipEntry> entries{
            {"manifest.json", manifest}, {"project.xml", xml}, {"results/index.json", "[]"}};
        entries.insert(entries.end(), observations.begin(), observations.end());
        return makeZip(entries);
    }

private Q_SLOTS:
    /// A count that was edited or damaged must be refused, not allocated.
    void initTestCase() {
#if !defined(__SANITIZE_ADDRESS__) && !defined(__SANITIZE_THREAD__)
        const rlimit gigabyte{1'000'000'000, 1'000'000'000};
        QCOMPARE(setrlimit(RLIMIT_DATA, &gigabyte), 0);
#endif
    }

    void randomProjectsComeBackInAnyLocale() {
        const QTemporaryDir locales;
        runProgram("localedef", {"-i", "de_DE", "-f", "UTF-8", locales.filePath("de_DE.UTF-8")});
        qputenv("LOCPATH", locales.path().toUtf8());
        const std::locale german = [] {
#ifdef __SANITIZE_ADDRESS__
            const __lsan::ScopedDisabler glibcLeaksItsCopyOfLocpath;
#endif
            return std::locale("de_DE.UTF-8");
        }();
        const auto restore = qScopeGuard([] { std::locale::global(std::locale::classic()); });
        Dice dice(2);
        for (int i = 0; i < 100; ++i) {
            Workspace saved = dice.among(allExamples()).build();
            Project& project = saved.project;
            const auto anyNumber = [&] {
                return dice.real(-1, 1) / 3 * std::pow(10.0, dice.between(-300, 9));
            };
            project.protocol.seed = dice.between(0, 2'000'000'000);
            for (int letter = 0; letter < 20; ++letter)
                project.note +=
                    QChar(dice.oneOf({dice.between(0, 127), dice.between(128, 0xD7FF)}));
            for (TrialType& type : project.protocol.trialTypes)
                for (Event& event : type.events)
                    event.magnitude = Quantity::fixed(anyNumber());
            for (Model& model : project.models)
                model.values["alpha"] = std::abs(anyNumber());
            const QByteArray plain = encodeProject(saved);
            std::locale::global(german);
            QCOMPARE(encodeProject(saved), plain);
            QVERIFY(sameWork(saved, decodeProject(plain, "p").workspace));
            std::locale::global(std::locale::classic());
        }
    }

    void everythingComesBackWithNoRerun() {
        const Workspace saved = everything();
        const StoredProject opened = decodeProject(encodeProject(saved), "p");
        QCOMPARE(opened.damage, "");
        QCOMPARE(saved.results.all.size(), 7U);
        QVERIFY(sameNumbers(*opened.workspace.project.keptRuns[0].frozen->results.all.at(1),
                            *saved.project.keptRuns[0].frozen->results.all.at(1)));
        QVERIFY(sameWork(saved, opened.workspace));
        QVERIFY(missingRuns(planRuns(opened.workspace.project, opened.workspace.view),
                            opened.workspace.results)
                    .empty());
        QCOMPARE(encodeProject(opened.workspace), encodeProject(saved));
    }

    void outdatedResultsAreNotSaved() {
        Workspace workspace = everything();
        workspace.project.models[0].values["alpha"] = 0.01;
        workspace.project.protocol.stimuli[0].colour = 1; // This outdates nothing.
        const ResultSet stored = decodeProject(encodeProject(workspace), "p").workspace.results;
        QStringList rules;
        for (const SharedResults& results : stored.all)
            rules << results->inputs.model.rule;
        QCOMPARE(rules, (QStringList{"rw", "rw", "sarsa", "dyna-q"}));
    }

    void damageIsRefusedOrHarmless() {
        const Workspace saved = withResults({Draft("3A+", {}, {"rw"}).finish().project});
        const QByteArray bytes = encodeProject(saved);
        for (qsizetype length = 0; length < bytes.size(); ++length)
            VERIFY_CONTAINS(errorFrom([&] { decodeProject(bytes.left(length), "p"); }),
                            "Cannot open p: ");
        Dice dice(1);
        int recomputed = 0;
        for (int i = 0; i < 10'000; ++i) {
            QByteArray damaged = bytes;
            char& byte = dice.among(damaged);
            byte = static_cast<char>(byte ^ (1 << dice.between(0, 7)));
            StoredProject opened;
            if (errorFrom([&] { opened = decodeProject(damaged, "p"); }) != u"no error")
                continue;
            QVERIFY(sameWork(opened.workspace, saved));
            QCOMPARE(opened.damage.isEmpty(), !opened.workspace.results.all.empty());
            recomputed += opened.damage.isEmpty() ? 0 : 1;
        }
        QVERIFY(recomputed > 0);
    }

    void anEditedDocumentNeverCrashes() {
        const Workspace saved = everything();
        const QString xml = toXml(saved.project, saved.view);
        static const QRegularExpression number(">(-?[0-9.]+)<");
        int refused = 0;
        for (const QRegularExpressionMatch& match : number.globalMatch(xml)) {
            for (const char* other : {"-1", "0", "2000000000"}) {
                const QByteArray edited =
                    QString(xml)
                        .replace(match.capturedStart(1), match.capturedLength(1), other)
                        .toUtf8();
                const QString error = errorFrom([&] {
                    const Workspace opened = decodeProject(zipOf(edited), "p").workspace;
                    const RunPlan plan = planRuns(opened.project, opened.view);
                    Progress progress;
                    if (workloadOf(plan.runs).seconds < 0.01)
                        completeRuns(plan, {}, progress);
                });
                refused += error.startsWith("Cannot open p: ") ? 1 : 0;
            }
        }
        QVERIFY(refused > 100);
    }

    void anElementWithTheWrongNameIsDamage() {
        const Workspace saved = everything();
        const QByteArray xml = toXml(saved.project, saved.view);
        const auto errorWith = [&](const QByteArray& part, const QByteArray& other) {
            return errorFrom(
                [&] { decodeProject(zipOf(QByteArray(xml).replace(part, other)), "p"); });
        };
        QCOMPARE(errorWith("\t", "  "), "no error");
        VERIFY_CONTAINS(errorWith("seed>", "sead>"), "at line 9, where <seed> should come");
        VERIFY_CONTAINS(errorWith("</seed>", "</seed" + QByteArray(100'000, 'x') + '>'),
                        "damaged near line 9");
        VERIFY_CONTAINS(errorWith("</cuebook>", "</cuebook><more>"), "damaged near line");
        VERIFY_CONTAINS(errorFrom([] { api::open(dataPath("faults/swapped-fields.cuebook")); }),
                        "where <subjects> should come");
    }

    /// With the gigabyte that this suite is held to.
    void whatUnpacksToTooMuchIsRefused() {
        const Workspace saved = everything();
        const QByteArray xml = toXml(saved.project, saved.view);
        const QByteArray padding(40'000'000, ' ');
        for (const QByteArray tag : {"<seed>", "</note>", "</stimuli>", "</cuebook>"})
            VERIFY_CONTAINS(errorFrom([&] {
                                decodeProject(
                                    zipOf(QByteArray(xml).insert(xml.indexOf(tag), padding)), "p");
                            }),
                            "longer than the limit of 16 MB");

        // Spread out, and in format 1, whose fits are checked against the document as a whole.
        const QByteArray earlier =
            ZipReader(contentsOf(dataPath("format-1/applied-fit.cuebook"))).read("project.xml");
        const QByteArray spread =
            QByteArray(earlier).replace("<item>", QByteArray(1'000'000, ' ') + "<item>");
        VERIFY_CONTAINS(errorFrom([&] {
                            decodeProject(zipOf(spread, R"({"program": "Cuebook", "format": 1})"),
                                          "p");
                        }),
                        "longer than the limit of 16 MB");

        ZipReader arrays(makeZip({{"a", padding}}));
        VERIFY_CONTAINS(errorFrom([&] {
                            for (int i = 0; i < 4; ++i)
                                arrays.read("a");
                        }),
                        "unpacks to 40 MB, and the limit is");
    }

    void whatCouldNotBeOpenedIsNotSaved() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("p.cuebook");
        const Workspace sound = everything();
        api::save(path, sound);
        const auto errorAfter = [&](const std::function<void(Project&)>& spoil) {
            Workspace spoiled = sound;
            spoil(spoiled.project);
            return errorFrom([&] { api::save(path, spoiled); });
        };
        VERIFY_CONTAINS(errorAfter([](Project& p) { p.models[1].values["alpha"] = missing; }),
                        "p.cuebook: the model “Mine” has a number that is infinite or missing.");
        VERIFY_CONTAINS(errorAfter([](Project& p) { p.figures[0].columns = 0; }),
                        "the figure “Figure 1” has a setting that is out of range");
        VERIFY_CONTAINS(errorAfter([](Project& p) {
                            p.protocol.trialTypes.erase(p.protocol.trialTypes.begin());
                        }),
                        "group One refers to something that is not in the project");
        VERIFY_CONTAINS(errorAfter([](Project& p) { p.pages[0].id.value = p.figures[0].id.value; }),
                        "is used twice");
        VERIFY_CONTAINS(errorAfter([](Project& p) { p.note = QString(17'000'000, u'a'); }),
                        "“aaaaaaaaaaaaaaaaaaaa”, its texts are longer than the limit");
        QVERIFY(sameWork(sound, api::open(path).workspace));
    }

    void aFitMayHoldNumbersThatAreNotFinite() {
        Workspace saved = everything();
        ModelFit& fit = saved.project.analyses[0].fits[0];
        fit.nll = std::numeric_limits<double>::infinity();
        fit.estimates[0].value = missing;
        const Project opened = decodeProject(encodeProject(saved), "p").workspace.project;
        QCOMPARE(opened.analyses[0].fits[0].nll, fit.nll);
        QVERIFY(std::isnan(opened.analyses[0].fits[0].estimates[0].value));
    }

    void aParameterThatARuleGainsOutdatesNoFit() {
        Workspace older = everything();
        older.project.models[1].values.erase("valence");
        older.project.analyses[0].digest = digestOf(older.project, older.project.analyses[0]);
        const Project opened = decodeProject(encodeProject({older.project}), "p").workspace.project;
        QVERIFY(opened.models[1].is("valence", u"auto"));
        QCOMPARE(opened.analyses[0].digest, digestOf(opened, opened.analyses[0]));
    }

    void aNewerFormatIsRefusedByName() {
        const QByteArray newer =
            zipOf("?", R"({"program": "Cuebook", "format": 99, "version": "9.1"})");
        VERIFY_CONTAINS(errorFrom([&] { decodeProject(newer, "p"); }),
                        "Cuebook 9.1 saved it in format 99");
    }

    void anUnknownRuleIsKeptAndReported() {
        Workspace saved = Draft("A+", {}, {"td", "rw", "mc"}).finish();
        saved.project.models[0].rule = "future";
        saved.project.models[1].values["novelty"] = 0.5;
        const Workspace opened = decodeProject(encodeProject(saved), "p").workspace;
        QVERIFY(opened.project == saved.project);
        const RunPlan plan = planRuns(opened.project, opened.view);
        QCOMPARE(plan.runs.size(), 1U);
        VERIFY_CONTAINS(plan.problems.at(0).message,
                        "future: this version of Cuebook does not have that rule");
        VERIFY_CONTAINS(plan.problems.at(1).message, "“novelty”");
    }
};

CUEBOOK_SUITE(ProjectFileTest)

} // namespace cuebook

#include "project_file_test.moc"
