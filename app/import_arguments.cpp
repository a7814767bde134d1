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

void ImportArguments::addOptionsTo(CLI::App& parser, const char* columnOption) {
    m_parser = &parser;
    for (CLI::Option* option :
         {addListOption(parser, columnOption, m_columns, "ROLE=HEADER",
                        Tr::tr("A column that has another name")),
          addListOption(parser, "--outcome", m_outcomes, "NAME[=START[:END]]",
                        Tr::tr("An outcome, and in a log its events")),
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
                        Tr::tr("Med-PC's arrays; one alone holds TIME.CODE")),
          addTextOption(parser, "--tick", m_tick, "S", Tr::tr("Med-PC's unit of time")),
          addTextOption(parser, "--session", m_session, "N",
                        Tr::tr("One session of a Med-PC file (default: all)"))})
        option->group(importHeading());
}

void ImportArguments::requireNone(const std::string& except) const {
    for (const CLI::Option* option : m_parser->get_options())
        if (option->count() > 0 && option->get_group() == importHeading() &&
            option->get_name() != except)
            throw InputError(fill(Tr::tr("%1 applies only to an event table or a log."),
                                  QString::fromStdString(option->get_name())));
}

Project ImportArguments::import(const QStringList& paths) const {
    // Only a table has columns to name.
    const auto [files, design] = m_columns.isEmpty() ? api::readFilesToImport(paths, m_outcomes)
                                                     : api::FilesToImport{readImportFiles(paths)};
    if (design) {
        requireNone(suffixOf(paths[0]) == u"rw" ? "" : "--outcome");
        reportNotes(design->notes);
        return design->project;
    }
    const LogMapping options = mappingFor(files.logs[0].bytes);
    try {
        api::Imported imported = api::importInto({.title = api::titleFor(paths)}, files, options);
        reportNotes(imported.notes);
        return std::move(imported.project);
    } catch (const UndecidedImport& error) {
        throw InputError(
            fill(Tr::tr("%1 See %2 in --help."), error.message(),
                 QString(error.decidedBy == UndecidedImport::Setting::Outcomes ? "--outcome"
                                                                               : "--cut-at")));
    } catch (const InputError& error) {
        if (options.format == ImportFormat::EventTable)
            throw;
        throw InputError(
            fill(Tr::tr("%1 See “Reading tables and logs” in --help."), error.message()));
    }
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
    if (options.format <= ImportFormat::SessionTable &&
        (!m_cutAt.isEmpty() || options.columns.contains("trial")))
        options.format = m_cutAt.isEmpty() ? ImportFormat::EventTable : ImportFormat::SessionTable;
    if (options.format == ImportFormat::EventTable &&
        (!m_cues.isEmpty() || !m_responses.isEmpty() || m_lead || m_window || m_sessionGap))
        throw InputError(Tr::tr("--cue, --response, --lead, --window and --session-gap apply only "
                                "to a log, with --cut-at."));
    if (options.format != ImportFormat::MedPc && (m_arrays || m_tick || m_session))
        throw InputError(Tr::tr("--arrays, --tick and --session apply only to a Med-PC file."));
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
