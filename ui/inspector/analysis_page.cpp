#include "ui/inspector/pages.h"

#include "core/analysis/model_curve.h"
#include "core/base/limits.h"
#include "ui/widgets/line_field.h"

namespace cuebook {
namespace {

/// A tick that frees the parameter, and then its bounds.
void addFreeRow(Form& form, AnalysisId id, const FreeParameter& whole, const Name& name) {
    const auto list = inside(lensOf(id), &Analysis::free);
    const auto isIt = std::bind_front(&FreeParameter::sameTarget, whole);
    const auto isFree = [=](const Project& p) { return std::ranges::any_of(list(p), isIt); };
    form.addRow({form.check(name, {isFree, [=](Project& p, bool on) {
                                       std::erase_if(list(p), isIt);
                                       if (on)
                                           list(p).push_back(whole);
                                   }})});
    if (!form.depend(isFree))
        return;
    const auto free = [=](auto& p) -> auto& { return *std::ranges::find_if(list(p), isIt); };
    const Range range{whole.low, whole.high};
    form.addField(
        form.number({name.id + ".low", Tr::tr("Between")}, bound(free, &FreeParameter::low), range),
        {form.number({name.id + ".high", Tr::tr("Upper bound")}, bound(free, &FreeParameter::high),
                     range)});
}

/// A stimulus with a value of its own can be freed by itself.
std::vector<std::pair<FreeParameter, QString>> freeCandidates(const Project& project,
                                                              const Model& model) {
    std::vector<std::pair<FreeParameter, QString>> all;
    const Rule* rule = findRule(model.rule);
    for (std::size_t i = 0; rule && i < rule->parameters.size(); ++i) {
        const Parameter& parameter = rule->parameters[i];
        if (!canBeFree(model, parameter))
            continue;
        all.push_back(
            {{model.id, parameter.key, {}, parameter.low, parameter.high}, parameter.label});
        std::set<StimulusId> own;
        for (const Override& each : model.overrides)
            if (each.key == parameter.key && each.stimulus && own.insert(each.stimulus).second)
                all.push_back(
                    {{model.id, parameter.key, each.stimulus, parameter.low, parameter.high},
                     fill(Tr::tr("%1 of %2"), parameter.label,
                          project.protocol.stimulus(each.stimulus).symbol)});
    }
    return all;
}

void addFreeParameters(Form& form, AnalysisId id) {
    const auto models = form.depend([](const Project& p) {
        std::vector<std::pair<QString, std::vector<std::pair<FreeParameter, QString>>>> listed;
        for (const Model& model : p.models)
            if (model.enabled)
                listed.emplace_back(modelName(p, model), freeCandidates(p, model));
        return listed;
    });
    for (int i = 0; i < std::ssize(models); ++i) {
        form.addSection({fill("free%1", i), fill(Tr::tr("Free in %1"), models[i].first)}, true);
        for (const auto& [free, label] : models[i].second)
            addFreeRow(form, id, free,
                       {fill("free%1.%2%3", i, free.key,
                             free.stimulus ? QString::number(free.stimulus.value) : QString()),
                        label});
    }
}

void addNoiseFields(Form& form, AnalysisId id, bool ofFit) {
    const auto noise = inside(lensOf(id), &Analysis::noise);
    form.addField(
        form.choice({"likelihood", Tr::tr("Likelihood")},
                    {likelihoodName(Likelihood::Normal), likelihoodName(Likelihood::Bernoulli),
                     likelihoodName(Likelihood::Poisson)},
                    asIndex(bound(noise, &NoiseModel::likelihood))));
    const auto otherwise = [ofFit](double usual) {
        return ofFit ? Tr::tr("fitted") : fieldText(usual);
    };
    const Range any{-limits::magnitude, limits::magnitude};
    form.addField(form.number({"scale", Tr::tr("Scale")}, bound(noise, &NoiseModel::scale), any,
                              otherwise(1)));
    form.addField(form.number({"offset", Tr::tr("Offset")}, bound(noise, &NoiseModel::offset), any,
                              otherwise(0)));
    if (form.depend(
            [noise](const Project& p) { return noise(p).likelihood == Likelihood::Normal; }))
        form.addField(form.number({"sd", Tr::tr("Noise SD")}, bound(noise, &NoiseModel::sd),
                                  {1e-12, limits::magnitude}, otherwise(0.1)));
}

void addFitFields(Form& form, AnalysisId id) {
    const auto analysis = lensOf(id);
    form.addField(form.choice({"data", Tr::tr("Data")}, form.depend([](const Project& p) {
        return pickData(p, Tr::tr("None"));
    }),
                              bound(analysis, &Analysis::data)));
    const DataSetId data = form.depend(bound(analysis, &Analysis::data).get);
    if (const DataSet* set = find(form.project().data, data))
        addMeasureField(form, bound(lensOf(data), &DataSet::measure), set->timed);
    addNoiseFields(form, id, true);
    if (form.depend([analysis](const Project& p) {
            return std::ranges::any_of(analysis(p).free, [](const FreeParameter& each) {
                return each.key.startsWith(u"sensor_");
            });
        }))
        form.addRow({form.check({"sharesSensor", Tr::tr("One sensor for all models")},
                                bound(analysis, &Analysis::sharesSensor))});
}

void addRecoveryFields(Form& form, AnalysisId id) {
    const auto analysis = lensOf(id);
    addMeasureField(form, bound(analysis, &Analysis::measure), false);
    form.addField(form.number({"subjects", Tr::tr("Subjects per group")},
                              asNumber(bound(analysis, &Analysis::subjects)), {1, 1000, 1, true}));
    form.addField(form.number({"experiments", Tr::tr("Experiments")},
                              asNumber(bound(analysis, &Analysis::experiments)),
                              {1, 10'000, 1, true}));
    form.addField(form.number({"spread", Tr::tr("Spread of subjects")},
                              bound(analysis, &Analysis::spread), {0, 0.4}));
    addNoiseFields(form, id, false);
    form.addField(form.number({"noiseCorrelation", Tr::tr("Noise correlation")},
                              bound(analysis, &Analysis::noiseCorrelation), {0, 0.99}));
    form.addRow({form.check({"drawsValues", Tr::tr("Draw true values from the bounds")},
                            bound(analysis, &Analysis::drawsValues))});
}

} // namespace

void buildAnalysisPage(Form& form) {
    const AnalysisId id = form.document().selection().analysis;
    const auto analysis = lensOf(id);
    const Analysis::Kind kind = analysis(form.project()).kind;
    form.addHeading(bound(analysis, &Analysis::name).get);
    form.addField(form.text({"name", Tr::tr("Name")}, bound(analysis, &Analysis::name)));
    if (kind == Analysis::Kind::Sweep) {
        addChartSettings(form, bound(analysis, &Analysis::sweep), true);
    } else {
        (kind == Analysis::Kind::Fit ? addFitFields : addRecoveryFields)(form, id);
        form.addRow({form.check({"perSubject", Tr::tr("Fit each subject alone")},
                                bound(analysis, &Analysis::perSubject))});
        addFreeParameters(form, id);
    }
    addEntityButtons(form, true);
}

} // namespace cuebook
