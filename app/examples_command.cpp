#include "app/commands.h"

#include "core/examples/phenomena.h"

namespace cuebook {

Command examplesCommand(CLI::App& program) {
    return {program.add_subcommand("examples", Tr::tr("List the examples").toStdString()), [] {
                const auto list = [](const Example& example) {
                    writeOutputLine(example.id + u'\t' + example.title);
                };
                std::ranges::for_each(allExamples(), list);
                std::ranges::for_each(allPhenomena(), list);
                return ExitStatus::Done;
            }};
}

} // namespace cuebook
