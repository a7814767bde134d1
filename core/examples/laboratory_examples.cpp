// Examples of whole experiments, with subjects and sessions. Their observations come from a seed.

#include "core/examples/draft.h"
#include "core/import/logs/cohort.h"
#include "core/project/signal_cutting.h"
#include "core/protocol/design/editing.h"
#include "core/simulation/simulate.h"

namespace cuebook {

namespace {

double noiseOf(double sd, Random& random) {
    return Quantity{Quantity::Shape::Normal, 0, sd, -4 * sd, 4 * sd}.draw(random);
}

/// Each rat's mean for each trial type and session: a model's prediction, its own gain, and noise.
DataSet simulatedEntries(const Project& project, const Model& model) {
    const SharedResults results = simulate({project.protocol,
                                            model,
                                            {.steps = false,
                                             .cues = false,
                                             .summary = TrialSummary::Mean,
                                             .bySession = true,
                                             .apart = Apart::All}});
    DataSet data{.name = Tr::tr("Simulated magazine entries"),
                 .label = Tr::tr("Simulated entries per minute"),
                 .measure = "prediction",
                 .groups = {{}},
                 .phases = {{}}};
    data.sessions.clear();
    for (const QString& label : results->groups[0].labels)
        data.types.push_back({label});
    Random random = Random::stream({project.protocol.seed, 1});
    std::vector<Observation> observations;
    for (const GroupResults& rat : results->groups) {
        const auto subject = static_cast<int>(data.subjects.size());
        data.subjects << asText(subject + 1);
        const double gain = 12 + noiseOf(2, random);
        const TrialRows rows(rat.trials);
        std::set<std::pair<int, int>> done;
        for (std::size_t i = 0; i < rows.size(); ++i) {
            while (data.sessions.size() < rows[i].session)
                data.sessions << asText(data.sessions.size() + 1);
            if (done.emplace(rows[i].session, rows[i].label).second)
                observations.push_back(
                    {.subject = subject,
                     .type = rows[i].label,
                     .value = std::max(0.0, 3 + gain * rat.trials["prediction"][i] +
                                                noiseOf(1.5, random)),
                     .session = rows[i].session - 1});
        }
    }
    data.observations = {std::make_shared<const std::vector<Observation>>(std::move(observations))};
    return data;
}

Workspace redundancy() {
    Draft draft("8*(rand/4A+/4AX+/4BY+/4CY-) in 50min | wait 1d / rand/4X?/4Y?; balance BCXY",
                {Tr::tr("Training"), Tr::tr("Test")}, {"rw", "mackintosh", "pearce", "le-pelley"});
    draft.describe({{"A", Tr::tr("noise")}, {"US", Tr::tr("food")}});
    draft.protocol().subjects = 16;
    setCueDurations(draft.protocol(), 10 * oneSecond);
    for (const int phase : {0, 1})
        draft.cell(0, phase).interval = Quantity::uniform(120e6, 240e6);
    const DataSetId data =
        addData(draft.project(), simulatedEntries(draft.project(), draft.project().models[1])).id;
    const Chart curves{.kind = ChartKind::LearningCurve, .model = draft.model(0)};
    draft.show(0, curves);
    draft.show(1, {.kind = ChartKind::LearningCurve, .model = draft.model(1)});
    draft.show(2, {.kind = ChartKind::Observed, .data = data});
    draft.show(3, {ChartKind::TestBars});
    draft.figure().columns = 3;
    for (int model = 0; model < 4; ++model)
        draft.panel({.kind = ChartKind::LearningCurve, .model = draft.model(model)},
                    modelName(draft.project(), draft.project().models[model]));
    draft.panel({.kind = ChartKind::Observed, .data = data}, Tr::tr("Simulated observations"));
    draft.panel({ChartKind::TestBars}, Tr::tr("X against Y"));
    return draft.finish();
}

/// One mouse's session, and a dopamine-like signal from a learner that only this example has.
class SimulatedSession {
public:
    SimulatedSession(int mouse, int day, double& expected)
        : m_log{.labels = {fill("m%1", mouse), asText(day)}},
          m_random(Random::stream(
              {static_cast<std::uint64_t>(mouse), static_cast<std::uint64_t>(day)})) {
        Micros clock = 0;
        for (int trial = 0; trial < 30; ++trial) {
            clock += toMicros(14 + 8 * m_random.uniform());
            const bool paired = m_random.uniform() < 0.7;
            const bool rewarded = paired && m_random.uniform() < 0.8;
            log(paired ? "tone" : "light", clock, oneSecond, paired ? 0.4 * expected : 0);
            if (rewarded)
                log("reward", clock + 2 * oneSecond, 0, 0);
            if (paired) {
                const double error = (rewarded ? 1 : 0) - expected;
                m_transients.emplace_back(clock + 2 * oneSecond, error > 0 ? error : error / 3);
                expected += (0.015 + 0.002 * mouse) * error;
            }
            if (m_random.uniform() < 0.08)
                log("reward", clock + toMicros(6 + 6 * m_random.uniform()), 0, 1);
        }
        m_end = clock + 14 * oneSecond;
    }

    const SessionLog& log() const { return m_log; }

    SignalFile signal() {
        constexpr Micros period = oneSecond / 10;
        std::vector<double> times;
        std::vector<double> values;
        double level = 0;
        auto next = m_transients.begin();
        for (Micros time = 0; time < m_end; time += period) {
            level *= 0.7;
            for (; next != m_transients.end() && next->first <= time; ++next)
                level += next->second;
            times.push_back(static_cast<double>(time));
            values.push_back(level + 0.3 * (m_random.uniform() - 0.5));
        }
        return {.labels = m_log.labels,
                .contents = {{Tr::tr("Simulated dopamine"),
                              {std::make_shared<const Samples>(
                                  makeSamples(std::move(times), std::move(values)))}}}};
    }

private:
    void log(const char* name, Micros time, Micros duration, double transient) {
        const Micros jittered = time + toMicros(0.002 * m_random.uniform());
        m_log.entries.push_back({0, name, jittered, duration});
        m_transients.emplace_back(jittered, transient);
    }

    SessionLog m_log;
    Random m_random;
    std::vector<std::pair<Micros, double>> m_transients;
    Micros m_end = 0;
};

Workspace cohort() {
    Draft draft("A+", {Tr::tr("Training")});
    Project& project = draft.project();
    project.protocol = {.phases = project.protocol.phases, .ids = project.protocol.ids};
    project.mapping = {.format = ImportFormat::SessionTable,
                       .stimuli = {{Tr::tr("tone"), StimulusKind::Cue, "tone"},
                                   {Tr::tr("light"), StimulusKind::Cue, "light"},
                                   {Tr::tr("reward"), StimulusKind::Outcome, "reward"}},
                       .othersAreCues = false,
                       .cutAt = {"tone", "light"}};
    std::vector<SessionLog> logs;
    std::vector<SignalFile> signalFiles;
    for (int mouse = 1; mouse <= 8; ++mouse) {
        double expected = 0;
        for (int day = 1; day <= 10; ++day) {
            SimulatedSession session(mouse, day, expected);
            logs.push_back(session.log());
            signalFiles.push_back(session.signal());
        }
    }
    addLogs(project, logs, signalFiles);
    const DataSetId data = addData(project, dataFromSignal(project, signalNames(project)[0])).id;
    draft.set(0, "alpha", 0.03);
    const Chart errors{.kind = ChartKind::LearningCurve, .measures = {"outcome_error"}};
    draft.show(2, errors);
    draft.show(3, {.kind = ChartKind::Observed, .data = data});
    draft.panel({.kind = ChartKind::Error, .trials = TrialChoice::EachType},
                Tr::tr("TD error in the last session"));
    draft.panel({.kind = ChartKind::Observed, .data = data}, Tr::tr("Simulated dopamine"));
    draft.panel(errors, Tr::tr("The reward becomes expected"));
    draft.panel({.kind = ChartKind::ErrorMap, .subject = 1}, Tr::tr("One mouse's own trials"));
    return draft.finish();
}

} // namespace

std::vector<Example> laboratoryExamples() {
    return {{"redundancy", Tr::tr("Sixteen rats, eight sessions"),
             Tr::tr("Is a blocked cue, X, stronger than an uncorrelated one, Y? Sixteen rats get "
                    "eight daily sessions and a test, with B, C, X and Y counterbalanced. "
                    "File ▸ Export numbers writes their run sheet. The observations are simulated, "
                    "and come from no animal."),
             redundancy},
            {"cohort", Tr::tr("A recorded cohort"),
             Tr::tr("Eight mice have ten sessions each of trace conditioning, with omissions and "
                    "free rewards. The model meets each mouse's own events. "
                    "Choose a subject under the charts, or Session above the timeline. The logs "
                    "and the signal are simulated, and come from no animal."),
             cohort}};
}

} // namespace cuebook
