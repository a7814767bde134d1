#include "core/simulation/measures.h"

namespace cuebook {

bool needReturns(const QStringList& keys) {
    return std::ranges::any_of(keys, [](const QString& key) {
        const Measure* measure = findMeasure(Output::Trial, key);
        return measure && measure->presence == Measure::Presence::WithReturns;
    });
}

std::vector<NamedMeasure> ownMeasures(std::span<const Model> models, Output::Per per) {
    std::vector<NamedMeasure> measures;
    for (const Model& model : models)
        if (const Rule* rule = findRule(model.rule))
            for (const Output& output : outputsOf(*rule, model))
                if (output.per == per &&
                    std::ranges::count(measures, output.key, &NamedMeasure::key) == 0)
                    measures.push_back({output.key, output.label});
    return measures;
}

std::vector<NamedMeasure> measuresFor(bool timed, std::span<const Model> models) {
    const Output::Per per = timed ? Output::Step : Output::Trial;
    std::vector<NamedMeasure> measures;
    for (const Measure& measure : usualMeasures)
        if (measure.per == per && !(timed && measure.presence == Measure::Presence::WithReturns))
            measures.push_back({QString::fromUtf8(measure.key), measure.label()});
    for (const NamedMeasure& own : ownMeasures(models, per))
        if (!findMeasure(per, own.key))
            measures.push_back(own);
    return measures;
}

std::vector<NamedMeasure> trialMeasures(std::span<const Model> models) {
    return measuresFor(false, models);
}

QString theoryMeasure(std::span<const Model* const> models) {
    const bool ofResponding = std::ranges::any_of(models, [](const Model* model) {
        const Rule* rule = findRule(model->rule);
        return rule && rule->traits.explainsResponding;
    });
    return ofResponding ? QStringLiteral("response") : QStringLiteral("prediction");
}

std::vector<NamedMeasure> episodeMeasures() {
    return {{"steps", Tr::tr("Steps per episode")},
            {"reward", Tr::tr("Reward per episode")},
            {"rms_error", Tr::tr("RMS error of values")}};
}

} // namespace cuebook
