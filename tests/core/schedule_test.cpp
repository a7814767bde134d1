#include "core/protocol/design/checks.h"
#include "core/protocol/design/editing.h"
#include "core/protocol/schedule/schedule.h"
#include "core/simulation/subject_batches.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"

#include <tbb/global_control.h>

#include <numbers>
#include <set>
#include <thread>

namespace cuebook {

class ScheduleTest : public QObject {
    Q_OBJECT

    /// The first letter of each trial's type.
    static QString orderOf(Draft& draft, int subject = 0) {
        const GroupPlan plan(draft.protocol(), 0);
        Schedule schedule;
        schedule.draw(plan, subject);
        QString order;
        for (const ScheduledTrial& trial : schedule.trials())
            order += plan.kinds[trial.kind].label[0];
        return order;
    }

    static QString firstError(Draft& draft) {
        for (const Problem& problem : checkProtocol(draft.protocol()))
            if (problem.isError())
                return problem.message;
        return {};
    }

private Q_SLOTS:
    void aCancelledTaskDoesNotCutItsSiblingsLoopsShort() {
        std::atomic<int> done = 0;
        const auto work = [&](int task) {
            if (task == 0)
                throw Progress::Cancelled();
            inParallel(100, [&](int) { ++done; });
        };
        QVERIFY_THROWS_EXCEPTION(Progress::Cancelled, inParallel(4, work));
        QCOMPARE(done.load(), 300);
    }

    void theGeneratorIsSplitMix64() {
        // The reference implementation's first outputs from a state of 0.
        Random random(0);
        QCOMPARE(random.bits(), 0xE220A8397B1DCDAFU);
        QCOMPARE(random.bits(), 0x6E789E6AA1B965F4U);
    }

    void aSeedGivesTheSameScheduleForEver() {
        // Worked out apart from the product, from the method in docs/protocols.md.
        Draft draft("rand / 6A+ / 6B-", {});
        QCOMPARE(orderOf(draft, 0), "ABAABAABBABB");
        QCOMPARE(orderOf(draft, 1), "ABBBBBAABAAA");
    }

    void timesRoundHalvesUp() {
        QCOMPARE(stepOf(250'000, 100'000), 3);
        QCOMPARE(stepOf(249'999, 100'000), 2);
        QCOMPARE(stepOf(4, 3), 1);
        QCOMPARE(stepOf(5, 3), 2);
        QCOMPARE(stepsOf(300'000, 0, 100'000).size(), 1);
    }

    void interleavingSpacesEachTypeEvenly() {
        Draft even("3A+ / 3B- | 4A+ / 2B- | 3A+ / B- | seq / 2A+ / 2B-", {});
        QCOMPARE(orderOf(even), "ABABAB"
                                "ABAABA"
                                "AABA"
                                "AABB");
    }

    void everyShuffleIsEquallyLikely() {
        Draft draft("rand / A+ / B+ / C+", {});
        std::map<QString, int> counts;
        for (int subject = 0; subject < 6000; ++subject)
            ++counts[orderOf(draft, subject)];
        QCOMPARE(counts.size(), 6U);
        for (const auto& [order, count] : counts)
            COMPARE_NEAR(count, 1000, 4 * std::sqrt(6000 * 5.0 / 36));
    }

    void blocksAndLongestRunsHold() {
        for (const char* design :
             {"blocks / 20A+ / 10B- / 10C-", "rand / 20A+ / 10B-", "blocks / 20A+ / 10B-"}) {
            Draft draft(design, {});
            draft.cell(0, 0).longestRun = 2;
            QCOMPARE(firstError(draft), "");
            std::set<QString> seen;
            for (int subject = 0; subject < 200; ++subject) {
                const QString order = *seen.insert(orderOf(draft, subject)).first;
                QVERIFY2(!order.contains("AAA") && !order.contains("BBB") &&
                             order.count(u'A') == 20,
                         qPrintable(order));
                const qsizetype block = order.size() / 10;
                for (qsizetype first = 0; design[0] == 'b' && first < order.size(); first += block)
                    QCOMPARE(order.mid(first, block).count(u'A'), 2);
            }
            QVERIFY(seen.size() > 5);
        }
        Draft impossible("rand / 10A+ / 2B-", {});
        impossible.cell(0, 0).longestRun = 3;
        VERIFY_CONTAINS(firstError(impossible), "longest run of 3");
    }

    void quantitiesHaveTheirStatedMeans() {
        using Shape = Quantity::Shape;
        const std::vector<std::pair<Quantity, double>> cases{
            {Quantity::uniform(1, 3), 2},
            {{Shape::Normal, 0, 1, 0, 9}, std::sqrt(2 / std::numbers::pi)}, // Half of a normal.
            {{Shape::Exponential, 3, 0, 1, 5}, 3 - 4 * std::exp(-2) / (1 - std::exp(-2))},
            {{.shape = Shape::List, .choices = {{1, 3}, {5, 1}}}, 2}};
        for (const auto& [quantity, mean] : cases) {
            Random random(7);
            double sum = 0;
            for (int i = 0; i < 100'000; ++i) {
                const double drawn = quantity.draw(random);
                QVERIFY(drawn >= quantity.least() && drawn <= quantity.most());
                sum += drawn;
            }
            COMPARE_NEAR(sum / 100'000, mean, 0.02);
        }
    }

    void anAnchoredEventFollowsOnEveryTrial() {
        Draft draft("200A+50%", {});
        draft.stimulus("A").usual = {Quantity::uniform(0, oneSecond),
                                     Quantity::uniform(oneSecond, 2 * oneSecond)};
        draft.event("A+50%", "US").ownTiming =
            Timing{Quantity::fixed(250'000), {}, draft.event("A+50%", "A").id, Edge::Offset};
        Schedule schedule;
        schedule.draw(GroupPlan(draft.protocol(), 0), 0);
        int delivered = 0;
        for (const ScheduledTrial& trial : schedule.trials()) {
            const auto events = schedule.eventsOf(trial);
            QCOMPARE(events[1].onset, events[0].onset + events[0].duration + 250'000);
            delivered += events[1].delivered ? 1 : 0;
        }
        COMPARE_NEAR(delivered, 100, 4 * std::sqrt(50));
        QCOMPARE(schedule.trials().back().start, 199 * 15 * oneSecond);
    }

    void backgroundOutcomesComeAtTheirRate() {
        for (const bool throughout : {false, true}) {
            Draft draft("2000A+", {});
            draft.cell(0, 0).background = {draft.stimulus("US").id, 0.3, 1, throughout};
            Schedule schedule;
            schedule.draw(GroupPlan(draft.protocol(), 0), 0);
            std::array<int, 2> counts{};
            for (const ScheduledTrial& trial : schedule.trials())
                for (const ScheduledEvent& event : schedule.eventsOf(trial))
                    counts.at(event.onset < 5 * oneSecond ? 0 : 1) += event.background ? 1 : 0;
            COMPARE_NEAR(counts[0], throughout ? 3000 : 0, throughout ? 4 * std::sqrt(3000) : 0);
            COMPARE_NEAR(counts[1], 6000, 4 * std::sqrt(6000));
        }
    }

    void faultyEventsAreNamed() {
        const auto errorWith = [](const Timing& timing) {
            Draft draft("A+", {});
            draft.stimulus("US").usual = timing;
            return firstError(draft);
        };
        QCOMPARE(errorWith(Draft::timing(4.9, 0.1)), "");
        VERIFY_CONTAINS(errorWith(Draft::timing(5, 0)), "US in trial type A+ reaches 5 s");
        VERIFY_CONTAINS(errorWith({Quantity::uniform(4e6, 6e6), {}}), "reaches 6 s");
        VERIFY_CONTAINS(errorWith({Quantity::uniform(3e6, 2e6), {}}), "lower bound above");

        Draft twice("A>A+", {});
        twice.stimulus("A").usual.onset = Quantity::uniform(0, oneSecond);
        QCOMPARE(firstError(twice), ""); // The second follows the first, wherever that falls.
        twice.type("A>A+").events[1].ownTiming = Draft::timing(2.5, 1);
        VERIFY_CONTAINS(firstError(twice), "Two events of A in trial type A>A+ overlap");
    }

    void subjectsAreAveragedByOccurrence() {
        Draft draft("rand / 10A+ / 10B++ | A?", {}, {"rw"});
        draft.protocol().subjects = 30;
        const GroupResults results = resultsOf(draft.finish().project)->groups[0];
        // A and B never meet, so whatever the order, each has the plain curve and no spread.
        for (int n = 0; n < 10; ++n) {
            COMPARE_NEAR(measureOf(results, "B++")[n], 2 * (1 - std::pow(0.8, n)), 1e-14);
            QCOMPARE(measureOf(results, "B++", "prediction_sem")[n], 0.0);
            QVERIFY(std::isnan(measureOf(results, "B++", "trial")[n]));
        }
        QCOMPARE(measureOf(results, "A?", "trial"), std::vector{21.0});
        QCOMPARE(measureOf(results, "A?", "n"), std::vector{30.0});
    }

    void theMeanIsThatOfTheSingleSubjects() {
        Draft draft("20A+50%", {});
        draft.protocol().subjects = 12;
        const Project project = draft.finish().project;
        double sum = 0;
        double squares = 0;
        for (int subject = 1; subject <= 12; ++subject) {
            const double value =
                traceOf(resultsOf(project, 0, {.subject = subject})->groups[0], 0, "value")[25];
            sum += value;
            squares += value * value;
        }
        const GroupResults mean = resultsOf(project)->groups[0];
        COMPARE_NEAR(traceOf(mean, 0, "value")[25], sum / 12, 1e-14);
        COMPARE_NEAR(traceOf(mean, 0, "value_sem")[25],
                     std::sqrt((squares - sum * sum / 12) / 11 / 12), 1e-12);
    }

    void threadsChangeNoBit() {
        Draft draft("rand / 30A+50% / 30AB- ; 40B+30%", {});
        draft.protocol().subjects = 300;
        const Project project = draft.finish().project;
        const SharedResults many = resultsOf(project);
        const tbb::global_control one(tbb::global_control::max_allowed_parallelism, 1);
        QVERIFY(sameNumbers(*many, *resultsOf(project)));
    }

    void aRunInFlightCanBeCancelled() {
        Draft draft("rand / 500A+ / 500B-", {});
        draft.protocol().subjects = 1'000'000; // Minutes of work.
        Progress progress;
        const std::jthread canceller([&] {
            while (progress.share() == 0)
                std::this_thread::yield();
            progress.cancel();
        });
        QVERIFY(!simulate(planRuns(draft.finish().project, Recording()).runs, progress));
        QVERIFY(progress.share() < 0.5);
    }
};

CUEBOOK_SUITE(ScheduleTest)

} // namespace cuebook

#include "schedule_test.moc"
