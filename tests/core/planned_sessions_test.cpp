#include "core/protocol/counterbalancing.h"
#include "core/protocol/design/checks.h"
#include "core/protocol/design/design.h"
#include "core/protocol/schedule/schedule.h"
#include "tests/support/process.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"

namespace cuebook {

class PlannedSessionsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aCellIsShownAsItIsTyped() {
        for (const char* text :
             {"8 × (4 A+ / 4 B-)", "wait 21 d / 4 A-", "20 A- @Y", "20 A~3s+50%",
              "wait 90 min / 3 × (wait 2 h / rand / 2 A+ / (CS+)+) in 50 min @(box 2)"}) {
            const Protocol protocol = protocolFromDesign(text);
            QCOMPARE(cellText(protocol, protocol.groups[0].cells[0]), text);
        }
        QVERIFY(protocolFromDesign("8*(4A+/4B-)") == protocolFromDesign("8 × (4 A+ / 4 B−)"));
        QCOMPARE(protocolFromDesign("8(CS+/x)+").stimuli[0].symbol, "CS+/x");
    }

    void mistakesGetAHint() {
        for (const auto& [text, hint] : {std::pair("8x(4A+/4B-)", "write 8*(4A+/4B-)"),
                                         {"wait 21 / A-", "s, min, h or d"},
                                         {"A+ / wait 1d / A-", "Put | before"},
                                         {"2*(A+) / B-", "hold all of a phase's trials"},
                                         {"2*(A+", "never closed"},
                                         {"A+ @A", "A is not a context"},
                                         {"A~2s-", "leads to an outcome"},
                                         {"A+; balance AB", "no stimulus B"},
                                         {"AB+; balance AB = tone", "a stimulus for each"}})
            VERIFY_CONTAINS(errorFrom([text = text] { protocolFromDesign(text); }), hint);
    }

    void aGapLengthensEveryTrialAlike() {
        const Protocol protocol = protocolFromDesign("B- / A~3s+");
        QCOMPARE(TrialTiming(protocol, protocol.trialTypes[1]).events().back().onset.typical,
                 6 * oneSecond);
        QCOMPARE(protocol.lengthOf(protocol.trialTypes[0]), 8 * oneSecond);
    }

    void eachSessionHasAllItsTrialsAndItsLength() {
        Protocol protocol =
            protocolFromDesign("8*(rand/4A+/4B-) in 50min | A- | wait 21d / A- | B-");
        protocol.groups[0].cells[0].interval = Quantity::uniform(1e6, 9e6);
        const GroupPlan plan(protocol, 0);
        Schedule schedule;
        schedule.draw(plan, 0);
        QCOMPARE(schedule.sessions().size(), 10U);
        std::set<QString> orders;
        for (const ScheduledSession& session : std::span(schedule.sessions()).first(8)) {
            QString order;
            for (const ScheduledTrial& trial : schedule.trialsOf(session))
                order += plan.kinds[trial.kind].label[0];
            QCOMPARE(order.count(u'A'), 4);
            orders.insert(order);
            const ScheduledTrial& last = schedule.trialsOf(session).back();
            QCOMPARE(last.start + last.length + last.interval, 3000 * oneSecond);
        }
        QVERIFY(orders.size() > 4);
        QCOMPARE(schedule.sessions()[8].rest, 86'400 * oneSecond);
        QCOMPARE(schedule.sessions()[9].rest, 21 * oneDay);
        QCOMPARE(schedule.sessions()[9].trialCount, 2U);
        VERIFY_CONTAINS(
            QString(checkProtocol(protocolFromDesign("2*(20A+) in 1min")).at(0).message),
            "do not fit");
    }

    void everyRoleTakesEveryStimulusEquallyOften() {
        for (const auto& [text, needed] : {std::pair("ABCD+; balance ABCD", 4),
                                           {"ABCD+; balance* ABCD", 24},
                                           {"ABCD+; balance AB; balance CD", 4}}) {
            Protocol protocol = protocolFromDesign(text);
            std::set<QStringList> assignments;
            std::map<QString, int> ofA;
            for (int subject = 0; subject < needed; ++subject) {
                QStringList taken;
                for (const char* role : {"A", "B", "C", "D"})
                    taken << physicalName(protocol, protocol.stimulusNamed(role)->id, subject);
                ++ofA[taken[0]];
                assignments.insert(taken);
                QCOMPARE(taken.removeDuplicates(), 0);
            }
            QCOMPARE(std::ssize(assignments), needed);
            QCOMPARE(ofA["tone"], needed / protocol.counterbalancing[0].stimuli.size());
            protocol.subjects = needed + 1;
            VERIFY_CONTAINS(QString(checkProtocol(protocol).at(0).message), "needs a multiple of");
            protocol.subjects = 2 * needed;
            QVERIFY(checkProtocol(protocol).empty());
        }
    }

    void aSalienceFollowsItsPhysicalStimulus() {
        const PlainCsv table(
            runCuebook({"run", "--design", "2A+; 2B+; balance AB = tone, light", "--subjects", "2",
                        "--model", "rw", "--set", "beta=1", "--set", "alpha=0.1", "--set",
                        "alpha:tone=0.5", "--per-subject"})
                .out);
        QCOMPARE(table.columns.at("stimulus:A"),
                 (QStringList{"tone", "tone", "light", "light", "tone", "tone", "light", "light"}));
        QCOMPARE(table.numbers("prediction"),
                 (std::vector{0.0, 0.5, 0.0, 0.1, 0.0, 0.1, 0.0, 0.5}));
    }

    void curvesPoolBySessionAndByBlockAndSplitByStimulus() {
        Draft draft("2*(4A+) | B?; balance AB", {}, {"rw"});
        draft.set(0, "alpha", 0.5);
        draft.set(0, "beta", 1.0);
        draft.protocol().subjects = 2;
        setOverride(draft.project().models[0],
                    {.key = "alpha", .value = 0.0, .physical = "clicker"});
        const Project project = draft.finish().project;
        const Recording split{.summary = TrialSummary::Mean,
                              .bySession = true,
                              .splitByRole = project.protocol.stimuli[0].id};
        const SharedResults results = resultsOf(project, 0, split);
        // The predictions are 1 − 2^−n, from n = 0.
        QCOMPARE(measureOf(results->groups[0], "A+").front(), 1 - 1.875 / 4);
        QCOMPARE(measureOf(results->groups[0], "A+").back(), 1 - 1.875 / 64);
        QCOMPARE(measureOf(results->groups[1], "A+").back(), 0.0);
        const GroupResults blocks =
            resultsOf(project, 0, {.subject = 1, .summary = TrialSummary::Mean, .blockSize = 2})
                ->groups[0];
        QCOMPARE(measureOf(blocks, "A+", "pool"),
                 (std::vector{1.0, 1.0, 2.0, 2.0, 3.0, 3.0, 4.0, 4.0}));
        QCOMPARE(measureOf(blocks, "A+")[2], (0.75 + 0.875) / 2);
    }

    void theClockTableHasEveryStepOnce() {
        const QStringList input{"run", "--design", "2*(3A+) @X", "--table"};
        const PlainCsv clock(runCuebook(input + QStringList{"clock"}).out);
        const std::vector<double> steps =
            PlainCsv(runCuebook(input + QStringList{"steps"}).out).numbers("error");
        const std::vector<double> times = clock.numbers("time");
        const std::vector<double> errors = clock.numbers("error");
        QCOMPARE(times.size(), 900U);
        for (std::size_t k = 0; k < times.size(); ++k) {
            COMPARE_NEAR(times[k], 0.1 * static_cast<double>(k % 450), 1e-9);
            if (k % 150 < 50)
                COMPARE_NEAR(errors[k], steps[k / 150 * 50 + k % 150], 1e-12);
        }
    }
};

CUEBOOK_SUITE(PlannedSessionsTest)

} // namespace cuebook

#include "planned_sessions_test.moc"
