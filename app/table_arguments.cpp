#include "app/table_arguments.h"

#include "core/base/error.h"

namespace cuebook {

void TableArguments::addOptionsTo(CLI::App& parser, const std::string& prefix,
                                  const std::string& group) {
    for (CLI::Option* option :
         {addTextOption(parser, prefix + "sheet", sheet, "NAME",
                        Tr::tr("A workbook's sheet, by name or number")),
          addTextOption(parser, prefix + "encoding", encoding, "NAME",
                        Tr::tr("Such as windows-1252 (default: UTF-8)")),
          addListOption(parser, prefix + "where", filters, "COLUMN=VALUE",
                        Tr::tr("Keep only such rows; also with !=, < or >, and * for any text"))})
        option->group(group);
}

TextOptions TableArguments::text(const TextOptions& usual) const {
    return {encoding.value_or(usual.encoding), sheet.value_or(usual.sheet)};
}

void pointingToOptions(const std::string& prefix, const std::function<void()>& work) {
    try {
        work();
    } catch (const UndecidedImport& error) {
        using enum UndecidedImport::Setting;
        const QString own = QString::fromStdString(prefix);
        const std::map<UndecidedImport::Setting, QStringList> options{
            {Encoding, {own + "encoding windows-1252"}},
            {Sheet, {own + "sheet NAME"}},
            {Filter, {own + "where COLUMN=VALUE"}},
            {Outcomes, {"--outcome NAME", "--no-outcome"}},
            {Roles, {"--outcome NAME", "--cue NAME", "--no-outcome"}},
            {CutAt, {"--cut-at NAME"}},
            {TimeUnit, {"--time-unit s|ms|min"}},
            {Clock, {"--clock restarts|runs-on"}},
            {OutcomeDelay, {"--outcome-delay S", own + "column outcome_onset=HEADER"}},
            {Arrays, {"--arrays TIMES[:CODES]", "--cue NAME=ARRAY"}},
            {Tick, {"--tick S"}},
            {Layout, {"--tick S", "--layout times|intervals|code+time"}},
            {Observed, {"--column HEADER", "--column baseline=HEADER"}},
            {Wide, {"--wide ROLE", "--rate HZ"}},
            {Pooling, {"--where COLUMN=VALUE", "--column ROLE=HEADER", "--pool"}},
            {Numbering, {"--numbering design|phase|type|order"}},
            {TrialType, {"--column trial_type=HEADER", "--numbering design"}},
            {FirstTrial, {"--first-trial N"}},
            {BlockSize, {"--block-size N"}},
            {Missing, {"--missing VALUE", "--missing none"}}};
        throw InputError(fill(Tr::tr("%1 This decides it: %2."), error.message(),
                              options.at(error.decidedBy).join(u", ")));
    }
}

} // namespace cuebook
