#include "ui/import/import_dialog.h"

#include "core/import/logs/event_names.h"
#include "core/import/logs/med_pc.h"
#include "core/import/tables/event_rows.h"
#include "core/protocol/schedule/schedule.h"
#include "ui/import/event_roles.h"
#include "ui/import/mapping_dialog.h"
#include "ui/widgets/plain_text.h"

#include <QDialogButtonBox>
#include <QLabel>
#include <QVBoxLayout>

namespace cuebook {
namespace {

/// The first subject's first trials, as they will be run.
void writeFirstTrials(const Protocol& protocol, TableSink& sink) {
    for (const QString& heading : {Tr::tr("Trial"), Tr::tr("Trial type"), Tr::tr("Stimulus"),
                                   Tr::tr("Kind"), Tr::tr("Onset (s)"), Tr::tr("Duration (s)")})
        sink.text(heading.toStdString());
    sink.endRow();
    if (protocol.groups.empty())
        return;
    constexpr std::size_t mostTrials = 200;
    const GroupPlan plan(protocol, 0, 1);
    Schedule schedule;
    schedule.draw(plan, 0);
    for (std::size_t i = 0; i < std::min(schedule.trials().size(), mostTrials); ++i) {
        for (const ScheduledEvent& event : schedule.eventsOf(schedule.trials()[i])) {
            sink.number(static_cast<double>(i + 1));
            sink.text(plan.kinds[schedule.trials()[i].kind].label.toStdString());
            sink.text(protocol.stimuli[event.stimulus].symbol.toStdString());
            sink.text((!event.delivered   ? Tr::tr("Omitted")
                       : event.background ? Tr::tr("Background")
                                          : kindName(event.kind))
                          .toStdString());
            sink.number(toSeconds(event.onset));
            sink.number(toSeconds(event.duration));
            sink.endRow();
        }
    }
}

class ImportDialog : public MappingDialog {
public:
    ImportDialog(QWidget* parent, const ImportFiles& files, const QString& name, Project project)
        : MappingDialog(parent, name, files.logs[0].bytes,
                        files.logs[0].bytes.size() * std::ssize(files.logs), new EventRoles),
          m_files(files), m_project(std::move(project)), m_mapping(findChild<EventRoles*>()) {
        addFields();
        connect(m_mapping, &EventRoles::edited, this, &ImportDialog::readSoon);
        read();
    }

    std::optional<api::Imported> take() { return std::move(m_imported); }

private:
    using Formats = std::vector<ImportFormat>;

    void addColumnFields() {
        using enum ImportFormat;
        const QStringList header =
            findHeader(topOf(m_files.logs[0].bytes), {}, eventColumns()).row.cells;
        const QStringList inBoth{"stimulus", "onset", "duration", "end", "magnitude",
                                 "subject",  "group", "session",  "run", "iti"};
        const QStringList inLogs{"reinforced", "outcome_onset"};
        const QStringList usual{"trial", "stimulus", "onset",   "duration",
                                "kind",  "subject",  "session", "reinforced"};
        for (const QString& role : eventColumns())
            m_formats.emplace_back(
                addColumnField(role, header, !usual.contains(role),
                               role == u"outcome_onset" ? std::vector{Setting::OutcomeDelay}
                                                        : std::vector<Setting>()),
                inBoth.contains(role) ? Formats{EventTable, SessionTable}
                                      : Formats{inLogs.contains(role) ? SessionTable : EventTable});
    }

    void addFields() {
        using enum ImportFormat;
        const Formats tables{EventTable, SessionTable};
        const Formats logs{SessionTable, PyControl, MedPc};
        const auto only = [this](const Formats& formats, QWidget* field) {
            m_formats.emplace_back(field, formats);
        };
        addChoice({"format", Tr::tr("The file is")},
                  {Tr::tr("A table of trials"), Tr::tr("A session's table, or BIDS"),
                   Tr::tr("A pyControl log"), Tr::tr("A Med-PC log")},
                  static_cast<int>(guessFormat(m_files.logs[0].bytes)));
        addColumnFields();
        only(tables, addFilterField());
        only(tables, addChoice({"unit", Tr::tr("Times are in"), true, {Setting::TimeUnit}},
                               {Tr::tr("As their headings say"), Tr::tr("Seconds"),
                                Tr::tr("Milliseconds"), Tr::tr("Minutes")}));
        only({SessionTable},
             addChoice(
                 {"clock", Tr::tr("Where times go back"), true, {Setting::Clock}},
                 {Tr::tr("Ask"), Tr::tr("A new session starts"), Tr::tr("Rows are out of order")}));
        only(logs,
             addText({"delay", Tr::tr("Outcome comes after (s)"), true, {Setting::OutcomeDelay}},
                     Tr::tr("the cue's end")));
        only({EventTable}, addText({"outcomes", Tr::tr("Outcomes"), false, {Setting::Outcomes}},
                                   Tr::tr("US, reward")));
        only({MedPc}, addText({"times", Tr::tr("Array of times"), false, {Setting::Arrays}},
                              Tr::tr("its letter")));
        only({MedPc}, addText({"codes", Tr::tr("Array of codes")}, Tr::tr("none if it has both")));
        only({MedPc},
             addTick({"byEvent", Tr::tr("Or an array for each event"), false, {Setting::Arrays}}));
        only({MedPc},
             addText({"tick", Tr::tr("One tick (s)"), false, {Setting::Tick, Setting::Layout}},
                     Tr::tr("such as 0.01")));
        only({MedPc}, addChoice({"layout", Tr::tr("The array holds"), true, {Setting::Layout}},
                                {Tr::tr("What fits the header"), Tr::tr("Times"),
                                 Tr::tr("Intervals"), Tr::tr("A code plus a time")}));
        only({MedPc}, addText({"session", Tr::tr("Session")}, Tr::tr("all")));
        only(logs, addText({"lead", Tr::tr("Trials start earlier by (s)")}, QStringLiteral("1")));
        only(logs, addText({"window", Tr::tr("Trials end later by (s)")},
                           Tr::tr("2 s past the usual outcome")));
        only(logs,
             addText({"gap", Tr::tr("New session after (h)"), true}, Tr::tr("4 with no event")));
        addTick({"noOutcome", Tr::tr("It has no outcome"), true, {Setting::Outcomes}});
    }

    LogMapping chosenOptions(ImportFormat format) {
        LogMapping options{.format = format,
                           .columns = chosenColumns(eventColumns()),
                           .othersAreCues = false,
                           .lead = toMicros(number("lead", 1)),
                           .sessionGap = toMicros(3600 * std::max(number("gap", 4), 0.001)),
                           .timeArray = ticked("byEvent") ? everyArray.toString() : text("times"),
                           .codeArray = text("codes"),
                           .tick = number("tick", 0),
                           .session = static_cast<int>(number("session", 0)),
                           .layout = static_cast<MedPcLayout>(choice("layout")),
                           .clock = static_cast<LogClock>(choice("clock")),
                           .filters = list("where"),
                           .timeUnit = QStringList{"", "s", "ms", "min"}[choice("unit")],
                           .noOutcome = ticked("noOutcome")};
        if (!text("window").isEmpty())
            options.window = toMicros(std::max(number("window", 0), 0.001));
        if (!text("delay").isEmpty())
            options.outcomeDelay = toMicros(number("delay", 0));
        for (const QString& outcome : text("outcomes").split(u',', Qt::SkipEmptyParts))
            options.outcomes << outcome.simplified();
        if (format == ImportFormat::EventTable)
            return options;
        const auto [names, inColumn] = whileReading([options, files = m_files] {
            const std::vector<SessionLog> logs = readLogs(files, options);
            return std::pair(namesIn(logs), namesInOutcomeColumn(logs));
        });
        m_mapping->setNames(names, format == ImportFormat::SessionTable, true, inColumn);
        m_mapping->setVisible(true);
        m_mapping->writeTo(options);
        if (options.stimuli.empty())
            throw InputError(
                Tr::tr("Choose which of these events are cues, and which are outcomes."));
        if (options.cutAt.isEmpty())
            throw InputError(Tr::tr("Tick the events that begin a trial."));
        return options;
    }

    QStringList import() override {
        const auto format = static_cast<ImportFormat>(choice("format"));
        for (const auto& [field, formats] : m_formats)
            setApplies(field, std::ranges::count(formats, format) > 0);
        if (format == ImportFormat::EventTable || m_mapping->rowCount() == 0)
            m_mapping->hide();
        m_imported.reset();
        m_imported =
            whileReading([project = m_project, files = m_files, options = chosenOptions(format)] {
                return api::importInto(project, files, options);
            });
        QStringList sentences = m_imported->notes;
        if (hasTrials(m_project.protocol))
            sentences.insert(
                1, Tr::tr("They will replace the project's protocol, which Undo brings back."));
        return sentences;
    }

    void writePreview(TableSink& sink) const override {
        writeFirstTrials(m_imported.value().project.protocol, sink);
    }

    ImportFiles m_files;
    Project m_project;
    std::optional<api::Imported> m_imported;
    std::vector<std::pair<QWidget*, Formats>> m_formats; ///< Of the fields that only some have.
    EventRoles* m_mapping;
};

} // namespace

std::optional<api::Imported> askImport(QWidget* parent, const ImportFiles& files,
                                       const QString& name, const Project& project) {
    ImportDialog dialog(parent, files, name, project);
    return dialog.exec() == QDialog::Accepted ? dialog.take() : std::nullopt;
}

bool askNewEvents(QWidget* parent, const std::vector<std::pair<QString, int>>& names,
                  LogMapping& mapping) {
    QDialog dialog(parent);
    dialog.setWindowTitle(Tr::tr("Add sessions"));
    auto* roles = new EventRoles;
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto* column = new QVBoxLayout(&dialog);
    column->addWidget(
        plainLabel(Tr::tr("These events are new to the project. Say what they are.")));
    column->addWidget(roles);
    column->addWidget(buttons);
    roles->setNames(names, mapping.format == ImportFormat::SessionTable, false);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    dialog.resize(720, 320);
    if (dialog.exec() != QDialog::Accepted)
        return false;
    roles->writeTo(mapping);
    mapping.othersAreCues = false;
    return true;
}

} // namespace cuebook
