#pragma once

#include "core/project/analysis.h"
#include "core/project/chart_fields.h"

namespace cuebook {

inline Tags<DataSet::Counting> tagsOf(DataSet::Counting) {
    return {{DataSet::Counting::Trial, "trial"},
            {DataSet::Counting::Occurrence, "occurrence"},
            {DataSet::Counting::Block, "block"},
            {DataSet::Counting::TrialInPhase, "trial_in_phase"}};
}

inline Tags<Likelihood> tagsOf(Likelihood) {
    return {{Likelihood::Normal, "normal"},
            {Likelihood::Bernoulli, "bernoulli"},
            {Likelihood::Poisson, "poisson"}};
}

inline Tags<Estimate::Flag> tagsOf(Estimate::Flag) {
    return {{Estimate::Flag::None, "none"},
            {Estimate::Flag::AtBound, "at_bound"},
            {Estimate::Flag::NotIdentified, "not_identified"},
            {Estimate::Flag::TooFewSubjects, "too_few_subjects"},
            {Estimate::Flag::NotConverged, "not_converged"},
            {Estimate::Flag::SomeLeftOut, "some_left_out"}};
}

inline Tags<Analysis::Kind> tagsOf(Analysis::Kind) {
    return {{Analysis::Kind::Sweep, "sweep"},
            {Analysis::Kind::Fit, "fit"},
            {Analysis::Kind::Recovery, "recovery"}};
}

template <class Name>
    requires Is<Name, DataName<Group>> || Is<Name, DataName<Phase>> || Is<Name, DataName<TrialType>>
void listFields(auto& io, Name& name) {
    io("name", name.name);
    io("stands_for", name.ids);
}

void listFields(auto& io, Is<DataScale> auto& scale) {
    io("model", scale.model);
    io("likelihood", scale.likelihood);
    io("scale", scale.scale);
    io("offset", scale.offset);
}

inline Tags<SignalCut::Scale> tagsOf(SignalCut::Scale) {
    return {{SignalCut::Scale::AsRecorded, "as_recorded"},
            {SignalCut::Scale::LessBaseline, "less_baseline"},
            {SignalCut::Scale::ZBySession, "z_by_session"},
            {SignalCut::Scale::ZByBaseline, "z_by_baseline"}};
}

void listFields(auto& io, Is<SignalCut> auto& cut) {
    io("signal", cut.signal);
    io("scale", cut.scale);
    io("baseline_from", cut.baselineFrom);
    io("baseline_to", cut.baselineTo);
    io("bin", cut.bin);
    io("window_from", cut.windowFrom);
    io("window_to", cut.windowTo);
}

inline Tags<DataOptions::Combination> tagsOf(DataOptions::Combination) {
    using enum DataOptions::Combination;
    return {{Difference, "difference"}, {Ratio, "ratio"}, {Quotient, "quotient"}};
}

inline Tags<DataOptions::Numbering> tagsOf(DataOptions::Numbering) {
    using Numbering = DataOptions::Numbering;
    return {{Numbering::AsFound, "as_found"},
            {Numbering::Design, "design"},
            {Numbering::Phase, "phase"},
            {Numbering::Type, "type"},
            {Numbering::Order, "order"}};
}

void listFields(auto& io, Is<TextOptions> auto& text) {
    io("encoding", text.encoding);
    io("sheet", text.sheet);
}

void listFields(auto& io, Is<DataOptions> auto& options) {
    io("columns", options.columns);
    io("wide", options.wide);
    io("sample_rate", options.sampleRate);
    io("text", options.text);
    io("filters", options.filters);
    io("combination", options.combination);
    io("pooled", options.pooled);
    io("numbering", options.numbering);
    io("first_trial", options.firstTrial);
    io("block_size", options.blockSize);
    io("missing", options.missing);
    io("matches", options.matches);
}

void listFields(auto& io, Is<DataSource> auto& source) {
    io("file_name", source.fileName);
    io("fingerprint", source.fingerprint);
    io("options", source.options);
    io("counting", source.counting);
    io("account", source.account);
}

void listFields(auto& io, Is<DataSet> auto& data) {
    io.identity(data.id);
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
    io.since(2, "sessions", data.sessions, QStringList{QString()});
    io.since(2, "cut", data.cut, std::optional<SignalCut>());
    io.since(2, "restarts_in_sessions", data.restartsInSessions, false);
    io.since(2, "source", data.source, std::optional<DataSource>());
}

void listFields(auto& io, Is<FreeParameter> auto& free) {
    io("model", free.model);
    io("key", free.key);
    io("stimulus", free.stimulus);
    io("low", free.low);
    io("high", free.high);
}

void listFields(auto& io, Is<NoiseModel> auto& noise) {
    io("likelihood", noise.likelihood);
    io("scale", noise.scale);
    io("offset", noise.offset);
    io("sd", noise.sd);
}

void listFields(auto& io, Is<Estimate> auto& estimate) {
    io("key", estimate.key);
    io("stimulus", estimate.stimulus);
    io("value", estimate.value);
    io("low", estimate.low);
    io("high", estimate.high);
    io("flag", estimate.flag);
}

inline Tags<Independent> tagsOf(Independent) {
    return {{Independent::Observations, "observations"},
            {Independent::Subjects, "subjects"},
            {Independent::Trials, "trials"},
            {Independent::Nothing, "nothing"}};
}

void listFields(auto& io, Is<HeldOutScore> auto& score) {
    io("subject", score.subject);
    io("nll", score.nll);
    io("r_squared", score.rSquared);
}

void listFields(auto& io, Is<SubjectsNeeded> auto& needed) {
    io("truth", needed.truth);
    io("rival", needed.rival);
    io("key", needed.key);
    io("stimulus", needed.stimulus);
    io("subjects", needed.subjects);
}

void listFields(auto& io, Is<ModelFit> auto& fit) {
    io("model", fit.model);
    io("subject", fit.subject);
    io("failure", fit.failure);
    io("estimates", fit.estimates);
    io("scale", fit.scale);
    io("observations", fit.observations);
    io("nll", fit.nll);
    io("held_out_nll", fit.heldOutNll);
    io.since(2, "r_squared", fit.rSquared, std::optional<double>());
    io.since(2, "scores", fit.scores, std::vector<HeldOutScore>());
    io.since(2, "independent", fit.independent, Independent::Observations);
    io.since(2, "schedules", fit.schedules, 1);
    io.since(2, "group", fit.group, GroupId());
}

void listFields(auto& io, Is<Recovered> auto& recovered) {
    io("truth", recovered.truth);
    io("best", recovered.best);
    io("true_values", recovered.trueValues);
    io("estimates", recovered.estimates);
    io.since(2, "beaten", recovered.beaten, std::vector<ModelId>());
}

/// Those that the results of a fit or a recovery study depend on.
void listFitSettings(auto& io, Is<Analysis> auto& analysis) {
    io("free", analysis.free);
    io("scatter", analysis.noise);
    io("data", analysis.data);
    io("per_subject", analysis.perSubject);
    io("measure", analysis.measure);
    io("subjects", analysis.subjects);
    io("experiments", analysis.experiments);
    io("draws_values", analysis.drawsValues);
    io.since(2, "shares_sensor", analysis.sharesSensor, false);
    io.since(2, "spread", analysis.spread, 0.0);
    io.since(2, "noise_correlation", analysis.noiseCorrelation, 0.0);
}

void listFields(auto& io, Is<Analysis> auto& analysis) {
    io.identity(analysis.id);
    io("name", analysis.name);
    io("kind", analysis.kind);
    io("sweep", analysis.sweep);
    listFitSettings(io, analysis);
    io("fits", analysis.fits);
    io.since(2, "models", analysis.models, FrozenModels());
    io.since(2, "basis", analysis.basis, QString());
    io("recovered", analysis.recovered);
    io.since(2, "subjects_needed", analysis.needed, std::vector<SubjectsNeeded>());
    io("digest", analysis.digest);
    io.since(2, "provenance", analysis.provenance, Provenance());
}

} // namespace cuebook
