#pragma once

#include "core/base/error.h"
#include "core/learning/model/learner.h"
#include "core/learning/model/outputs.h"
#include "core/learning/model/parameter.h"

#include <map>
#include <memory>

namespace cuebook {

struct Source {
    enum class Form : std::uint8_t { Article, Chapter, Book, Program };

    QString key;     ///< For BibTeX.
    QString authors; ///< As BibTeX lists them: "Sutton, R. S. and Barto, A. G."
    int year = 0;
    QString title;
    Form form = Form::Article;
    QString publishedIn; ///< The journal, the edited book, or a book's publisher.
    QString volume;
    QString pages;
    bool after = false; ///< The equations were not checked against the source itself.

    /// "Sutton and Barto 1990", or "after Pearce 1987".
    QString brief() const;
};

/// A named set of values. Parameters that it leaves out have their defaults.
struct Preset {
    QString key;
    QString label;
    std::map<QString, ParameterValue> values;
    Micros dt = referenceStep; ///< The time step that the values are for.
};

/// How a rule describes itself, whether it learns from protocols or in mazes.
struct RuleInfo {
    QString id;
    QString name;
    QString summary;
    Source source;
    QString equation;                  ///< In the LaTeX of core/plot/formula.h.
    std::vector<Parameter> parameters; ///< The first number is the one to lower if it diverges.
    std::vector<Preset> presets;
    /// Raise it whenever the same inputs come to give other numbers. Stored results are then
    /// computed again, and fits are marked as outdated.
    int revision = 1;

    const Parameter* parameter(const QString& key) const;
    const Parameter* discount() const;
};

/// A rule that learns from protocols. Each file in rules/ makes one.
struct Rule : RuleInfo {
    using MakeRealTime = std::unique_ptr<RealTimeLearner> (*)(const Model&);
    using MakeTrialLevel = std::unique_ptr<TrialLearner> (*)(const Model&);

    /// What the rest of the program must know to run it.
    struct Traits {
        std::vector<Output> outputs;
        bool knowsOnlySizes = false;  ///< Its equations assume outcomes that are not negative.
        bool expectsUnitSize = false; ///< They also assume outcomes of at most 1.
        bool readsPeriods = false;
        bool explainsResponding =
            false; ///< Its effects lie in its response, not in what it predicts.
        bool discountsContext = false; ///< Its response to a cue is already net of the context.
        bool linksStimuli = false;     ///< It keeps a number for each pair of stimuli.
        bool signalsCauses = false;    ///< What it gives as its error is no prediction error.
        bool skipsSilence = false;     ///< An interval with nothing on costs it no time.
        bool oneStepBack = false; ///< With no traces, an error reaches only the step before it.
        double cost = 1;          ///< Of a step or a trial, roughly, where `td` and `rw` are 1.
        /// Null, or gives null, where the model cannot run in lanes.
        std::unique_ptr<LaneLearner> (*makeLanes)(const Model&) = nullptr;
        QStringList laneKeys;
    };

    std::variant<MakeRealTime, MakeTrialLevel> make;
    Traits traits;

    bool isRealTime() const { return std::holds_alternative<MakeRealTime>(make); }
};

/// The `make` of a rule that has one kind of learner.
template <class Own>
constexpr auto makerOf = +[](const Model&) {
    using Base =
        std::conditional_t<std::derived_from<Own, TrialLearner>, TrialLearner, RealTimeLearner>;
    return std::unique_ptr<Base>(std::make_unique<Own>());
};

template <class AnyRule>
const AnyRule* findAmong(const std::vector<AnyRule>& rules, const QString& id) {
    const auto found =
        std::ranges::find_if(rules, [&](const RuleInfo& rule) { return sameName(rule.id, id); });
    return found == rules.end() ? nullptr : &*found;
}

template <class AnyRule>
const AnyRule& requireAmong(const std::vector<AnyRule>& rules, const QString& id) {
    if (const AnyRule* rule = findAmong(rules, id))
        return *rule;
    QStringList ids;
    for (const RuleInfo& rule : rules)
        ids << rule.id;
    throw InputError(
        fill(Tr::tr("There is no model “%1”. The models are %2."), id, ids.join(u", ")));
}

const std::vector<Rule>& allRules();
const Rule* findRule(const QString& id);
/// Throws InputError, which lists the rules that there are.
const Rule& requireRule(const QString& id);

} // namespace cuebook
