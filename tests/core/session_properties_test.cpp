// What must hold for every rule, where sessions are planned and where they are replayed from logs.

#include "core/protocol/design/editing.h"
#include "core/protocol/schedule/schedule.h"
#include "tests/support/importing.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"

namespace cuebook {

class SessionPropertiesTest : public QObject {
    Q_OBJECT

    struct Row {
        int session = 1;
        Micros onset = 0;
        Micros duration = 0;
        QString name;
        double magnitude = 1;
    };

    static Quantity oneOf(std::initializer_list<double> seconds) {
        Quantity list{.shape = Quantity::Shape::List};
        for (const double each : seconds)
            list.choices.push_back({static_cast<double>(toMicros(each))});
        return list;
    }

    /// Trace conditioning with omissions, an unrewarded cue and free rewards, in trials of 8 s.
    static Project design(bool jittered, std::uint64_t seed) {
        Draft draft("3*(rand/10A~2s+70%/4B-)", {}, {});
        Protocol& protocol = draft.protocol();
        protocol.seed = seed;
        protocol.usualLength = 8 * oneSecond;
        draft.stimulus("A").usual = draft.stimulus("B").usual = Draft::timing(1, 1);
        draft.stimulus("US").usual = Draft::timing(4, 0);
        if (jittered)
            draft.stimulus("A").usual.onset = oneOf({1, 1.5, 2.3});
        draft.cell(0, 0).interval = oneOf({6, 9.3, 20});
        draft.cell(0, 0).background = {draft.stimulus("US").id, 0.03};
        return draft.finish().project;
    }

    static std::vector<Row> logOf(const Protocol& protocol) {
        const GroupPlan plan(protocol, 0);
        Schedule schedule;
        schedule.draw(plan, 0);
        std::vector<Row> rows;
        for (const ScheduledSession& session : schedule.sessions()) {
            for (const ScheduledTrial& trial : schedule.trialsOf(session)) {
                rows.push_back({session.number, trial.start, 0, "start"});
                for (const ScheduledEvent& event : schedule.eventsOf(trial))
                    if (event.delivered)
                        rows.push_back({session.number, trial.start + event.onset, event.duration,
                                        protocol.stimuli[event.stimulus].symbol});
            }
            const ScheduledTrial& last = schedule.trialsOf(session).back();
            rows.push_back({session.number, last.start + last.length + last.interval, 0, "end"});
        }
        return rows;
    }

    /// With a marker, the trials are cut at their starts, and otherwise at their cues.
    static Protocol replay(const std::vector<std::vector<Row>>& subjects, bool atMarker,
                           double window = 0) {
        QString text = "subject,session,onset,duration,stimulus,magnitude\n";
        for (std::size_t subject = 0; subject < subjects.size(); ++subject)
            for (const Row& row : subjects[subject])
                text += fill("%1,%2,%3,%4,%5,%6\n", subject + 1, row.session, toSeconds(row.onset),
                             toSeconds(row.duration), row.name, row.magnitude);
        return importProtocol(text.toUtf8(), "log",
                              {.format = ImportFormat::SessionTable,
                               .stimuli = {{"A", StimulusKind::Cue, "A"},
                                           {"US", StimulusKind::Outcome, "US"},
                                           {"B", StimulusKind::Cue, "B"}},
                               .cutAt = atMarker ? QStringList{"start"} : QStringList{"A", "B"},
                               .lead = atMarker ? 0 : oneSecond,
                               .window = toMicros(window > 0 ? window
                                                  : atMarker ? 8
                                                             : 7)});
    }

    static GroupResults run(const Protocol& protocol, const Rule& rule, double memory = 0) {
        Project project{.protocol = protocol};
        if (Model& model = addModel(project, rule); memory > 0 && model.values.contains("memory"))
            model.values["memory"] = memory;
        return resultsOf(project, 0, {.subject = 1})->groups[0];
    }

    /// Of the trials from `first` up to `end`, counted from 0.
    static void compare(const GroupResults& a, const GroupResults& b, std::size_t first,
                        std::size_t end, const QString& what) {
        const auto same = [](double x, double y) {
            return std::abs(x - y) < 1e-9 || (std::isnan(x) && std::isnan(y));
        };
        QVERIFY2(first + 5 < end && end <= std::min(a.trials.rows(), b.trials.rows()),
                 qPrintable(what));
        for (std::size_t row = first; row < end; ++row) {
            const QString place = fill("%1, trial %2: ", what, row + 1);
            for (const char* measure :
                 {"prediction", "outcome", "cue_error", "outcome_error", "response"})
                QVERIFY2(same(a.trials[measure][row], b.trials[measure][row]),
                         qPrintable(place + measure));
            for (const char* measure : {"value", "error"})
                QVERIFY2(std::ranges::equal(traceOf(a, static_cast<int>(row) + 1, measure),
                                            traceOf(b, static_cast<int>(row) + 1, measure), same),
                         qPrintable(place + measure));
        }
    }

    static void listRules() {
        QTest::addColumn<QString>("id");
        for (const Rule& rule : allRules())
            QTest::newRow(qPrintable(rule.id)) << rule.id;
    }

private Q_SLOTS:
    void noLookAhead_data() { listRules(); }
    void noLookAhead() {
        QFETCH(QString, id);
        const std::vector<Row> whole = logOf(design(false, 3).protocol);
        // The first session gives what a model knows beforehand, so the change is in the second.
        std::size_t kept = 0;
        for (int starts = 0; whole[kept].name != u"start" || ++starts < 22;)
            ++kept;
        std::vector<Row> changed = whole;
        for (Row& row : std::span(changed).subspan(kept))
            row.onset += row.name == u"US" ? oneSecond : 0;
        const GroupResults expected = run(replay({whole}, false), requireRule(id));
        compare(expected, run(replay({changed}, false), requireRule(id)), 0, 21, "changed");
        changed.resize(kept);
        compare(expected, run(replay({changed}, false), requireRule(id)), 0, 21, "cut short");
    }

    void alone_data() { listRules(); }
    void alone() {
        QFETCH(QString, id);
        const std::vector<Row> own = logOf(design(false, 4).protocol);
        std::vector<Row> other = logOf(design(false, 5).protocol);
        for (Row& row : other) {
            row.onset += row.name == u"US" ? 2 * oneSecond : 0;
            row.magnitude = row.name == u"US" ? 0.5 : 1;
        }
        compare(run(replay({own}, false), requireRule(id)),
                run(replay({own, other}, false), requireRule(id)), 0, 42, "beside another");
    }

    void sameEventsSameNumbers_data() { listRules(); }
    void sameEventsSameNumbers() {
        QFETCH(QString, id);
        for (const bool atMarker : {false, true}) {
            for (const std::uint64_t seed : {1, 2}) {
                const Protocol planned = design(atMarker, seed).protocol;
                const double memory = atMarker ? 3 : 0;
                const GroupResults expected = run(planned, requireRule(id), memory);
                // Until a first outcome has come, a log cannot say when one is due.
                const auto outcomes = expected.trials["outcome"];
                compare(expected, run(replay({logOf(planned)}, atMarker), requireRule(id), memory),
                        std::ranges::find(outcomes, 1.0) - outcomes.begin(), 42,
                        atMarker ? "cut at a marker" : "cut at the cue");
            }
        }
    }

    /// With a delay line that `memory` ends, a window only decides what is reported. Windows of 30
    /// s overlap one another, and a lead of 1 s puts lines and outcomes across the pieces' edges.
    void overlappingWindowsChangeNoValue_data() { listRules(); }
    void overlappingWindowsChangeNoValue() {
        QFETCH(QString, id);
        const Rule& rule = requireRule(id);
        if (!rule.isRealTime() || id == u"mc" || id == u"anccr" || id == u"td-belief")
            QSKIP("For this rule the trial is a unit of learning, or of what it is told.");
        std::vector<Row> rows;
        for (Micros trial = 0; trial < 40; ++trial) {
            rows.push_back({1, 3 * trial * oneSecond, 4 * oneSecond, trial % 2 == 0 ? "A" : "B"});
            rows.push_back({1, 3 * trial * oneSecond + 2'700'000, 600'000, "US"});
        }
        const GroupResults brief = run(replay({rows}, false, 6), rule, 1);
        const GroupResults lasting = run(replay({rows}, false, 30), rule, 1);
        for (int trial = 1; trial <= 40; ++trial) {
            const std::vector<double> errors = traceOf(brief, trial, "error");
            for (std::size_t k = 0; k < errors.size(); ++k)
                COMPARE_NEAR(traceOf(lasting, trial, "error")[k], errors[k], 1e-9);
        }
    }

    /// TD's kernel takes a delay line up again in each piece, and replacing traces are run step by
    /// step. On a delay line that is never revisited while its trace lasts, the two are one rule.
    void aDelayLineRunsOnThroughTheNextTrials() {
        std::vector<Row> rows;
        for (Micros trial = 0; trial < 30; ++trial) {
            rows.push_back({1, 100 * trial * oneSecond, oneSecond, "A"});
            rows.push_back({1, (100 * trial + 2) * oneSecond, oneSecond, "B"});
            rows.push_back({1, (100 * trial + 5) * oneSecond, 0, "US"});
        }
        Project project{.protocol = replay({rows}, false)};
        addModel(project, requireRule("td"));
        addModel(project, requireRule("td")).values["traces"] = "replacing";
        const GroupResults kernel = resultsOf(project, 0)->groups[0];
        compare(kernel, resultsOf(project, 1)->groups[0], 0, 60, "replacing traces");
        QVERIFY(traceOf(kernel, 59, "value")[10] >
                0.01); // A predicts a reward that B's trial holds.
    }

    void whatAModelIsGivenBeforehandIsShown() {
        Draft draft("2*(seq/10A~1s+/10A~2s+)", {}, {"td-belief", "anccr"});
        const Project project = draft.finish().project;
        // Half the rewards come at 4 s, and all that are left at 5 s.
        const std::vector<double> hazards = traceOf(resultsOf(project)->groups[0], 11, "hazard");
        QCOMPARE(hazards[39], 0.0);
        QCOMPARE(hazards[40], 0.5);
        QCOMPARE(hazards[50], 1.0);
        COMPARE_NEAR(resultsOf(project, 1)->groups[0].trials["time_constant"][0], 1.2 * (7 + 10),
                     1e-9);
    }

    void aRestEndsTracesAndCostsNoSteps() {
        const auto firstValueOfA = [](const QString& text) {
            Draft draft(text, {});
            draft.set(0, "lambda", 1.0);
            draft.set(0, "gamma", 1.0);
            return measureOf(resultsOf(draft.finish().project)->groups[0], "A?").back();
        };
        QCOMPARE(firstValueOfA("A- | + | A?"), 0.1); // A whole trace, times alpha.
        QCOMPARE(firstValueOfA("A- | wait 400d / + | A?"), 0.0);
    }
};

CUEBOOK_SUITE(SessionPropertiesTest)

} // namespace cuebook

#include "session_properties_test.moc"
