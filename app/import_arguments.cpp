#include "app/import_arguments.h"

#include "core/api/importing.h"
#include "core/base/limits.h"
#include "core/import/import.h"
#include "core/import/tables/event_rows.h"

namespace cuebook {
namespace {

std::string importHeading() {
    return Tr::tr("Reading tables and logs").toStdString();
}

/// NAME, NAME=EVENT or NAME=START:END.
LoggedStimulus parseLoggedStimulus(const QString& text, StimulusKind kind) {
    const QString name = text.section(u'=', 0, 0).trimmed();
    const QString events = text.section(u'=', 1);
    if (name.isEmpty())
        throw InputError(fill(Tr::tr("“%1” must be NAME, NAME=EVENT or NAME=START:END."), text));
    return {name, kind, events.isEmpty() ? name : events.section(u':', 0, 0).trimmed(),
            events.section(u':', 1).trimmed()};
}

} // namespace

void ImportArguments::addOptionsTo(CLI::App& parser, const std::string& prefix) {
    m_parser = &parser;
    m_prefix = prefix;
    m_table.addOptionsTo(parser, prefix, importHeading());
    for (CLI::Option* option :
         {addListOption(parser, prefix + "column", m_columns, "ROLE=HEADER",
                        Tr::tr("A column that has another name")),
          addListOption(parser, "--outcome", m_outcomes, "NAME[=START[:END]]",
                        Tr::tr("An outcome, and in a log its events")),
          parser.add_flag("--no-outcome", m_noOutcome,
                          Tr::tr("Run it though it has none").toStdString()),
          addTextOption(parser, "--outcome-delay", m_outcomeDelay, "S",
                        Tr::tr("From its cue, where it has no time of its own")),
          addTextOption(parser, "--time-unit", m_timeUnit, "s|ms|min|S",
                        Tr::tr("Of columns whose heading has none (default: s)")),
          addTextOption(parser, "--clock", m_clock, "restarts|runs-on",
                        Tr::tr("Whether a new session starts where the times go back")),
          addListOption(parser, "--cue", m_cues, "NAME[=START[:END]]",
                        Tr::tr("A cue in a log, and its events")),
          addListOption(parser, "--response", m_responses, "NAME[=EVENT]",
                        Tr::tr("What the subject did, such as licks, to keep as a signal")),
          addListOption(parser, "--cut-at", m_cutAt, "NAME",
                        Tr::tr("A stimulus or event of a log that begins a trial")),
          addTextOption(parser, "--lead", m_lead, "S",
                        Tr::tr("How long before it the trial starts (default: 1)")),
          addTextOption(
              parser, "--window", m_window, "S",
              Tr::tr("How long after it the trial ends (default: 2 s past the usual outcome)")),
          addTextOption(parser, "--session-gap", m_sessionGap, "HOURS",
                        Tr::tr("A silence that starts a new session (default: 4)")),
          addTextOption(parser, "--arrays", m_arrays, "TIMES[:CODES]",
                        Tr::tr("Med-PC's arrays; one alone holds its codes too")),
          addTextOption(parser, "--tick", m_tick, "S", Tr::tr("Med-PC's unit of time")),
          addTextOption(parser, "--layout", m_layout, "times|intervals|code+time",
                        Tr::tr("What its array holds (default: what fits the header)")),
          addTextOption(parser, "--session", m_session, "N",
                        Tr::tr("One session of a Med-PC file (default: all)"))})
        option->group(importHeading());
}

void ImportArguments::requireNone(const std::vector<std::string>& except) const {
    for (const CLI::Option* option : m_parser->get_options())
        if (option->count() > 0 && option->get_group() == importHeading() &&
            std::ranges::count(except, option->get_name()) == 0)
            throw InputError(fill(Tr::tr("%1 applies only to an event table or a log."),
                                  QString::fromStdString(option->get_name())));
}

Project ImportArguments::import(const QStringList& paths) const {
    Project project;
    pointingToOptions(m_prefix, [&] {
        // Only a table has columns to name.
        const auto [files, design] =
            m_columns.isEmpty() ? api::readFilesToImport(paths, m_table.text(), m_outcomes)
                                : api::FilesToImport{readImportFiles(paths, m_table.text())};
        if (design)
            requireNone({suffixOf(paths[0]) == u"rw" ? "" : "--outcome", m_prefix + "sheet",
                         m_prefix + "encoding", "--no-outcome"});
        api::Imported imported = design ? api::Imported{design->project, design->notes}
                                        : api::importInto({.title = api::titleFor(paths)}, files,
                                                          mappingFor(files.logs[0].bytes));
        reportNotes(imported.notes);
        project = std::move(imported.project);
    });
    return project;
}

void ImportArguments::addSessions(Project& project, const QStringList& paths) const {
    LogMapping& mapping = project.mapping.value();
    extend(mapping);
    pointingToOptions(m_prefix, [&] {
        api::Imported imported =
            api::addSessions(project, readImportFiles(paths, m_table.text(mapping.text), &mapping));
        reportNotes(imported.notes);
        project = std::move(imported.project);
    });
}

void ImportArguments::extend(LogMapping& mapping) const {
    for (const QString& cue : m_cues)
        mapping.stimuli.push_back(parseLoggedStimulus(cue, StimulusKind::Cue));
    for (const QString& outcome : m_outcomes)
        mapping.stimuli.push_back(parseLoggedStimulus(outcome, StimulusKind::Outcome));
    for (const QString& response : m_responses)
        mapping.responses.push_back(parseLoggedStimulus(response, StimulusKind::Cue));
    if (m_window)
        mapping.window = toMicros(api::numberIn("--window", *m_window, 0.001, limits::seconds));
    mapping.windowFollowsLogs = mapping.windowFollowsLogs && !m_window;
    mapping.cutAt += m_cutAt;
    mapping.filters += m_table.filters;
    mapping.noOutcome = mapping.noOutcome || m_noOutcome;
    if (const QStringList units{"s", "ms", "min"}; m_timeUnit)
        mapping.timeUnit = parseNumber(*m_timeUnit)
                               ? asText(api::numberIn("--time-unit", *m_timeUnit, 1e-9, 3600))
                               : units[api::choiceAmong("--time-unit", *m_timeUnit, units)];
    if (m_clock)
        mapping.clock = static_cast<LogClock>(
            1 + api::choiceAmong("--clock", *m_clock, {"restarts", "runs-on"}));
    if (m_layout)
        mapping.layout = static_cast<MedPcLayout>(
            1 + api::choiceAmong("--layout", *m_layout, {"times", "intervals", "code+time"}));
    if (m_outcomeDelay)
        mapping.outcomeDelay =
            toMicros(api::numberIn("--outcome-delay", *m_outcomeDelay, 0, limits::seconds));
}

LogMapping ImportArguments::mappingFor(const QByteArray& bytes) const {
    LogMapping options{.format = guessFormat(bytes), .outcomes = m_outcomes};
    for (const QString& column : m_columns) {
        const QString role = column.section(u'=', 0, 0).trimmed().toLower();
        if (!eventColumns().contains(role) || !column.contains(u'='))
            throw InputError(fill(Tr::tr("--column must be ROLE=HEADER, with one of the roles %1."),
                                  eventColumns().join(u", ")));
        options.columns[role] = column.section(u'=', 1);
    }
    const bool isLog =
        !m_cutAt.isEmpty() || std::ranges::any_of(options.columns, [](const auto& each) {
            return (each.first == u"reinforced" || each.first == u"outcome_onset") &&
                   !each.second.isEmpty();
        });
    if (options.format <= ImportFormat::SessionTable &&
        (isLog || options.columns.contains("trial")))
        options.format = isLog ? ImportFormat::SessionTable : ImportFormat::EventTable;
    if (options.format > ImportFormat::SessionTable &&
        (!m_table.filters.isEmpty() || m_timeUnit || m_clock))
        throw InputError(Tr::tr("--where, --time-unit and --clock apply only to a table."));
    if (options.format == ImportFormat::EventTable &&
        (!m_cues.isEmpty() || !m_responses.isEmpty() || m_lead || m_window || m_sessionGap))
        throw InputError(Tr::tr("--cue, --response, --lead, --window and --session-gap apply only "
                                "to a log, with --cut-at."));
    if (options.format != ImportFormat::MedPc && (m_arrays || m_tick || m_layout || m_session))
        throw InputError(
            Tr::tr("--arrays, --tick, --layout and --session apply only to a Med-PC file."));
    extend(options);
    options.lead =
        m_lead ? toMicros(api::numberIn("--lead", *m_lead, 0, limits::seconds)) : options.lead;
    if (m_sessionGap)
        options.sessionGap =
            toMicros(3600 * api::numberIn("--session-gap", *m_sessionGap, 0.001, 1e6));
    options.timeArray = m_arrays.value_or(QString()).section(u':', 0, 0);
    options.codeArray = m_arrays.value_or(QString()).section(u':', 1);
    options.tick = m_tick ? api::numberIn("--tick", *m_tick, 1e-6, 3600) : 0;
    options.session =
        m_session ? static_cast<int>(api::numberIn("--session", *m_session, 1, 1e6, true)) : 0;
    return options;
}

} // namespace cuebook
