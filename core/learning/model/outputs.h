#pragma once

#include "core/base/text.h"

#include <array>
#include <vector>

namespace cuebook {

struct Model;
struct Rule;
class StimulusSet;

/// A quantity of a rule's own. It becomes a column named `key` in the results, or one named
/// `key:member` for each of its members.
struct Output {
    enum Per : std::uint8_t { Trial, Step, Cue };
    using Members = QStringList (*)(const Model&, const StimulusSet&);

    Per per = Trial;
    QString key;
    QString label;
    QString help;
    Members members = nullptr;
};

/// "A>US" for each pair that StimulusSet lists, without and with "A>A".
QStringList eachPair(const Model& model, const StimulusSet& stimuli);
QStringList eachPairAndItself(const Model& model, const StimulusSet& stimuli);
/// None where there is only one.
QStringList eachOutcome(const Model& model, const StimulusSet& stimuli);

/// All that the model can put out besides the measures that every model has: its rule's own
/// outputs, and those that come with predicting outcomes separately or with a dopamine readout.
std::vector<Output> outputsOf(const Rule& rule, const Model& model);

/// The names of a model's own columns, for each `Output::Per`, in the order of writing.
using OwnColumns = std::array<QStringList, 3>;
/// Of one learner of the rule.
OwnColumns learnerColumns(const Rule& rule, const Model& model, const StimulusSet& stimuli);
OwnColumns ownColumns(const Rule& rule, const Model& model, const StimulusSet& stimuli);

/// Whether the model has a learner for each outcome.
bool predictsSeparately(const Model& model, const StimulusSet& stimuli);

/// Whether the model's dopamine readout differs from its error.
bool hasDopamineReadout(const Model& model);

} // namespace cuebook
