#include "core/api/names.h"

#include "core/base/limits.h"
#include "core/protocol/counterbalancing.h"
#include "core/protocol/design/notation.h"

namespace cuebook::api {

namespace {

/// The models' columns for an output that has members, such as `association:A>US`.
QStringList membersIn(const Project& project, const QString& key, Output::Per per) {
    QStringList columns;
    for (const Model& model : project.models)
        if (const Rule* rule = findRule(model.rule); rule && model.enabled)
            columns +=
                ownColumns(*rule, model, StimulusSet(project.protocol, model.hasConfiguralCues()))
                    .at(per);
    columns.removeIf([&](const QString& column) { return !column.startsWith(key + u':'); });
    return columns;
}

} // namespace

double numberIn(const QString& name, const QString& text, double low, double high, bool whole) {
    return std::get<double>(
        Parameter{.key = name, .low = low, .high = high, .whole = whole}.parse(text));
}

int choiceAmong(const QString& name, const QString& text, const QStringList& choices) {
    const qsizetype index = choices.indexOf(text.trimmed().toLower());
    if (index < 0)
        throw InputError(
            fill(Tr::tr("%1 must be one of %2, not “%3”."), name, choices.join(u", "), text));
    return static_cast<int>(index);
}

Override parseTarget(const QString& text, const Protocol& protocol) {
    Override target{text.section(u':', 0, 0).trimmed().toLower()};
    if (!text.contains(u':'))
        return target;
    const QString name = text.section(u':', 1).trimmed();
    QStringList symbols;
    for (const Stimulus& stimulus : protocol.stimuli) {
        symbols << stimulus.symbol;
        if (!target.stimulus &&
            (sameName(symbolText(stimulus.symbol), name) || sameName(stimulus.description, name)))
            target.stimulus = stimulus.id;
    }
    if (const Stimulus* exact = protocol.stimulusNamed(name))
        target.stimulus = exact->id;
    if (const QString physical = physicalStimulusNamed(protocol, name);
        !physical.isEmpty() && !protocol.stimulusNamed(name))
        return {.key = target.key, .physical = physical};
    if (!target.stimulus)
        for (const std::vector<StimulusId>& compound : compoundsIn(protocol))
            if (sameName(describeTarget({.compound = compound}, protocol), name))
                target.compound = compound;
    if (!target.isOfStimulus() || name.isEmpty())
        throw InputError(fill(Tr::tr("there is no stimulus “%1”. The stimuli are %2."), name,
                              symbols.mid(0, 30).join(u", ")));
    return target;
}

void requireParameter(const std::vector<Model>& models, const QString& key) {
    QStringList known;
    for (const Model& model : models)
        if (const RuleInfo* rule = model.enabled ? describeRule(model.rule) : nullptr)
            std::ranges::transform(rule->parameters, std::back_inserter(known), &Parameter::key);
    known.removeDuplicates();
    if (!known.contains(key))
        throw InputError(fill(Tr::tr("no model here has a parameter “%1”. The parameters are %2."),
                              key, known.join(u", ")));
}

QString requireMeasure(const QString& name, const QString& text, bool timed,
                       const Project& project) {
    const Output::Per per = timed ? Output::Step : Output::Trial;
    QStringList known;
    std::ranges::transform(measuresFor(timed, project.models), std::back_inserter(known),
                           &NamedMeasure::key);
    QString key = known[choiceAmong(name, text.section(u':', 0, 0), known)];
    const QStringList members = membersIn(project, key, per);
    if (!text.contains(u':') && (members.isEmpty() || findMeasure(per, key)))
        return key;
    if (!members.contains(text))
        throw InputError(fill(Tr::tr("%1 must be one of %2, not “%3”."), name,
                              (members.isEmpty() ? known : members.mid(0, 30)).join(u", "), text));
    return text;
}

const Figure& requireFigure(const Project& project, const QString& name) {
    QStringList names;
    for (const Figure& figure : project.figures) {
        if (sameName(figure.name, name))
            return figure;
        names << figure.name;
    }
    throw InputError(
        fill(Tr::tr("There is no figure “%1”. The figures are %2."), name, names.join(u", ")));
}

void addFree(std::vector<FreeParameter>& free, const QString& text, const Project& project) {
    const Override target = parseTarget(text.section(u'=', 0, 0), project.protocol);
    const QStringList bounds = text.section(u'=', 1).split(u':');
    if (text.contains(u'=') && bounds.size() != 2)
        throw InputError(Tr::tr("write NAME or NAME=LOW:HIGH."));
    if (target.isOfStimulus() && !target.stimulus)
        throw InputError(
            Tr::tr("the own value of a configural cue or a physical stimulus cannot be fitted."));
    requireParameter(project.models, target.key);
    for (const Model& model : project.models) {
        const Rule* rule = model.enabled ? findRule(model.rule) : nullptr;
        const Parameter* parameter = rule ? rule->parameter(target.key) : nullptr;
        if (!parameter)
            continue;
        const auto bound = [&](int i, double otherwise) {
            return bounds.size() == 2
                       ? numberIn(target.key, bounds[i], parameter->low, parameter->high)
                       : otherwise;
        };
        const FreeParameter added{model.id, target.key, target.stimulus, bound(0, parameter->low),
                                  bound(1, parameter->high)};
        if (std::ranges::any_of(free, std::bind_front(&FreeParameter::sameTarget, added)))
            throw InputError(Tr::tr("it is given twice."));
        free.push_back(added);
    }
}

void addVariation(std::vector<Variation>& varied, const QString& text, const Project& project) {
    const qsizetype equals = text.lastIndexOf(u'=');
    const QStringList parts = text.mid(equals + 1).split(u':');
    if (equals < 0 || parts.size() != 3)
        throw InputError(Tr::tr("write NAME=FROM:TO:COUNT, as in alpha=0.1:0.5:5."));
    const Override target = parseTarget(text.left(equals), project.protocol);
    if (target.isOfStimulus() && !target.stimulus)
        throw InputError(
            Tr::tr("the own value of a configural cue or a physical stimulus cannot be swept."));
    if (!findQuantity(target.key))
        requireParameter(project.models, target.key);
    Variation variation{
        target.key, target.stimulus,
        numberIn("FROM", parts[0], -limits::magnitude, limits::magnitude),
        numberIn("TO", parts[1], -limits::magnitude, limits::magnitude),
        static_cast<int>(numberIn("COUNT", parts[2], 1, limits::sweepValues, true))};
    if (const QString fault = variationFault(variation, project.protocol, project.models);
        !fault.isEmpty())
        throw InputError(fault);
    if (std::ranges::any_of(varied, [&](const Variation& each) {
            return each.key == variation.key && each.stimulus == variation.stimulus;
        }))
        throw InputError(Tr::tr("it is varied twice."));
    varied.push_back(variation);
}

} // namespace cuebook::api
