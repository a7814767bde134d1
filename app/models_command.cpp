#include "app/commands.h"

#include "core/examples/effects.h"
#include "core/examples/known_effects.h"
#include "core/export/model_reference.h"
#include "core/maze/agent.h"
#include "core/plot/formula.h"

namespace cuebook {
namespace {

void printEffects(const RuleInfo& rule, const QString& heading,
                  const std::vector<KnownEffect>& list) {
    if (!list.empty())
        writeOutputLine(u'\n' + heading);
    for (const KnownEffect& known : list) {
        const Effect& effect = requireEffect(known.effect);
        const QString condition = conditionText(rule, known.condition, NameParameters::ByKey);
        writeOutputLine(fill("    %1: --example %2",
                             condition.isEmpty() ? effect.title : effect.title + ", " + condition,
                             exampleIdOf(rule, known)));
    }
}

void printRule(const RuleInfo& rule) {
    writeOutputLine(fill("%1: %2 (%3)\n%4\n%5", rule.id, rule.name, rule.source.brief(),
                         rule.summary, Formula::parse(rule.equation).plain()));
    printEffects(rule, Tr::tr("Shows"), knownEffectsOf(rule.id).shows);
    printEffects(rule, Tr::tr("Fails to show"), knownEffectsOf(rule.id).fails);
    for (const Parameter& parameter : rule.parameters)
        writeOutputLine(fill("\n%1 = %2\n    %3 (%4)\n    %5", parameter.key,
                             defaultText(parameter), parameter.label, factsAbout(parameter),
                             parameter.help));
    for (const Preset& preset : rule.presets)
        writeOutputLine(fill("\n--preset %1\n    %2", preset.key, presetText(preset)));
    if (const Rule* ofProtocols = findRule(rule.id))
        for (const Output& output : ofProtocols->traits.outputs)
            writeOutputLine(fill(Tr::tr("\nOutput %1, in the %2 table\n    %3. %4"),
                                 columnText(output), tableOf(output), output.label, output.help));
}

} // namespace

Command modelsCommand(CLI::App& program) {
    CLI::App* parser = program.add_subcommand(
        "models", Tr::tr("List the rules, or one rule's parameters").toStdString());
    const auto id = std::make_shared<std::optional<QString>>();
    addTextOption(*parser, "ID", *id, "TEXT", Tr::tr("The rule to describe"));
    const CLI::Option* markdown =
        addFlag(*parser, "--markdown", Tr::tr("Describe every rule, as Markdown"));
    return {parser, [id, markdown] {
                if (markdown->count() > 0) {
                    writeOutput(modelReference().toStdString());
                } else if (*id && findMazeRule(**id)) {
                    printRule(*findMazeRule(**id));
                } else if (*id) {
                    printRule(requireRule(**id));
                } else {
                    for (const Rule& rule : allRules())
                        writeOutputLine(
                            fill("%1\t%2 (%3)", rule.id, rule.name, rule.source.brief()));
                    for (const MazeRule& rule : allMazeRules())
                        writeOutputLine(fill(Tr::tr("%1\t%2, for mazes (%3)"), rule.id, rule.name,
                                             rule.source.brief()));
                }
                return ExitStatus::Done;
            }};
}

} // namespace cuebook
