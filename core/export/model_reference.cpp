#include "core/export/model_reference.h"

#include "core/examples/effects.h"
#include "core/examples/known_effects.h"
#include "core/learning/model/shared_parameters.h"

namespace cuebook {
namespace {

QString tableRow(QStringList cells) {
    return "| " + cells.replaceInStrings("|", "\\|").join(u" | ") + " |\n";
}

QString markdownTable(const QStringList& header) {
    return tableRow(header) + QStringLiteral("|---").repeated(header.size()) + "|\n";
}

QString parameterTable(const std::vector<Parameter>& parameters) {
    QString text = markdownTable(
        {Tr::tr("Parameter"), Tr::tr("Default"), Tr::tr("Values"), Tr::tr("Meaning")});
    for (const Parameter& each : parameters)
        text += tableRow({u'`' + each.key + u'`', defaultText(each), factsAbout(each),
                          each.label + ". " + each.help});
    return text + u'\n';
}

QString effectList(const Rule& rule, const QString& heading, const std::vector<KnownEffect>& list) {
    QStringList items;
    for (const KnownEffect& known : list) {
        const QString condition = conditionText(rule, known.condition, NameParameters::ByKey);
        items << fill("%1 (`%2`)", requireEffect(known.effect).title, known.effect) +
                     (condition.isEmpty() ? QString() : u' ' + condition);
    }
    return fill("**%1:** %2.\n\n", heading, items.join(u"; "));
}

QString ruleSection(const Rule& rule, const std::vector<Parameter>& shared) {
    std::vector<Parameter> own;
    QStringList borrowed;
    for (const Parameter& parameter : rule.parameters) {
        const auto same = std::ranges::find(shared, parameter.key, &Parameter::key);
        if (same != shared.end() && same->help == parameter.help)
            borrowed << u'`' + parameter.key + u'`';
        else
            own.push_back(parameter);
    }
    QString text = fill("## %1: `%2`\n\n%3 %4\n\n$$%5$$\n\n", rule.name, rule.id,
                        rule.isRealTime() ? Tr::tr("Real-time.") : Tr::tr("Trial-level."),
                        rule.summary, rule.equation);
    text += fill(rule.source.after ? Tr::tr("After %1") : Tr::tr("Source: %1"),
                 referenceText(rule.source)) +
            "\n\n";
    text += effectList(rule, Tr::tr("Shows"), knownEffectsOf(rule.id).shows) +
            effectList(rule, Tr::tr("Fails to show"), knownEffectsOf(rule.id).fails);
    text +=
        parameterTable(own) + fill(Tr::tr("Shared parameters: %1."), borrowed.join(u", ")) + "\n\n";
    for (const Preset& preset : rule.presets)
        text += fill(Tr::tr("- Preset `%1`. %2"), preset.key, presetText(preset)) +
                (&preset == &rule.presets.back() ? "\n\n" : "\n");
    if (rule.traits.outputs.empty())
        return text;
    text += markdownTable({Tr::tr("Output"), Tr::tr("Table"), Tr::tr("Meaning")});
    for (const Output& output : rule.traits.outputs)
        text += tableRow(
            {u'`' + columnText(output) + u'`', tableOf(output), output.label + ". " + output.help});
    return text + u'\n';
}

} // namespace

QString modelReference() {
    const std::vector<Parameter> shared =
        realTimeParameters(withFeatures({contextSalience(), configuralCues(), separateOutcomes()}));
    QString text =
        fill("# %1\n\n%2\n\n", Tr::tr("Model reference"),
             Tr::tr("`cuebook models --markdown` writes this page from the rules' own tables. "
                    "[Models](models.md) has the equations in full, and [Effects](effects.md) says "
                    "how to open what a rule shows."));
    for (const Rule& rule : allRules())
        text += ruleSection(rule, shared);
    return (text + fill("## %1\n\n", Tr::tr("Shared parameters")) + parameterTable(shared))
        .chopped(1);
}

QString defaultText(const Parameter& parameter) {
    return (asText(parameter.initial) + u' ' + parameter.unit).trimmed();
}

QString factsAbout(const Parameter& parameter) {
    QStringList facts{parameter.rangeText()};
    if (parameter.scaling != Parameter::Scaling::None)
        facts << Tr::tr("the default is for steps of 0.1 s");
    if ((parameter.scopes & Parameter::PerStimulus) != 0)
        facts << Tr::tr("can be set per stimulus");
    if (!parameter.onlyWith.first.isEmpty())
        facts << fill(Tr::tr("with %1=%2"), parameter.onlyWith.first, parameter.onlyWith.second);
    return facts.join(u"; ");
}

QString presetText(const Preset& preset) {
    QStringList values;
    for (const auto& [key, value] : preset.values)
        values << fill("%1=%2", key, asText(value));
    if (preset.dt != referenceStep)
        values << fill(Tr::tr("at steps of %1"), secondsText(preset.dt));
    return fill(Tr::tr("%1: %2."), preset.label,
                values.isEmpty() ? Tr::tr("the defaults") : values.join(u", "));
}

QString columnText(const Output& output) {
    return output.members ? output.key + QStringLiteral(":…") : output.key;
}

QString tableOf(const Output& output) {
    return std::array{"trials", "steps", "cues"}.at(output.per);
}

QString referenceText(const Source& source) {
    QStringList where{source.form == Source::Form::Chapter
                          ? fill(Tr::tr("In %1"), source.publishedIn)
                          : source.publishedIn,
                      source.volume, source.pages};
    where.removeAll(QString());
    return fill("%1 (%2). %3. %4.", source.authors, source.year, source.title, where.join(u", "));
}

} // namespace cuebook
