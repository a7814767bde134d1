#include "app/commands.h"

#include "core/project/verify.h"
#include "core/storage/project_file.h"

namespace cuebook {

Command verifyCommand(CLI::App& program) {
    CLI::App* parser = program.add_subcommand(
        "verify", Tr::tr("Rerun a project, and compare with its stored results").toStdString());
    const auto file = std::make_shared<std::optional<QString>>();
    addTextOption(*parser, "PROJECT", *file, "FILE", Tr::tr("A .cuebook project"))->required();
    return {parser, [file] {
                const OpenedProject opened = openProject(**file);
                Verdict verdict = verify(opened.workspace);
                if (!opened.notice.isEmpty())
                    verdict.differences << opened.notice;
                else if (verdict.runs == 0)
                    verdict.differences
                        << fill(Tr::tr("%1 holds no results to compare with."), **file);
                std::ranges::for_each(verdict.differences, report);
                if (!verdict.differences.isEmpty())
                    return ExitStatus::ResultFailed;
                writeOutputLine(fill(
                    Tr::tr("All stored results agree with a rerun to 1e-9. Runs compared: %1."),
                    verdict.runs));
                return ExitStatus::Done;
            }};
}

} // namespace cuebook
