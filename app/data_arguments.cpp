#include "app/data_arguments.h"

#include "core/api/data.h"
#include "core/base/limits.h"

#include <QFileInfo>

namespace cuebook {

void DataArguments::addOptionsTo(CLI::App& parser) {
    const std::string group = Tr::tr("Reading data").toStdString();
    for (CLI::Option* option :
         {addTextOption(parser, "--data", m_file, "FILE",
                        Tr::tr("A table of observations (default: the project's first)")),
          addListOption(parser, "--column", m_columns, "[ROLE=]HEADER",
                        Tr::tr("The measurements' column, or a key's")),
          addTextOption(parser, "--combine", m_combine, "difference|ratio|quotient",
                        Tr::tr("How the column baseline enters (default: difference)")),
          addListOption(parser, "--match", m_matches, "ROLE:NAME=DESIGN",
                        Tr::tr("What a group, phase or trial_type is called in the design")),
          addTextOption(parser, "--wide", m_wide, "ROLE",
                        Tr::tr("What a wide table's columns are")),
          addTextOption(parser, "--rate", m_rate, "HZ", Tr::tr("They are samples at this rate")),
          addTextOption(parser, "--numbering", m_numbering, "design|phase|type|order",
                        Tr::tr("What the trial numbers count (default: what fits the design)")),
          addTextOption(parser, "--first-trial", m_firstTrial, "N",
                        Tr::tr("The number of the first trial")),
          addTextOption(parser, "--block-size", m_blockSize, "N", Tr::tr("Trials in a block")),
          addTextOption(parser, "--time-shift", m_timeShift, "S",
                        Tr::tr("The time in the trial that the data call 0")),
          addListOption(parser, "--missing", m_missing, "VALUE",
                        Tr::tr("A further cell that stands for no value")),
          parser.add_flag(
              "--pool", m_pool,
              Tr::tr("Take rows that fall on one observation as repeats of it").toStdString())})
        option->group(group);
    m_table.addOptionsTo(parser, "--", group);
}

DataOptions DataArguments::optionsOver(DataOptions options) const {
    for (const QString& column : m_columns) {
        const QString role = column.section(u'=', 0, 0).trimmed().toLower();
        if (column.contains(u'=') && dataColumns().contains(role))
            options.columns[role] = column.section(u'=', 1);
        else
            options.columns["observed"] = column;
    }
    if (m_combine && !options.columns.contains("baseline"))
        throw InputError(
            Tr::tr("--combine needs a second column. Name it with --column baseline=HEADER."));
    if (m_combine)
        options.combination = static_cast<DataOptions::Combination>(
            api::choiceAmong("--combine", *m_combine, {"difference", "ratio", "quotient"}));
    if (m_wide)
        options.wide = wideRoles()[api::choiceAmong("--wide", *m_wide, wideRoles())];
    if (m_rate)
        options.sampleRate = api::numberIn("--rate", *m_rate, 1e-6, 1e6);
    if (m_numbering)
        options.numbering = static_cast<DataOptions::Numbering>(
            1 +
            api::choiceAmong("--numbering", *m_numbering, {"design", "phase", "type", "order"}));
    if (m_firstTrial)
        options.firstTrial = static_cast<int>(
            api::numberIn("--first-trial", *m_firstTrial, 0, limits::trialsPerSubject, true));
    if (m_blockSize)
        options.blockSize = static_cast<int>(
            api::numberIn("--block-size", *m_blockSize, 1, limits::trialsPerSubject, true));
    options.text = m_table.text(options.text);
    options.pooled = options.pooled || m_pool;
    for (const auto& [list, given] :
         {std::pair(&options.filters, &m_table.filters), std::pair(&options.missing, &m_missing),
          std::pair(&options.matches, &m_matches)})
        *list = given->isEmpty() ? *list : *given;
    return options;
}

DataSet& DataArguments::dataIn(Workspace& workspace) const {
    Project& project = workspace.project;
    if (!m_file && project.data.empty())
        throw InputError(Tr::tr("Give the observations with --data FILE."));
    DataSet* data = m_file ? nullptr : project.data.data();
    if (m_file) {
        // Other columns or rows of that file are other data.
        const auto known = std::ranges::find_if(project.data, [&](const DataSet& each) {
            const DataOptions own = api::optionsToReload(each);
            const DataOptions wanted = optionsOver(own);
            return each.source && each.source->fileName == QFileInfo(*m_file).fileName() &&
                   std::tie(own.columns, own.filters, own.text.sheet) ==
                       std::tie(wanted.columns, wanted.filters, wanted.text.sheet);
        });
        const bool again = known != project.data.end();
        pointingToOptions("--", [&] {
            const DataOptions options =
                optionsOver(again ? api::optionsToReload(*known) : DataOptions());
            DataSet read =
                api::importData(project, api::readDataFile(*m_file, options.text), options);
            reportNotes(read.source.value().account);
            if (again)
                reportNotes({fill(Tr::tr("These values take the place of the project's “%1”, and "
                                         "were read in the same way."),
                                  known->name)});
            data = &(again ? api::replaceData(project, known->id, std::move(read), workspace.view)
                           : addData(project, std::move(read)));
        });
    } else if (m_blockSize) {
        data->blockSize = optionsOver({}).blockSize;
    }
    const auto isUnknown = [](const auto& each) {
        return !each.name.isEmpty() && each.ids.empty();
    };
    if (m_file && (std::ranges::any_of(data->groups, isUnknown) ||
                   std::ranges::any_of(data->phases, isUnknown) ||
                   std::ranges::any_of(data->types, [&](const auto& each) {
                       return isUnknown(each) && !each.name.endsWith(u'?');
                   })))
        reportNotes({Tr::tr("Some names are not the design's. --match ROLE:NAME=DESIGN says what "
                            "one stands for, and --column ROLE= ignores its column.")});
    if (m_timeShift)
        data->timeShift = toMicros(
            api::numberIn("--time-shift", *m_timeShift, -limits::seconds, limits::seconds));
    return *data;
}

} // namespace cuebook
