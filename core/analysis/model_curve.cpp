#include "core/analysis/model_curve.h"

#include "core/base/parallel.h"
#include "core/learning/model/model_checks.h"
#include "core/project/runs.h"
#include "core/simulation/measures.h"
#include "core/simulation/readout.h"

#include <mutex>
#include <numeric>

namespace cuebook {

namespace {

Recording recordingFor(const DataSet& data, const Protocol& protocol) {
    return {.steps = data.timed,
            .cues = false,
            .returns = needReturns({data.measure}),
            .outputs = !findMeasure(data.timed ? Output::Step : Output::Trial, data.measure),
            .apart = apartFor(data, protocol)};
}

QString freeFault(const Model& model, const FreeParameter& free) {
    const Parameter* parameter = requireRule(model.rule).parameter(free.key);
    if (!parameter)
        return fill(Tr::tr("No model here has the parameter %1."), free.key);
    if (!canBeFree(model, *parameter))
        return fill(model.uses(*parameter)
                        ? Tr::tr("%1 is a choice or a whole number, so it cannot be fitted. "
                                 "Compare one model for each value.")
                        : Tr::tr("%1 has no effect with this model's other settings."),
                    free.key);
    for (const double bound : {free.low, free.high})
        if (QString fault = overrideFault(*parameter, {free.key, bound, free.stimulus});
            !fault.isEmpty())
            return fault;
    return free.low < free.high
               ? QString()
               : fill(Tr::tr("the lower bound of %1 must be below its upper bound."), free.key);
}

/// Lends each evaluation a scratch of its own. Threads' own would not do: while one waits for a
/// parallel loop, it may take up another evaluation.
class ScratchPool {
public:
    using Scratches = std::vector<Rerun::Scratch>;

    Scratches take() {
        const std::scoped_lock lock(m_mutex);
        if (m_idle.empty())
            return {};
        Scratches own = std::move(m_idle.back());
        m_idle.pop_back();
        return own;
    }
    void giveBack(Scratches own) {
        const std::scoped_lock lock(m_mutex);
        m_idle.push_back(std::move(own));
    }

private:
    std::mutex m_mutex;
    std::vector<Scratches> m_idle;
};

} // namespace

ModelCurve::ModelCurve(const Project& project, const Model& model,
                       const std::vector<FreeParameter>& free, const FitSetup& setup,
                       const Progress& progress, std::optional<int> schedules)
    : m_inputs(setup.trials().inputs.protocol, model, recordingFor(setup.data(), project.protocol)),
      m_setup(setup), m_progress(progress) {
    naming(modelName(project, model), [&] {
        takeFree(project, free);
        const std::vector<Part> parts = setup.trials().parts();
        for (const Matching::Point& point : setup.matching().points())
            if (!m_parts.contains(point.part))
                prepare(point.part, parts[point.part]);
        FitRows all{std::vector<int>(setup.matching().points().size())};
        std::iota(all.points.begin(), all.points.end(), 0);
        const std::vector<double> predictions = at(all, 0, 1)(m_values);
        if (const auto lacking =
                std::ranges::count_if(predictions, [](double each) { return std::isnan(each); });
            lacking > 0)
            throw InputError(fill(Tr::tr("it has no %1 at %2 of the data's %3 points."),
                                  setup.data().measure, lacking, predictions.size()));
        m_schedules = schedules ? *schedules : neededSchedules(all);
    });
}

void ModelCurve::takeFree(const Project& project, const std::vector<FreeParameter>& free) {
    Model& model = m_inputs.model;
    for (const FreeParameter& each : free) {
        if (each.model != model.id)
            continue;
        if (const QString fault = freeFault(model, each); !fault.isEmpty())
            throw InputError(fault);
        const Parameter& parameter = *requireRule(model.rule).parameter(each.key);
        // A subject's value from an earlier fit would hide the one that is searched.
        clearSubjectValues(model, each.key, each.stimulus);
        m_free.push_back(each);
        m_ranges.push_back({each.low, each.high, parameter.sliderHigh,
                            parameter.scaling == Parameter::Scaling::Decay});
        m_values.push_back(
            numberFor(model, {.key = each.key, .stimulus = each.stimulus}, project.protocol));
    }
    const auto isOfDrawnSubject =
        [drawn = !hasRecordedSubjects(project.protocol)](const Override& each) {
            return drawn && !each.subject.isEmpty() && std::holds_alternative<double>(each.value);
        };
    std::ranges::copy_if(model.overrides, std::back_inserter(m_subjectValues), isOfDrawnSubject);
    std::erase_if(model.overrides, isOfDrawnSubject);
    // The model has a sensor's columns only if some value calls for one.
    for (const FreeParameter& each : m_free)
        setNumber(model, each.key, each.stimulus, std::lerp(each.low, each.high, 0.37));
}

void ModelCurve::prepare(int part, const Part& whose) {
    const bool timed = m_setup.data().timed;
    ReadyPart& ready = m_parts
                           .emplace(part, ReadyPart{{m_inputs, whose},
                                                    m_setup.trials().groups[part].trials["slot"]})
                           .first->second;
    for (const double slot : timed ? ready.places : std::span<const double>())
        ready.firstSteps.push_back(
            static_cast<double>(ready.rerun.firstStepOf(static_cast<std::size_t>(slot))));
    if (const auto measure = ready.rerun.measureCalled(timed ? Output::Step : Output::Trial,
                                                       m_setup.matching().column()))
        ready.measures = {*measure,
                          timed ? measureIndex(Output::Trial, "baseline_response") : *measure};
}

/// So many that their mean adds little to the error of a mean over the real subjects, unless the
/// schedule makes hardly any difference to the points.
int ModelCurve::neededSchedules(const FitRows& rows) const {
    if (m_setup.knowsSchedule() || std::ranges::none_of(m_parts, [](const auto& each) {
            return each.second.rerun.drawsAtRandom();
        }))
        return 1;
    constexpr int pilots = 6;
    double share = 0; // Of the predictions' variance, the most that was due to the schedule.
    for (const double place : {0.1, 0.37}) {
        std::vector<double> values;
        values.reserve(m_ranges.size());
        for (const SearchRange& range : m_ranges)
            values.push_back(range.valueAt(place));
        const std::vector<double> one = at(rows, 0, 1)(values);
        const std::vector<double> mean = at(rows, 1, pilots)(values);
        Tally spread;
        double squares = 0;
        for (std::size_t i = 0; i < std::min(one.size(), mean.size()); ++i) {
            spread.add(mean[i]);
            squares += (one[i] - mean[i]) * (one[i] - mean[i]);
        }
        share = std::max(
            share, one.empty() || mean.empty() ? 1 : squares / std::max(spread.squares, 1e-300));
    }
    if (share < 4e-4)
        return share < 1e-6 ? 1 : 16;
    // An evaluation should still take only some tens of milliseconds.
    constexpr double mostSteps = 1e7;
    const double steps = workloadOf({m_inputs}).steps / m_inputs.protocol.subjects;
    const double wanted =
        std::clamp(25.0 * static_cast<double>(m_setup.subjects().size()), 300.0, 3000.0);
    return static_cast<int>(std::clamp(mostSteps / std::max(steps, 1.0), 50.0, wanted));
}

Estimation::Curve ModelCurve::at(const FitRows& rows, int first, int count) const {
    std::vector<int> points = rows.points;
    Model base = m_inputs.model;
    for (const Override& each : m_subjectValues)
        if (each.subject == rows.subject && (!each.group || each.group == rows.group))
            setNumber(base, each.key, each.stimulus, std::get<double>(each.value));
    std::map<int, std::vector<int>> byPart; // Positions in `points`.
    for (int i = 0; i < std::ssize(points); ++i)
        byPart[m_setup.matching().points()[points[i]].part].push_back(i);
    std::vector<std::pair<const ReadyPart*, std::vector<int>>> work;
    work.reserve(byPart.size());
    for (auto& [part, own] : byPart)
        work.emplace_back(&m_parts.at(part), std::move(own));
    return [this, base, points = std::move(points), work = std::move(work), first, count,
            pool = std::make_shared<ScratchPool>()](std::span<const double> values) {
        Model model = base;
        for (std::size_t i = 0; i < values.size(); ++i)
            setNumber(model, m_free[i].key, m_free[i].stimulus, values[i]);
        ScratchPool::Scratches scratches = pool->take();
        scratches.resize(work.size());
        std::vector<double> predictions(points.size(), missing);
        const Matching& matching = m_setup.matching();
        const double decay = responseDecayOf(model);
        try {
            inParallel(static_cast<int>(work.size()), [&](int i) {
                const auto& [part, own] = work[i];
                if (!part->measures)
                    return;
                Progress run(&m_progress);
                const auto [measure, baselines] =
                    part->rerun.run(model, *part->measures, first, count, scratches[i], run);
                for (const int place : own)
                    predictions[place] = matching.predictionAt(
                        matching.points()[points[place]],
                        {measure, baselines, part->firstSteps, part->places, decay});
            });
        } catch (const ResultError&) {
            predictions.clear();
        }
        pool->giveBack(std::move(scratches));
        return predictions;
    };
}

bool canBeFree(const Model& model, const Parameter& parameter) {
    return !parameter.isChoice() && !parameter.whole && model.uses(parameter);
}

std::vector<const Model*> modelsToFit(const Project& project) {
    for (const Problem& problem :
         planRuns(project, Recording{.steps = false, .cues = false}).problems)
        if (problem.isError())
            throw InputError(problem.message);
    std::vector<const Model*> models;
    for (const Model& model : project.models)
        if (model.enabled)
            models.push_back(&model);
    if (models.empty() || !hasTrials(project.protocol))
        throw InputError(models.empty() ? Tr::tr("Add a model, or switch one on.")
                                        : Tr::tr("The design has no trials."));
    return models;
}

} // namespace cuebook
