#pragma once

#include "core/project/field_list.h"
#include "core/simulation/results.h"

namespace cuebook {

void listFields(auto& io, Is<Override> auto& each) {
    io("key", each.key);
    io("value", each.value);
    io("stimulus", each.stimulus);
    io("group", each.group);
    io("phase", each.phase);
    io("trial_type", each.trialType);
    io("compound", each.compound);
    io.since(2, "physical", each.physical, QString());
    io.since(2, "subject", each.subject, QString());
}

void listFields(auto& io, Is<Model> auto& model) {
    io.identity(model.id);
    io("rule", model.rule);
    io("name", model.name);
    io("enabled", model.enabled);
    io("parameters", model.values);
    io("overrides", model.overrides);
}

void listFields(auto& io, Is<Maze> auto& maze) {
    io("rows", maze.rows);
    io("wind", maze.wind);
    io("sideways_only", maze.sidewaysOnly);
    io("step_reward", maze.stepReward);
    io("goal_reward", maze.goalReward);
    io("reward", maze.reward);
    io("punishment", maze.punishment);
    io("cliff_reward", maze.cliffReward);
    io("episodes", maze.episodes);
    io("agents", maze.agents);
    io("most_steps", maze.mostSteps);
    io("seed", maze.seed);
    io("models", maze.models);
}

void listFields(auto& io, Is<Variation> auto& variation) {
    io("key", variation.key);
    io("stimulus", variation.stimulus);
    io("from", variation.from);
    io("to", variation.to);
    io("values", variation.count);
}

inline Tags<TrialSummary> tagsOf(TrialSummary) {
    return {
        {TrialSummary::Mean, "mean"}, {TrialSummary::First, "first"}, {TrialSummary::Last, "last"}};
}

inline Tags<Apart> tagsOf(Apart) {
    return {{Apart::None, "none"}, {Apart::Recorded, "recorded"}, {Apart::All, "all"}};
}

void listFields(auto& io, Is<TrialSpan> auto& span) {
    io("first", span.first);
    io("last", span.last);
    io("of_sessions", span.ofSessions);
}

/// Whose run it is, `kept`, belongs to the list of stored runs.
void listFields(auto& io, Is<Recording> auto& recording) {
    io("steps", recording.steps);
    io("cues", recording.cues);
    io("compounds", recording.compounds);
    io("returns", recording.returns);
    io("varied", recording.varied);
    io("measures", recording.measures);
    io("split_by_delivery", recording.splitByDelivery);
    io("align_on", recording.alignOn);
    io("subject", recording.subject);
    io.since(2, "summary", recording.summary, std::optional<TrialSummary>());
    io.since(2, "by_session", recording.bySession, false);
    io.since(2, "block_size", recording.blockSize, 0);
    io.since(2, "apart", recording.apart, Apart::None);
    io.since(2, "split_by_role", recording.splitByRole, StimulusId());
    io.since(2, "averaged", recording.averaged, std::optional<TrialSpan>());
    io.since(2, "absent_cues", recording.absentCues, false);
}

void listFields(auto& io, Is<Revision> auto& revision) {
    io("rule", revision.rule);
    io("measure", revision.measure);
    io("number", revision.number);
}

void listFields(auto& io, Is<Provenance> auto& provenance) {
    io("version", provenance.version);
    io("revisions", provenance.revisions);
}

} // namespace cuebook
