// Rules against the numbers from their authors' programs. tests/data/README.md says how each
// program's timing becomes a protocol.

#include "tests/support/process.h"
#include "tests/support/runs.h"
#include "tests/support/step_design.h"
#include "tests/support/suite.h"

namespace cuebook {

class AuthorProgramsTest : public QObject {
    Q_OBJECT

    using Events = std::vector<StepDesign::On>;

    static PlainCsv paper(const QString& name) {
        return PlainCsv(contentsOf(dataPath(fill("papers/%1.csv", name))));
    }

    static void compareAll(std::span<const double> actual, std::span<const double> expected) {
        QVERIFY(!expected.empty() && actual.size() >= expected.size());
        for (std::size_t i = 0; i < expected.size(); ++i)
            COMPARE_NEAR(actual[i], expected[i], 1e-9);
    }

    /// A table's rows as trials, with the columns that are 1 as their stimuli, and a closing probe.
    static StepDesign trialsOf(const PlainCsv& table, const QStringList& cues,
                               const QString& outcome) {
        StepDesign design(cues);
        for (std::size_t row = 0; row < table.numbers(outcome).size(); ++row) {
            Events events;
            for (const QString& cue : cues)
                if (table.numbers(cue)[row] == 1)
                    events.push_back({cue, 0, 1});
            if (table.numbers(outcome)[row] == 1)
                events.push_back({"US", 1});
            design.add(1, 2, events);
        }
        return design;
    }

    /// Sutton's groups start with 100 empty steps, and each trial ends with 100 more. After each
    /// trial, a probe of everything reads the weights.
    struct SuttonRun {
        bool context = true;
        StepDesign design{{"K", "A", "B"}};

        SuttonRun& add(int count, double steps, Events events) {
            if (context)
                events.push_back({"K"});
            for (int i = 0; i < count; ++i)
                design.add(1, steps + 100, events).add(1, 1, {{"K"}, {"A"}, {"B"}}, true);
            return *this;
        }
        static SuttonRun start(bool context = true) { return SuttonRun{context}.add(1, 0, {}); }

        std::map<QString, std::vector<double>> weights() const {
            const GroupResults results = design.run("sb1990");
            std::map<QString, std::vector<double>> found;
            for (std::size_t row = 0; row < results.cues.rows(); ++row)
                if (const auto position = static_cast<int>(results.cues["position"][row]);
                    position % 2 == 0 && position > 2)
                    found["w_" +
                          QString(results.labels[static_cast<int>(results.cues["label"][row])])
                              .replace("K", "context")]
                        .push_back(results.cues["after"][row]);
            return found;
        }
    };

    static void compareSutton(const QString& name, const std::vector<SuttonRun>& groups) {
        const PlainCsv expected = paper("sb90_" + name);
        std::map<QString, std::vector<double>> actual;
        for (const SuttonRun& group : groups)
            for (const auto& [column, values] : group.weights())
                std::ranges::copy(values, std::back_inserter(actual[column]));
        for (const char* column : {"w_context", "w_A", "w_B"})
            compareAll(actual[column], expected.numbers(column));
    }

    /// Gershman's steps count from 1, and his reward belongs to the step that is being left.
    static Events gershman(const std::vector<std::tuple<QString, int, int>>& cues, int reward = 0) {
        Events events;
        for (const auto& [cue, first, last] : cues)
            events.push_back({cue, first - 1.0, last - first + 1.0});
        if (reward > 0)
            events.push_back({"US", 1.0 * reward});
        return events;
    }
    static constexpr const char* kalmanTd = "td-kalman diffusion=0.01 memory=0";

    /// The weight of a cue's first step, from a probe.
    static double firstWeight(StepDesign design, const QString& cue) {
        return design.add(1, 2, {{cue, 0, 1}}, true).run(kalmanTd).trials["onset_value"].back();
    }

private Q_SLOTS:
    void sutton1990() {
        const auto start = SuttonRun::start;
        const Events a{{"A", 0, 4}, {"US", 4}};
        const Events b{{"B", 0, 4}, {"US", 4}};
        const Events both{{"A", 0, 4}, {"B", 0, 4}, {"US", 4}};
        const Events trace{{"A", 0, 4}, {"US", 8}};
        const Events earlier{{"A", 0, 8}, {"B", 4, 4}, {"US", 8}};
        const Events serial{{"A", 0, 4}, {"B", 4, 4}};
        compareSutton("delay", {start(true).add(80, 5, a)});
        compareSutton("trace", {start(true).add(20, 9, trace)});
        compareSutton("backward", {start(true).add(20, 6, {{"US", 0}, {"A", 2, 4}})});
        compareSutton("blocking",
                      {start(true).add(80, 5, a).add(40, 5, both), start(true).add(40, 5, both)});
        compareSutton("egger_miller", {start(true).add(80, 9, earlier),
                                       start(true).add(80, 9, {{"B", 4, 4}, {"US", 8}})});
        compareSutton("primacy", {start(true).add(80, 5, b).add(80, 9, earlier)});
        compareSutton("remote", {start(true).add(80, 9, {{"A", 0, 4}, {"B", 4, 4}, {"US", 8}}),
                                 start(true).add(80, 9, trace)});
        compareSutton("second_order", {start(true).add(80, 5, b).add(50, 8, serial)});
        compareSutton("second_order_no_context", {start(false).add(80, 5, b).add(100, 8, serial)});
    }

    void sutton1990AgainstTheInterval() {
        const PlainCsv expected = paper("sb90_isi");
        const auto intervals = expected.numbers("isi_steps");
        for (int row = 0; row < std::ssize(intervals); ++row) {
            const double isi = intervals[row];
            const double onset = std::max(0.0, -isi);
            const double length = expected.columns.at("arrangement")[row] == u"delay" ? isi : 4;
            const GroupResults results =
                StepDesign()
                    .add(1, 100, {{"K"}})
                    .add(80, onset + std::max(length, isi + 1) + 100,
                         {{"K"}, {"A", onset, length}, {"US", onset + isi}})
                    .run("sb1990");
            COMPARE_NEAR(ofCue(results, "A").back(), expected.numbers("w_A")[row], 1e-9);
            COMPARE_NEAR(ofCue(results, "K").back(), expected.numbers("w_context")[row], 1e-9);
        }
    }

    void kalmanFilter() {
        for (const char* name : {"backward_blocking", "latent_inhibition", "unovershadowing"}) {
            const PlainCsv expected = paper(fill("kalman_rw_%1", QString(name)));
            const StepDesign design =
                trialsOf(expected, {"A", "B"}, "reward").add(1, 1, {{"A"}, {"B"}}, true);
            const GroupResults results = design.run("kalman");
            compareAll(results.trials["prediction"], expected.numbers("prediction"));
            compareAll(results.trials["outcome_error"], expected.numbers("error"));
            // Ours are from before a trial, and his from after it.
            compareAll(results.trials["covariance:A&B"].subspan(1), expected.numbers("cov_AB"));
            for (const char* cue : {"A", "B"}) {
                COMPARE_NEAR(ofCue(results, cue).back(),
                             expected.numbers(fill("w_%1", QString(cue))).back(), 1e-9);
                COMPARE_NEAR(ofCue(results, cue, "uncertainty").back(),
                             expected.numbers(fill("var_%1", QString(cue))).back(), 1e-9);
            }
        }
    }

    void kalmanTdStepByStep() {
        const Events rewarded = gershman({{"A", 4, 7}}, 7);
        const Events alone = gershman({{"A", 4, 7}});
        const std::map<QString, StepDesign> designs{
            {"acquisition", StepDesign().add(20, 10, rewarded)},
            {"second_order", StepDesign()
                                 .add(10, 10, rewarded)
                                 .add(5, 10, gershman({{"B", 2, 3}, {"A", 4, 7}}))
                                 .add(10, 10, alone)},
            {"serial_extinction",
             StepDesign().add(10, 10, gershman({{"B", 2, 5}, {"A", 4, 7}}, 7)).add(10, 10, alone)}};
        for (auto [name, design] : designs) {
            const PlainCsv expected = paper("kalman_td_" + name);
            const GroupResults results = design.add(1, 1, {}).run(kalmanTd);
            compareAll(results.steps["error"].subspan(1), expected.numbers("td_error"));
            COMPARE_NEAR(firstWeight(design, "A"), expected.numbers("w_A_first").back(), 1e-9);
        }
    }

    void gershmansOwnSimulations() {
        const auto trials = [](const QString& design) {
            return ofCue(runDesign(design + " | B?", "kalman"), "B").back();
        };
        const QString inhibition =
            QString("A+ / AB- / A+ / AB- / A+ / AB- / A+ / AB+ / ").repeated(3) + "seq";
        std::map<QString, std::array<double, 2>> actual;
        for (const int group : {0, 1}) {
            // He reads each weight before the last trial.
            const auto last = [&](int count) {
                return group == 0 ? QString() : fill(" | %1A-", count - 1);
            };
            actual["overshadowing_recovery"].at(group) = trials("10AB+" + last(10));
            actual["blocking_recovery"].at(group) = trials("10A+ | 10AB+" + last(10));
            actual["overexpectation_recovery"].at(group) = trials("10A+ | 10B+ | 10AB+" + last(10));
            actual["inhibition_recovery"].at(group) = trials(inhibition + last(12));

            const Events serial = gershman({{"Z", 1, 4}, {"X", 3, 6}}, 6);
            const Events treatment = group == 0 ? gershman({{"X", 3, 6}}) : Events();
            actual["serial_compound_extinction"].at(group) =
                firstWeight(StepDesign().add(10, 10, serial).add(9, 10, treatment), "Z");
            actual["serial_compound_latent_inhibition"].at(group) =
                firstWeight(StepDesign()
                                .add(10, 10, treatment)
                                .add(9, 10, serial)
                                .add(1, 3, gershman({{"Z", 1, 3}, {"X", 3, 3}})),
                            "Z");
            actual["overshadowing_then_second_order"].at(group) = firstWeight(
                StepDesign()
                    .add(10, 10, gershman({{"A", 3, 6}, {"X", 3, 6}}, 6))
                    .add(10, 10, gershman({{"B", 3, 6}, {"Y", 3, 6}}, 6))
                    .add(10, 10, gershman({{group == 0 ? "A" : "B", 3, 6}}))
                    .add(1, 10, gershman({{"Z", 1, 4}, {"X", 3, 6}}))
                    // His trial's last step already looks ahead to the next one's first.
                    .add(1, 1, gershman({{"Z", 1, 1}})),
                "Z");
            StepDesign second;
            for (int i = 0; i < 2; ++i)
                second.add(2, 10, gershman({{"A", 3, 4}}, 4))
                    .add(1, 10, gershman({{"B", 1, 2}, {"A", 3, 4}}));
            actual["second_order_extinction"].at(group) = firstWeight(
                second.add(7, 10, group == 0 ? gershman({{"A", 3, 4}}) : Events()), "B");
        }
        const PlainCsv expected = paper("kalman_2015_authors_sims");
        for (int row = 0; row < expected.columns.at("model").size(); ++row)
            if (expected.columns.at("model")[row] == u"kalman")
                compareAll(actual.at(expected.columns.at("simulation")[row]),
                           std::array{expected.numbers("first_group")[row],
                                      expected.numbers("second_group")[row]});
    }

    void latentCauses() {
        const std::map<QString, QString> cases{
            {"acquisition_extinction", ""},
            {"renewal_aba", ""},
            {"renewal_alpha0", " concentration=0"},
            {"sticky_discrimination", " concentration=2.5 stickiness=0.5"}};
        for (const auto& [name, options] : cases) {
            const PlainCsv expected = paper("lcm_" + name);
            const QStringList cues =
                expected.header.mid(2, expected.header.indexOf("prediction") - 2);
            const Table trials =
                trialsOf(expected, cues, "US").run("latent-cause" + options).trials;
            compareAll(trials["prediction"], expected.numbers("prediction"));
            compareAll(trials["cause"], expected.numbers("chosen_cause"));
            for (int cause = 1; cause <= 4; ++cause)
                compareAll(trials["posterior:" + std::to_string(cause)],
                           expected.numbers(fill("post_%1", cause)));
        }
    }

    void ludvigsBlocking() {
        const PlainCsv expected = paper("lsk12_blocking");
        for (int row = 0; row < expected.columns.at("probe").size(); ++row) {
            const QString features = expected.columns.at("representation")[row];
            const bool presence = features == u"presence";
            const double onset = expected.numbers("B_onset_step")[row] - 1;
            const StepDesign::On a{"A", 59, 50};
            const StepDesign::On b{"B", onset, 109 - onset};
            const QString probe = expected.columns.at("probe")[row];
            // His outcome's presence feature lasts a step longer than the outcome.
            const Events outcome =
                presence ? Events{{"US", 109}, {"U", 109, 2}} : Events{{"US", 109}};
            Events first = outcome;
            first.push_back(a);
            Events second = first;
            second.push_back(b);
            const GroupResults results =
                StepDesign()
                    .add(100, 130, first)
                    .add(100, 130, second)
                    .add(1, 130,
                         probe == u"A"   ? Events{a}
                         : probe == u"B" ? Events{b}
                                         : Events{a, b},
                         true)
                    .run(fill("td gamma=0.97 lambda=0.95 episodic=on features=%1 ", features) +
                         (presence ? "alpha=0.002" : "alpha=0.05 outcome_features=on"));
            COMPARE_NEAR(std::ranges::max(traceOf(results, 0, "value")),
                         expected.numbers("peak_value")[row], 1e-9);
        }
    }

    void ludvigsPresence() {
        const GroupResults results =
            StepDesign()
                .add(200, 300, {{"A", 9, 25}, {"US", 34}, {"U", 34, 2}})
                .run("td features=presence alpha=0.002 gamma=0.97 lambda=0.95 episodic=on");
        const PlainCsv expected = paper("lsk12_acquisition_presence");
        for (const auto& [ours, his] :
             {std::pair("value", "value"), std::pair("error", "td_error")})
            for (int i = 0; const int trial : {1, 2, 25, 200})
                compareAll(traceOf(results, trial, ours),
                           std::span<const double>(expected.numbers(his)).subspan(120 * i++, 120));
    }

    void anccr_data() {
        QTest::addColumn<QString>("options");
        QTest::newRow("acquisition") << "time_constant=38.4";
        QTest::newRow("omission_opto")
            << "time_constant=38.4 alpha=0.05 baseline_factor=0.01 threshold=0.4 omissions=on";
        QTest::newRow("on_grid_exact_mean")
            << "time_constant=38.4 averaging=exact sampling=0.25 threshold=0.37";
        QTest::newRow("partial_extinction")
            << "time_constant=38.4 alpha=0.05 baseline_factor=0.05 threshold=0.4";
        QTest::newRow("serial_decaying_rate")
            << "time_constant=112.8 averaging=decaying alpha=0.04 baseline_factor=0.5 "
               "forward_weight=0.6 threshold=0.45";
    }

    /// Each event ends a trial of its own, so that the trials table shows the state at each.
    void anccr() {
        QFETCH(QString, options);
        const QString stem = dataPath(fill("anccr/%1__ANCCR", QString(QTest::currentDataTag())));
        const auto ours = [](QString name) {
            return name.replace("reward", "US").replace("omission", "~US");
        };
        const PlainCsv events(contentsOf(stem + ".events.csv"));
        QStringList types = events.columns.at("event");
        types.sort();
        StepDesign design(types.filter("cue") << "US");
        const bool omissions = options.contains("omissions");
        const auto times = events.numbers("time");
        for (int i = 0; i < std::ssize(times); ++i) {
            const QString name = ours(events.columns.at("event")[i]);
            const double start = i == 0 ? 0 : times[i - 1] * 10 + 1;
            const double onset = times[i] * 10 - start;
            Events on{{name, onset, 0, name == u"US" ? events.numbers("magnitude")[i] : 1}};
            if (name == u"~US")
                on[0] = {"US", onset, 0, 1, 0};
            else if (omissions &&
                     name != u"US") // Or else an outcome would be due at its usual time.
                on.push_back({"US", onset, 0, 0});
            if (omissions && (i + 1 == 180 || i + 1 == 182 || i + 1 == 184))
                on.push_back({"L", onset, 0, -0.5});
            design.add(1, onset + 1, on);
        }
        const GroupResults results =
            design.run("anccr averaging=constant baseline_factor=1 " + options);
        const PlainCsv expected(contentsOf(stem + ".csv"));
        const std::map<QString, QString> columns{{"ANCCR", "anccr"},
                                                 {"PRC", "prc"},
                                                 {"SRC", "src"},
                                                 {"NC", "net_contingency"},
                                                 {"R", "causal_weight"}};
        const auto numbers = expected.numbers("event_number");
        const auto values = expected.numbers("value");
        for (int row = 0; row < std::ssize(values); ++row) {
            const auto cell = [&](const char* column) {
                return ours(expected.columns.at(column)[row]);
            };
            const auto event = static_cast<int>(numbers[row]);
            const auto at = [&](const QString& column) {
                return results.trials[column.toStdString()][event - 1];
            };
            if (cell("output") == u"DA")
                COMPARE_NEAR(traceOf(results, event, "error").back(), values[row], 1e-9);
            else if (cell("output") == u"B")
                COMPARE_NEAR(at("baseline:" + cell("from")), values[row], 1e-9);
            // Their code leaves a gap of zeros in its record of the weights for a dormant omission.
            else if (columns.contains(cell("output")) &&
                     !(omissions && event == 4 && cell("output") == u"R"))
                COMPARE_NEAR(
                    at(fill("%1:%2>%3", columns.at(cell("output")), cell("from"), cell("to"))),
                    values[row], 1e-9);
        }
    }
};

CUEBOOK_SUITE(AuthorProgramsTest)

} // namespace cuebook

#include "author_programs_test.moc"
