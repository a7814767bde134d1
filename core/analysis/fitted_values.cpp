#include "core/analysis/fitted_values.h"

#include "core/analysis/comparison.h"
#include "core/analysis/model_curve.h"

namespace cuebook {

namespace {

bool isOfModel(const Estimate& estimate, const Model& model, const Protocol& protocol) {
    return model.values.contains(estimate.key) &&
           (!estimate.stimulus || find(protocol.stimuli, estimate.stimulus));
}

const FitSetup::Subject* subjectOf(const ModelFit& fit, const FitSetup& setup) {
    const auto found = std::ranges::find(setup.subjects(), fit.subject, &FitSetup::Subject::label);
    return found == setup.subjects().end() ? nullptr : &*found;
}

/// So that the design's simulated subjects are the data's.
void nameSubjects(Protocol& protocol, const FitSetup& setup) {
    std::map<int, QStringList> names;
    int most = 0;
    for (const FitSetup::Subject& subject : setup.subjects())
        if (!protocol.groups[subject.group].isRecorded() && !subject.name.isEmpty())
            most = std::max(most, static_cast<int>((names[subject.group] << subject.name).size()));
    protocol.subjects = most > 0 ? most : protocol.subjects;
    for (auto& [group, own] : names) {
        // A smaller group is filled up with subjects that have the common values.
        while (own.size() < most)
            own << freeName(Tr::tr("mean"),
                            [&taken = own](const QString& name) { return taken.contains(name); });
        protocol.groups[group].subjectNames = own;
    }
}

void applyToSubjects(Project& project, const Analysis& analysis, const FitSetup& setup) {
    Protocol& protocol = project.protocol;
    nameSubjects(protocol, setup);
    for (const ModelFit& fit : analysis.fits) {
        Model* model = find(project.models, fit.model);
        const FitSetup::Subject* subject = subjectOf(fit, setup);
        if (!model || !subject || subject->name.isEmpty())
            continue;
        const QString name = subject->recorded > 0
                                 ? protocol.subjectName(subject->group, subject->recorded - 1)
                                 : subject->name;
        const GroupId group = subject->label != subject->name ||
                                      (subject->recorded == 0 && protocol.groups.size() > 1)
                                  ? protocol.groups[subject->group].id
                                  : GroupId();
        for (const Estimate& each : fit.estimates)
            if (isOfModel(each, *model, protocol))
                setOverride(*model, {.key = each.key,
                                     .value = each.value,
                                     .stimulus = each.stimulus,
                                     .group = group,
                                     .subject = name});
    }
}

} // namespace

std::vector<double> fittedValues(const Project& project, const Analysis& analysis,
                                 const Model& model, const FitSetup& setup) {
    std::vector<double> expected(setup.data().observations.all->size(), missing);
    const Progress progress(CancelScope::current());
    std::optional<ModelCurve> curve;
    std::vector<FreeParameter> free; // As they were then: others may have been ticked since.
    for (const Estimate& each : commonEstimates(analysis, model.id))
        if (isOfModel(each, model, project.protocol)) {
            const Parameter& parameter = *requireRule(model.rule).parameter(each.key);
            free.push_back({model.id, each.key, each.stimulus, parameter.low, parameter.high});
        }
    for (const ModelFit& fit : analysis.fits) {
        const FitSetup::Subject* subject = subjectOf(fit, setup);
        if (fit.model != model.id || !fit.failure.isEmpty() || (fit.subject && !subject))
            continue;
        if (!curve)
            curve.emplace(project, model, free, setup, progress, fit.schedules);
        std::vector<double> values = curve->values();
        for (std::size_t i = 0; i < values.size(); ++i)
            for (const Estimate& each : fit.estimates)
                if (each.key == curve->free()[i].key && each.stimulus == curve->free()[i].stimulus)
                    values[i] = each.value;
        const FitRows rows = setup.rowsOf(
            subject ? std::optional<std::size_t>(subject - setup.subjects().data()) : std::nullopt);
        const std::vector<double> predictions = curve->at(rows)(values);
        for (std::size_t i = 0; i < rows.size() && !predictions.empty(); ++i)
            expected[rows.observation[i]] = fit.scale.expected(predictions[rows.point[i]]);
    }
    return expected;
}

void applyFits(Project& project, const Analysis& analysis) {
    DataSet* data = find(project.data, analysis.data);
    for (Model& model : project.models) {
        const std::vector<Estimate> common = commonEstimates(analysis, model.id);
        if (common.empty())
            continue;
        DataScale scale = std::ranges::find_if(analysis.fits, [&](const ModelFit& each) {
                              return each.model == model.id && each.failure.isEmpty();
                          })->scale;
        for (const Estimate& each : common) {
            if (each.key == u"scale" || each.key == u"offset")
                (each.key == u"scale" ? scale.scale : scale.offset) = each.value;
            if (!isOfModel(each, model, project.protocol))
                continue;
            clearSubjectValues(model, each.key, each.stimulus);
            setNumber(model, each.key, each.stimulus, each.value);
        }
        if (data) {
            std::erase_if(data->scales,
                          [&](const DataScale& each) { return each.model == model.id; });
            data->scales.push_back(scale);
        }
    }
    if (data && !analysis.fits.empty() && analysis.fits[0].subject) {
        modelsToFit(project); // It throws if the design has errors.
        applyToSubjects(project, analysis, FitSetup(project.protocol, *data));
    }
}

bool isApplied(const Analysis& analysis, const Model& model, const Protocol& protocol) {
    std::vector<Estimate> own = commonEstimates(analysis, model.id);
    std::erase_if(own, [&](const Estimate& each) { return !isOfModel(each, model, protocol); });
    return !own.empty() && std::ranges::all_of(own, [&](const Estimate& each) {
        return numberFor(model, {.key = each.key, .stimulus = each.stimulus}, protocol) ==
               each.value;
    });
}

} // namespace cuebook
