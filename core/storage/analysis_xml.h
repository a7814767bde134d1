#pragma once

#include "core/project/analysis.h"
#include "core/storage/xml_fields.h"

/// The fields of data sets and analyses, for project_xml.cpp, whose rules on change hold here too.
namespace cuebook::xml {

inline QStringList tagsOf(Tags<DataSet::Counting>) {
    return {"trial", "occurrence", "block"};
}
inline QStringList tagsOf(Tags<Likelihood>) {
    return {"normal", "bernoulli", "poisson"};
}
inline QStringList tagsOf(Tags<Estimate::Flag>) {
    return {"none", "at_bound", "not_identified"};
}
inline QStringList tagsOf(Tags<Analysis::Kind>) {
    return {"sweep", "fit", "recovery"};
}

template <class Entity>
void describe(auto& io, DataName<Entity>& name) {
    io("name", name.name);
    io("stands_for", name.ids);
}

/// As one text, a line each, since an element for every number would be twenty times the size.
void describe(auto& io, SharedObservations& observations) {
    QString text = io.loading ? QString() : observationsText(*observations.all);
    io("rows", text);
    if (io.loading)
        observations.all =
            std::make_shared<const std::vector<Observation>>(parseObservations(text));
}

void describe(auto& io, DataScale& scale) {
    io("model", scale.model);
    io("likelihood", scale.likelihood);
    io("scale", scale.scale);
    io("offset", scale.offset);
}

void describe(auto& io, DataSet& data) {
    io("id", data.id);
    io("name", data.name);
    io("label", data.label);
    io("measure", data.measure);
    io("counting", data.counting);
    io("block_size", data.blockSize);
    io("timed", data.timed);
    io("time_shift", data.timeShift);
    io("subjects", data.subjects);
    io("groups", data.groups);
    io("phases", data.phases);
    io("trial_types", data.types);
    io("observations", data.observations);
    io("missing_values", data.missingValues);
    io("scales", data.scales);
}

void describe(auto& io, FreeParameter& free) {
    io("model", free.model);
    io("key", free.key);
    io("stimulus", free.stimulus);
    io("low", free.low);
    io("high", free.high);
}

void describe(auto& io, Scatter& scatter) {
    io("likelihood", scatter.likelihood);
    io("scale", scatter.scale);
    io("offset", scatter.offset);
    io("sd", scatter.sd);
}

void describe(auto& io, Estimate& estimate) {
    io("key", estimate.key);
    io("stimulus", estimate.stimulus);
    io("value", estimate.value);
    io("low", estimate.low);
    io("high", estimate.high);
    io("flag", estimate.flag);
}

void describe(auto& io, ModelFit& fit) {
    io("model", fit.model);
    io("subject", fit.subject);
    io("failure", fit.failure);
    io("estimates", fit.estimates);
    io("scale", fit.scale);
    io("observations", fit.observations);
    io("nll", fit.nll);
    io("held_out_nll", fit.heldOutNll);
}

void describe(auto& io, Recovered& recovered) {
    io("truth", recovered.truth);
    io("best", recovered.best);
    io("true_values", recovered.trueValues);
    io("estimates", recovered.estimates);
}

void describe(auto& io, Analysis& analysis) {
    io("id", analysis.id);
    io("name", analysis.name);
    io("kind", analysis.kind);
    io("sweep", analysis.sweep);
    io("free", analysis.free);
    io("scatter", analysis.scatter);
    io("data", analysis.data);
    io("per_subject", analysis.perSubject);
    io("measure", analysis.measure);
    io("subjects", analysis.subjects);
    io("experiments", analysis.experiments);
    io("draws_values", analysis.drawsValues);
    io("fits", analysis.fits);
    io("recovered", analysis.recovered);
    io("digest", analysis.digest);
}

} // namespace cuebook::xml
