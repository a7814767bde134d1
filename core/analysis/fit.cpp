#include "core/analysis/fit.h"

#include "core/analysis/single_fit.h"

namespace cuebook {

namespace {

void requireMostToMatch(const FitSetup& setup) {
    const DataSet& data = setup.data();
    const auto unmatched = std::ranges::count(setup.matching().pointOfEach(), -1);
    const auto all = std::ssize(*data.observations.all);
    const QString causes = setup.matching().unmatched().mid(0, 3).join(u' ');
    if (unmatched == all)
        throw InputError(fill(Tr::tr("Nothing in %1 matches the design. %2"), data.name, causes));
    if (2 * unmatched > all)
        throw InputError(fill(Tr::tr("Only %1 of the %2 values in %3 match the design. Mend that, "
                                     "or keep only the rows that you mean to fit. %4"),
                              all - unmatched, all, data.name, causes));
}

class ModelFitter {
public:
    ModelFitter(const Project& project, const FitSetup& setup, const NoiseModel& noise,
                Progress& progress)
        : m_project(project), m_setup(setup), m_noise(noise), m_progress(progress) {
        m_observed.reserve(setup.data().observations.all->size());
        for (const Observation& each : *setup.data().observations.all)
            m_observed.push_back(each.value);
    }

    std::vector<ModelFit> fit(const std::vector<Model>& models,
                              const std::vector<FreeParameter>& free, bool perSubject) const {
        std::deque<ModelCurve> curves;
        for (const Model& model : models)
            curves.emplace_back(m_project, model, free, m_setup, m_progress);
        return fitCurves(curves, m_setup, m_observed, m_noise, perSubject, m_progress);
    }

private:
    const Project& m_project;
    const FitSetup& m_setup;
    const NoiseModel& m_noise;
    Progress& m_progress;
    std::vector<double> m_observed;
};

bool isOfSensor(const QString& key) {
    return key.startsWith(u"sensor_");
}

/// A sensor is one physical thing, and the model that fits best shows it most clearly.
std::vector<Estimate> sensorFrom(std::vector<ModelFit> fits) {
    std::erase_if(fits, [](const ModelFit& each) {
        return std::ranges::none_of(each.estimates, isOfSensor, &Estimate::key);
    });
    std::vector<Estimate> sensor = fits.empty()
                                       ? std::vector<Estimate>()
                                       : std::ranges::min(fits, {}, &ModelFit::nll).estimates;
    std::erase_if(sensor, [](const Estimate& each) { return !isOfSensor(each.key); });
    return sensor;
}

} // namespace

std::vector<ModelFit> fitModels(const Project& project, const Analysis& analysis,
                                Progress& progress, QStringList* remarks) {
    std::vector<Model> models;
    for (const Model* model : modelsToFit(project))
        models.push_back(*model);
    const DataSet* data = find(project.data, analysis.data);
    if (!data)
        throw InputError(Tr::tr("Choose the data to fit."));
    for (const Observation& each : *data->observations.all)
        if (const QString fault = valueFault(each.value, analysis.noise.likelihood);
            !fault.isEmpty())
            throw InputError(
                fill(Tr::tr("%1: %2"), data->name, fill(Tr::tr("line %1: %2"), each.line, fault)));
    const FitSetup setup(project.protocol, *data);
    requireMostToMatch(setup);
    if (remarks)
        *remarks = setup.matching().remarks();

    const ModelFitter fitter(project, setup, analysis.noise, progress);
    const bool sharing = analysis.sharesSensor &&
                         std::ranges::any_of(analysis.free, isOfSensor, &FreeParameter::key);
    progress.expect(fitSteps * std::ssize(models) *
                    ((analysis.perSubject ? std::ssize(setup.subjects()) : 1) + (sharing ? 1 : 0)));
    if (!sharing)
        return fitter.fit(models, analysis.free, analysis.perSubject);
    for (FreeParameter each : analysis.free)
        for (const Model& model : models)
            if (each.model = model.id;
                isOfSensor(each.key) &&
                std::ranges::none_of(analysis.free,
                                     std::bind_front(&FreeParameter::sameTarget, each)))
                throw InputError(fill(Tr::tr("To share the sensor, make %1 free in every model."),
                                      estimateLabel(project, model.id, {each.key})));
    const std::vector<Estimate> sensor = sensorFrom(fitter.fit(models, analysis.free, false));
    std::vector<FreeParameter> free = analysis.free;
    std::erase_if(free, [](const FreeParameter& each) { return isOfSensor(each.key); });
    for (Model& model : models)
        for (const Estimate& each : sensor)
            setNumber(model, each.key, {}, each.value);
    std::vector<ModelFit> fits = fitter.fit(models, free, analysis.perSubject);
    for (ModelFit& fit : fits)
        if (fit.failure.isEmpty())
            fit.estimates.insert(fit.estimates.end() - fittedTerms(analysis.noise).size(),
                                 sensor.begin(), sensor.end());
    return fits;
}

QString estimateName(const Estimate& estimate, const Protocol& protocol) {
    return variationKey({estimate.key, estimate.stimulus}, protocol);
}

QString estimateLabel(const Project& project, ModelId model, const Estimate& estimate) {
    const std::map<QString, QString> ofNoise{
        {"scale", Tr::tr("Scale")}, {"offset", Tr::tr("Offset")}, {"sd", Tr::tr("Noise SD")}};
    const Model* own = find(project.models, model);
    return ofNoise.contains(estimate.key)
               ? ofNoise.at(estimate.key)
               : variationLabel({estimate.key, estimate.stimulus}, project.protocol,
                                own ? std::span(own, 1) : std::span(project.models));
}

QString flagText(const Estimate& estimate) {
    return std::array{QString(),
                      Tr::tr("at a bound"),
                      Tr::tr("not identified"),
                      Tr::tr("from too few subjects for an interval"),
                      Tr::tr("from a search that did not converge"),
                      Tr::tr("without the subjects whose fits were not identified")}
        .at(static_cast<std::size_t>(estimate.flag));
}

} // namespace cuebook
