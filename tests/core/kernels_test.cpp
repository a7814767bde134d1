// The fast kernels against the plain dense rules, on random protocols.

#include "core/protocol/design/editing.h"
#include "core/protocol/schedule/schedule.h"
#include "tests/oracle/dense_rules.h"
#include "tests/support/dice.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"

namespace cuebook {

/// One random case, written out twice: as a project, and for the oracle.
class KernelCase {
public:
    KernelCase(unsigned seed, const QString& rule, const QString& features) : m_dice(seed) {
        Protocol& protocol = project.protocol;
        protocol.dt = m_dice.oneOf<Micros>({100'000, 50'000, 1'000'000});
        protocol.seed = seed;
        setup.kinds = {Kind::Cue,     Kind::Cue,         Kind::Cue,
                       Kind::Outcome, Kind::Outcome,     Kind::Context,
                       Kind::Context, Kind::AddsToError, Kind::ReplacesError};
        for (const Kind kind : setup.kinds)
            addStimulus(protocol, static_cast<StimulusKind>(std::min(static_cast<int>(kind), 3)))
                .replacesError = kind == Kind::ReplacesError;
        addGroup(protocol);
        addModel(project, requireRule(rule));
        chooseParameters(rule, features);
        for (int count = m_dice.between(1, 4); count > 0; --count)
            addType();
        for (int count = m_dice.between(1, 3); count > 0; --count)
            addTrials();
        addBackground();
    }

    Project project;
    oracle::Setup setup;
    std::vector<oracle::Trial> trials;

private:
    using Kind = oracle::Kind;

    Quantity time(int steps) const {
        return Quantity::fixed(static_cast<double>(steps * project.protocol.dt));
    }

    void chooseParameters(const QString& rule, const QString& features) {
        Model& model = project.models[0];
        const auto set = [&](const char* key, const ParameterValue& value) {
            if (model.values.contains(key))
                model.values[key] = value;
        };
        const auto unit = [&] {
            return m_dice.oneOf({0.0, 1.0, m_dice.real(0, 1), m_dice.real(0.9, 1)});
        };
        setup.rule =
            static_cast<oracle::Setup::Rule>(QStringList{"td", "td1981", "mc"}.indexOf(rule));
        setup.features = static_cast<oracle::Setup::Features>(
            QStringList{"csc", "presence", "microstimulus"}.indexOf(features));
        set("features", features);
        set("context_salience", 1.0);
        set("gamma", setup.gamma = unit());
        set("lambda", setup.lambda = unit());
        set("decay", setup.decay = m_dice.oneOf({0.0, 1.0, 0.01, m_dice.real(0.5, 1)}));
        set("width", setup.width = m_dice.real(0.05, 0.3));
        setup.microstimuli = m_dice.between(1, 7);
        set("microstimuli", double(setup.microstimuli));
        setup.memorySteps = m_dice.oneOf({0, 2, 1000});
        set("memory", toSeconds(setup.memorySteps * project.protocol.dt));
        setup.outcomeFeatures = m_dice.oneIn(3);
        set("outcome_features", setup.outcomeFeatures ? "on" : "off");
        setup.episodic = m_dice.oneIn(5);
        set("episodic", setup.episodic ? "on" : "off");
        m_alpha = m_dice.real(0, features == u"csc" ? 0.2 : 0.03);
        set("alpha", m_alpha);
        for (const Stimulus& stimulus : project.protocol.stimuli) {
            const bool slowed = features == u"csc" && stimulus.kind == StimulusKind::Context;
            setup.rates.push_back(
                m_alpha * (slowed ? std::min(1.0, toSeconds(project.protocol.dt) / 0.1) : 1));
            if (m_dice.oneIn(3))
                setOverride(model,
                            {"alpha", setup.rates.back() = m_dice.real(0, 0.1), stimulus.id});
        }
    }

    void addType() {
        Protocol& protocol = project.protocol;
        TrialType& type = addTrialType(protocol);
        oracle::Trial plain{m_dice.between(1, 14)};
        type.ownLength = plain.steps * protocol.dt;
        for (int stimulus = 0; stimulus < std::ssize(setup.kinds); ++stimulus) {
            const bool context = setup.kinds[stimulus] == Kind::Context;
            // Several events of one stimulus, some with no step between them.
            for (int from = m_dice.between(0, 5);
                 from < plain.steps && m_dice.oneIn(stimulus < 4 ? 2 : 5);) {
                const int to = std::min(from + m_dice.between(1, 5), plain.steps);
                const double magnitude = m_dice.oneIn(2) ? 1 : m_dice.real(-1, 1.5);
                const bool instant = to == from + 1 && m_dice.oneIn(2);
                type.events.push_back({protocol.ids.next<Event>(), protocol.stimuli[stimulus].id,
                                       Timing{time(from), time(instant ? 0 : to - from)},
                                       Quantity::fixed(magnitude)});
                plain.events.push_back({stimulus, from, to, magnitude});
                from = context ? plain.steps : to + m_dice.between(0, 2);
            }
        }
        m_types.push_back(plain);
    }

    void addTrials() {
        Protocol& protocol = project.protocol;
        const PhaseId phase = addPhase(protocol).id;
        Cell& cell = protocol.groups[0].cells.back();
        cell.order = Order::AsListed;
        if (m_dice.oneIn(3))
            cell.background = {protocol.stimuli[4].id, 0.2 / toSeconds(protocol.dt), 0.5, false};
        const int intervalSteps = m_dice.oneOf({0, 0, 1, 3, 25});
        cell.interval = Quantity::fixed(static_cast<double>(intervalSteps * protocol.dt));
        const bool drugged = m_dice.oneIn(5);
        if (drugged)
            setOverride(project.models[0], {.key = "alpha", .value = 0.0, .phase = phase});
        for (int count = m_dice.between(1, 6); count > 0; --count) {
            const int type = m_dice.between(0, static_cast<int>(m_types.size()) - 1);
            oracle::Trial plain = m_types[type];
            plain.intervalSteps = intervalSteps;
            plain.probe = m_dice.oneIn(6);
            plain.rateFactor = drugged ? 0 : 1;
            cell.entries.push_back(
                {protocol.trialTypes[type].id, m_dice.between(1, 3), plain.probe});
            trials.insert(trials.end(), cell.entries.back().count, plain);
        }
    }

    /// When background outcomes fall is the schedule's to say. What they teach is the rule's.
    void addBackground() {
        const GroupPlan plan(project.protocol, 0);
        Schedule schedule;
        schedule.draw(plan, 0);
        for (std::size_t i = 0; i < trials.size(); ++i) {
            for (const ScheduledEvent& event : schedule.eventsOf(schedule.trials()[i])) {
                const auto nearest = std::llround(static_cast<double>(event.onset) /
                                                  static_cast<double>(project.protocol.dt));
                const int step = std::min(static_cast<int>(nearest),
                                          trials[i].steps + trials[i].intervalSteps - 1);
                if (event.background)
                    trials[i].events.push_back({4, step, step + 1, 0.5});
            }
        }
    }

    Dice m_dice;
    double m_alpha = 0;
    std::vector<oracle::Trial> m_types;
};

class KernelsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void equalTheDenseRules_data() {
        QTest::addColumn<QString>("rule");
        QTest::addColumn<QString>("features");
        for (const char* rule : {"td", "td1981", "mc"})
            for (const char* features : {"csc", "presence", "microstimulus"})
                QTest::addRow("%s %s", rule, features) << rule << features;
    }

    void equalTheDenseRules() {
        QFETCH(QString, rule);
        QFETCH(QString, features);
        const unsigned cases = rule == u"td" ? 1500 : 300;
        unsigned withLearning = 0;
        for (unsigned seed = 1; seed <= cases; ++seed) {
            const KernelCase random(seed, rule, features);
            const oracle::Traces expected = oracle::runDense(random.setup, random.trials);
            const SharedResults results = resultsOf(random.project);
            double size = 1;
            for (const double value : expected.value)
                size = std::max(size, std::abs(value));
            if (size > 100) // On its way to diverging, where rounding is amplified without bound.
                continue;
            QVERIFY2(results->failure.isEmpty(), qPrintable(results->failure));
            std::size_t k = 0;
            for (int trial = 1; trial <= std::ssize(random.trials); ++trial) {
                const auto value = traceOf(results->groups[0], trial, "value");
                const auto error = traceOf(results->groups[0], trial, "error");
                for (std::size_t step = 0; step < value.size(); ++step, ++k)
                    QVERIFY2(std::abs(value[step] - expected.value.at(k)) +
                                     std::abs(error[step] - expected.error.at(k)) <
                                 1e-12 * size,
                             qPrintable(fill("seed %1, trial %2, step %3: %4 and %5, not %6 and %7",
                                             seed, trial, step, value[step], error[step],
                                             expected.value[k], expected.error[k])));
            }
            QCOMPARE(k, expected.value.size());
            withLearning +=
                std::ranges::any_of(expected.value, [](double value) { return value != 0; }) ? 1
                                                                                             : 0;
        }
        QVERIFY2(withLearning > cases / 3, qPrintable(asText(withLearning)));
    }

    void probesLeaveNoMark_data() { equalTheDenseRules_data(); }

    void probesLeaveNoMark() {
        QFETCH(QString, rule);
        QFETCH(QString, features);
        const auto lastTrial = [&](const char* design) {
            Draft draft(design, {}, {rule});
            draft.set(0, "features", features);
            draft.set(0, "alpha", 0.02);
            draft.cell(0, 0).interval = Quantity::fixed(0);
            return traceOf(resultsOf(draft.finish().project)->groups[0], 0, "error");
        };
        // To the last bit, and not merely near.
        QCOMPARE(lastTrial("seq / 5A+ / AB? / 3AB+ / 2B? / A-"),
                 lastTrial("seq / 5A+ / 3AB+ / A-"));
    }
};

CUEBOOK_SUITE(KernelsTest)

} // namespace cuebook

#include "kernels_test.moc"
