#include "app/commands.h"

#include "core/api/verify.h"

namespace cuebook {

Command verifyCommand(CLI::App& program) {
    CLI::App* parser = program.add_subcommand(
        "verify", Tr::tr("Rerun a project, and compare with its stored results").toStdString());
    const auto file = std::make_shared<std::optional<QString>>();
    addTextOption(*parser, "PROJECT", *file, "FILE", Tr::tr("A .cuebook project"))->required();
    return {
        parser, [file] {
            const api::Verdict verdict = api::verify(**file);
            std::ranges::for_each(verdict.revised, report);
            std::ranges::for_each(verdict.differences, report);
            if (!verdict.differences.isEmpty())
                return ExitStatus::ResultFailed;
            writeOutputLine(fill(
                verdict.revised.isEmpty()
                    ? Tr::tr("All stored results agree with a rerun to 1e-9. Runs compared: %1.")
                    : Tr::tr("All that has not been revised agrees with a rerun to 1e-9. Runs "
                             "compared: %1."),
                verdict.runs));
            return ExitStatus::Done;
        }};
}

} // namespace cuebook
