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
                {Tr::tr("Training"), Tr::tr("Test")}, {"rw", "mackintosh", "pearce"});
    draft.describe({{"A", Tr::tr("noise")}, {"US", Tr::tr("food")}});
    draft.protocol().subjects = 16;
    setCueDurations(draft.protocol(), 10 * oneSecond);
    for (const int phase : {0, 1})
        draft.cell(0, phase).interval = Quantity::uniform(120e6, 240e6);
    const DataSetId data =
        addData(draft.project(), simulatedEntries(draft.project(), draft.project().models[1])).id;
    Analysis fit{.kind = Analysis::Kind::Fit, .data = data};
    for (const Model& model : draft.project().models)
        fit.free.push_back({model.id, "alpha"});
    const AnalysisId fitted = addAnalysis(draft.project(), fit).id;
    draft.show(0, {.kind = ChartKind::LearningCurve, .model = draft.model(0)});
    draft.show(1, {.kind = ChartKind::LearningCurve, .model = draft.model(1)});
    draft.show(2, {.kind = ChartKind::Observed, .data = data});
    draft.show(3, {ChartKind::TestBars});
    const std::vector<Phase>& phases = draft.protocol().phases;
    draft.figure().columns = 3;
    draft.figure().shareY = true;
    for (const Model& model : draft.project().models)
        draft.panel({.kind = ChartKind::Predicted,
                     .model = model.id,
                     .phase = phases[0].id,
                     .fit = fitted});
    draft.panel({.kind = ChartKind::Predicted,
                 .phase = phases[1].id,
                 .fit = fitted,
                 .view = DataView::Bars},
                Tr::tr("X against Y, with each rat"));
    draft.panel({.kind = ChartKind::Comparison, .fit = fitted});
    draft.panel({ChartKind::DesignTable}, Tr::tr("Design"));
    return draft.finish();
}

SessionLog simulatedLog(int mouse, int day) {
    SessionLog log{.labels = {fill("m%1", mouse), asText(day)}};
    Random random =
        Random::stream({static_cast<std::uint64_t>(mouse), static_cast<std::uint64_t>(day)});
    const auto add = [&](const char* name, Micros time, Micros duration) {
        log.entries.push_back({0, name, time + toMicros(0.002 * random.uniform()), duration});
    };
    Micros clock = 0;
    for (int trial = 0; trial < 30; ++trial) {
        clock += toMicros(14 + 8 * random.uniform());
        const bool paired = random.uniform() < 0.7;
        const bool rewarded = paired && random.uniform() < 0.8;
        add(paired ? "tone" : "light", clock, oneSecond);
        if (rewarded)
            add("reward", clock + 2 * oneSecond, 0);
        if (random.uniform() < 0.08)
            add("reward", clock + toMicros(6 + 6 * random.uniform()), 0);
    }
    return log;
}

/// For each session, the first model's sensor signal at the mouse's own rate, with noise that
/// carries over from sample to sample as photometry's does.
std::vector<SignalFile> simulatedSignals(const Project& project) {
    const std::vector<RecordedSubject>& mice = project.protocol.groups[0].recorded;
    const Micros dt = project.protocol.dt;
    Model model = project.models[0];
    for (int mouse = 0; mouse < std::ssize(mice); ++mouse)
        setOverride(model,
                    {.key = "alpha", .value = 0.02 + 0.005 * mouse, .subject = mice[mouse].name});
    const SharedResults results = simulate(
        {project.protocol, model, {.cues = false, .outputs = true, .apart = Apart::Recorded}});
    Random random = Random::stream({project.protocol.seed, 2});
    std::vector<SignalFile> files;
    for (std::size_t mouse = 0; mouse < mice.size(); ++mouse) {
        const TrialRows rows(results->groups[mouse].trials);
        const auto dopamine = results->groups[mouse].steps["dopamine"];
        std::size_t row = 0;
        for (const Session& session : mice[mouse].sessions) {
            std::vector<double> times;
            std::vector<double> values;
            double noise = 0;
            for (Micros time = 0; time < session.record->end(); time += dt) {
                times.push_back(static_cast<double>(time));
                values.push_back(noise = 0.7 * noise + 0.15 * (random.uniform() - 0.5));
            }
            for (const RecordedTrial& trial : session.record->trials()) {
                const Step first = (trial.start + dt - 1) / dt;
                for (Step k = 0; k < trial.length / dt && first + k < std::ssize(values); ++k)
                    values[first + k] += dopamine[rows[row].firstStep + k];
                ++row;
            }
            files.push_back({.labels = {mice[mouse].name, session.name},
                             .contents = {{Tr::tr("Simulated dopamine"),
                                           {std::make_shared<const Samples>(makeSamples(
                                               std::move(times), std::move(values)))}}}});
        }
    }
    return files;
}

Workspace cohort() {
    Draft draft("A+", {Tr::tr("Training")}, {"td", "rw"});
    Project& project = draft.project();
    project.protocol = {.phases = project.protocol.phases, .ids = project.protocol.ids};
    project.mapping = {.format = ImportFormat::SessionTable,
                       .stimuli = {{Tr::tr("tone"), StimulusKind::Cue, "tone"},
                                   {Tr::tr("light"), StimulusKind::Cue, "light"},
                                   {Tr::tr("reward"), StimulusKind::Outcome, "reward"}},
                       .othersAreCues = false,
                       .cutAt = {"tone", "light"}};
    std::vector<SessionLog> logs;
    for (int mouse = 1; mouse <= 8; ++mouse)
        for (int day = 1; day <= 10; ++day)
            logs.push_back(simulatedLog(mouse, day));
    addLogs(project, logs, {});
    for (const int model : {0, 1}) {
        draft.set(model, "alpha", 0.03);
        draft.set(model, "negative_scale", 0.5);
        draft.set(model, "sensor_rise", 0.1);
        draft.set(model, "sensor_decay", 0.3);
    }
    addLogs(project, {}, simulatedSignals(project));
    const DataSetId data = addData(project, dataFromSignal(project, signalNames(project)[0])).id;
    const ModelId td = draft.model(0);
    const AnalysisId fit = addAnalysis(project, {.kind = Analysis::Kind::Fit,
                                                 .free = {{td, "alpha"}, {draft.model(1), "alpha"}},
                                                 .data = data,
                                                 .perSubject = true})
                               .id;
    const Chart errors{
        .kind = ChartKind::LearningCurve, .model = td, .measures = {"outcome_error"}};
    draft.show(2, errors);
    draft.show(3, {.kind = ChartKind::Observed, .data = data});
    draft.figure().columns = 3;
    draft.figure().shareY = true;
    Chart late{.kind = ChartKind::Observed,
               .alignOn = project.protocol.stimuli[0].id,
               .span = {8, 10, true}};
    Chart rewarded = late;
    draft.panel(late);
    late.kind = ChartKind::Predicted;
    late.fit = fit;
    late.withData = false;
    for (const Model& model : project.models) {
        late.model = model.id;
        draft.panel(late);
    }
    rewarded.trialType =
        std::ranges::max(project.protocol.groups[0].cells[0].entries, {}, &Entry::count).type;
    rewarded.span = {};
    rewarded.view = DataView::HeatMap;
    rewarded.dataSubject = "m5";
    draft.panel(rewarded);
    draft.panel({.kind = ChartKind::Predicted,
                 .model = td,
                 .trialType = rewarded.trialType,
                 .fit = fit,
                 .view = DataView::Curve});
    draft.panel({.kind = ChartKind::Comparison, .fit = fit});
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
                    "free rewards. The models meet each mouse's own events. "
                    "Choose a subject under the charts, or Session above the timeline. The logs "
                    "and the signal are simulated, and come from no animal. The signal is from TD, "
                    "with rates from 0.02 to 0.055 in steps of 0.005. The fit on the Analysis tab "
                    "gets them back."),
             cohort}};
}

} // namespace cuebook
