#include "core/analysis/model_curve.h"

#include "core/learning/model/model_checks.h"
#include "core/project/runs.h"
#include "core/simulation/measures.h"
#include "core/simulation/simulate.h"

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

} // namespace

ModelCurve::ModelCurve(const Project& project, const Model& model,
                       const std::vector<FreeParameter>& free, const DataSet& data,
                       const Matching& matching, const Progress& progress)
    : m_inputs(project.protocol, model, recordingFor(data, project.protocol)),
      m_parts(partsOf(m_inputs.protocol, m_inputs.recording)), m_needed(m_parts.size()),
      m_matching(matching), m_progress(progress) {
    for (const Matching::Point& point : matching.points())
        m_needed[point.part] = true;
    const auto refuse = [&](const QString& cause) {
        return InputError(fill(Tr::tr("%1: %2"), modelName(project, model), cause));
    };
    for (const FreeParameter& each : free) {
        if (each.model != model.id)
            continue;
        if (const QString fault = freeFault(model, each); !fault.isEmpty())
            throw refuse(fault);
        const Parameter& parameter = *requireRule(model.rule).parameter(each.key);
        // A subject's value from an earlier fit would hide the one that is searched.
        std::erase_if(m_inputs.model.overrides, [&](const Override& own) {
            return !own.subject.isEmpty() && own.key == each.key;
        });
        m_free.push_back(each);
        m_ranges.push_back({each.low, each.high, parameter.sliderHigh,
                            parameter.scaling == Parameter::Scaling::Decay});
        m_values.push_back(
            numberFor(model, {.key = each.key, .stimulus = each.stimulus}, project.protocol));
    }
    const std::vector<double> predictions = (*this)(m_values);
    if (const auto lacking =
            std::ranges::count_if(predictions, [](double each) { return std::isnan(each); });
        lacking > 0)
        throw refuse(fill(Tr::tr("it has no %1 at %2 of the data's %3 points."), data.measure,
                          lacking, predictions.size()));
}

std::vector<double> ModelCurve::at(std::span<const double> values,
                                   const std::vector<bool>& needed) const {
    RunInputs inputs = m_inputs;
    for (std::size_t i = 0; i < values.size(); ++i)
        setNumber(inputs.model, m_free[i].key, m_free[i].stimulus, values[i]);
    Progress run(&m_progress);
    std::vector<GroupResults> groups(m_parts.size());
    try {
        for (std::size_t part = 0; part < m_parts.size(); ++part)
            if (needed[part])
                groups[part] = runPart(inputs, m_parts[part], run);
    } catch (const ResultError&) {
        return {};
    }
    std::vector<double> predictions = m_matching.predictions(groups);
    for (std::size_t i = 0; i < predictions.size(); ++i)
        predictions[i] = needed[m_matching.points()[i].part] ? predictions[i] : 0;
    return predictions;
}

Estimation ModelCurve::estimation(Sample sample, const NoiseModel& noise) const {
    std::vector<bool> needed(m_parts.size());
    for (std::size_t i = 0; i < sample.tallies.size(); ++i)
        if (sample.tallies[i].count > 0)
            needed[m_matching.points()[i].part] = true;
    return {[this, needed](std::span<const double> values) { return at(values, needed); }, m_ranges,
            std::move(sample), noise, m_progress};
}

void nameEstimates(std::vector<Estimate>& estimates, const ModelCurve& curve) {
    for (std::size_t i = 0; i < curve.free().size(); ++i) {
        estimates[i].key = curve.free()[i].key;
        estimates[i].stimulus = curve.free()[i].stimulus;
    }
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
