#pragma once

#include "core/learning/model/model.h"

#include <array>
#include <span>
#include <string_view>

namespace cuebook {

/// What is read off one trial under any rule.
struct TrialMeasures {
    double prediction = missing;
    double onsetValue = missing;
    double onsetReturn = missing;
    double outcome = 0;
    double cueError = missing;
    double outcomeError = missing;
    double response = 0;
    /// The response less its baseline, until `turnIntoSuppressions` makes it the ratio.
    double suppression = missing;
    double cueResponse = 0;
    double baseline = 0;
    double elevation = 0;
};

/// One of the measures that every model has. Results, tables, charts, sweeps and fits all find
/// their measures in `usualMeasures`.
struct Measure {
    enum class Presence : std::uint8_t {
        InTables,    ///< In the results, and in the exported tables too.
        InResults,   ///< For charts, sweeps and fits.
        WithReturns, ///< Only in results whose recording asks for `returns`.
        Derived,     ///< Never stored: it is worked out where it is set beside data.
    };
    /// Raise these whenever the same run comes to give another number for this measure.
    struct Revisions {
        int realTime = 1;
        int trialLevel = 1;
    };

    Output::Per per;
    std::string_view key;
    QString (*label)();
    Presence presence = Presence::InTables;
    double TrialMeasures::*member = nullptr; ///< For a measure of the trial.
    Revisions revisions;
};

/// In the order of the tables' columns and of the lists that users choose from.
inline constexpr auto usualMeasures = [] {
    using enum Measure::Presence;
    using Of = TrialMeasures;
    return std::to_array<Measure>({
        {Output::Trial, "prediction", [] { return Tr::tr("Prediction"); }, InTables,
         &Of::prediction},
        {Output::Trial, "onset_value", [] { return Tr::tr("Value at cue onset"); }, InResults,
         &Of::onsetValue},
        {Output::Trial, "onset_return", [] { return Tr::tr("True return at cue onset"); },
         WithReturns, &Of::onsetReturn},
        {Output::Trial, "outcome", [] { return Tr::tr("Outcome"); }, InTables, &Of::outcome},
        {Output::Trial, "cue_error", [] { return Tr::tr("Error at cue"); }, InTables,
         &Of::cueError},
        {Output::Trial, "outcome_error", [] { return Tr::tr("Error at outcome"); }, InTables,
         &Of::outcomeError},
        {Output::Trial,
         "response",
         [] { return Tr::tr("Response"); },
         InTables,
         &Of::response,
         {.realTime = 2}},
        {Output::Trial,
         "suppression",
         [] { return Tr::tr("Suppression ratio"); },
         InTables,
         &Of::suppression,
         {.realTime = 2, .trialLevel = 2}},
        {Output::Trial, "cue_response", [] { return Tr::tr("Mean response over the cue"); },
         InTables, &Of::cueResponse},
        {Output::Trial, "baseline_response", [] { return Tr::tr("Baseline before the cue"); },
         InTables, &Of::baseline},
        {Output::Trial, "elevation", [] { return Tr::tr("Elevation over baseline"); }, InTables,
         &Of::elevation},
        {Output::Step, "value", [] { return Tr::tr("Value"); }},
        {Output::Step, "error", [] { return Tr::tr("TD error"); }},
        {Output::Step, "response", [] { return Tr::tr("Response"); }},
        {Output::Step,
         "suppression",
         [] { return Tr::tr("Suppression ratio"); },
         Derived,
         nullptr,
         {.realTime = 2, .trialLevel = 2}},
        {Output::Step, "return", [] { return Tr::tr("True return"); }, WithReturns},
        {Output::Step, "outcome", [] { return Tr::tr("Outcome"); }, WithReturns},
        {Output::Cue, "before", [] { return Tr::tr("Strength before the trial"); }},
        {Output::Cue, "after", [] { return Tr::tr("Strength"); }},
    });
}();

/// Outputs that any real-time rule can have, and that are revised apart from the rules.
inline constexpr auto readoutOutputs = std::to_array<Measure>({
    {.per = Output::Step,
     .key = "dopamine",
     .label = [] { return Tr::tr("Dopamine readout"); },
     .revisions = {.realTime = 2}},
});

/// How the trials of one type in a phase become one number for each subject.
enum class TrialSummary : std::uint8_t { Mean, First, Last };

/// Null if there is none, as for a rule's own output.
constexpr const Measure* measureWithKey(Output::Per per, std::string_view key) {
    for (const Measure& measure : usualMeasures)
        if (measure.per == per && measure.key == key)
            return &measure;
    return nullptr;
}

/// Its position in `usualMeasures`.
consteval int measureIndex(Output::Per per, std::string_view key) {
    return static_cast<int>(measureWithKey(per, key) - usualMeasures.data());
}

inline const Measure* findMeasure(Output::Per per, const QString& key) {
    return measureWithKey(per, key.toStdString());
}

/// Whether any of these measures of the trial needs a recording with `returns`.
bool needReturns(const QStringList& keys);

/// A column to choose, with its name in the current language.
struct NamedMeasure {
    QString key;
    QString label;
};

/// The usual measures of a trial, and then these models' own.
std::vector<NamedMeasure> trialMeasures(std::span<const Model> models = {});
/// The models' own outputs of one sort, each once.
std::vector<NamedMeasure> ownMeasures(std::span<const Model> models, Output::Per per);
/// What data can be set beside: measures of the step if they are timed, and else of the trial.
std::vector<NamedMeasure> measuresFor(bool timed, std::span<const Model> models);
/// The one in which the theories of these models lie. It is the response if that holds for any.
QString theoryMeasure(std::span<const Model* const> models);
/// Those of an episode in a maze.
std::vector<NamedMeasure> episodeMeasures();

} // namespace cuebook
