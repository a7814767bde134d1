#include "ui/import/import_dialog.h"

#include "core/import/logs/session_log.h"
#include "core/import/tables/event_rows.h"
#include "core/protocol/schedule/schedule.h"
#include "ui/import/event_roles.h"
#include "ui/import/mapping_dialog.h"
#include "ui/widgets/plain_text.h"

#include <QDialogButtonBox>
#include <QLabel>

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
        : MappingDialog(parent, files.logs[0].bytes, name, new EventRoles), m_files(files),
          m_project(std::move(project)), m_mapping(findChild<EventRoles*>()) {
        addFields();
        connect(m_mapping, &EventRoles::edited, this, &ImportDialog::readSoon);
        read();
    }

    std::optional<api::Imported> take() { return std::move(m_imported); }

private:
    using Formats = std::vector<ImportFormat>;

    template <class Field>
    Field* add(const QString& id, const QString& label, const Formats& formats) {
        auto* field = addField<Field>(id, label);
        m_fields.emplace_back(field, formats);
        return field;
    }

    void addFields() {
        using enum ImportFormat;
        auto* format = add<QComboBox>("format", Tr::tr("The file is"),
                                      {EventTable, SessionTable, PyControl, MedPc});
        format->addItems({Tr::tr("A table of trials"), Tr::tr("A session's table, or BIDS"),
                          Tr::tr("A pyControl log"), Tr::tr("A Med-PC log")});
        format->setCurrentIndex(static_cast<int>(guessFormat(bytes())));
        const QStringList header = likelyHeader(topOf(bytes()));
        for (const QString& role : eventColumns()) {
            const bool inLogs =
                QStringList{"stimulus", "onset", "duration", "magnitude", "subject", "session"}
                    .contains(role);
            m_fields.emplace_back(addColumnField(role, header),
                                  inLogs ? Formats{EventTable, SessionTable} : Formats{EventTable});
        }
        const auto addText = [this](const char* id, const QString& label, const QString& hint,
                                    const Formats& formats) {
            add<QLineEdit>(id, label, formats)->setPlaceholderText(hint);
        };
        addText("outcomes", Tr::tr("Outcomes"), Tr::tr("US, reward"), {EventTable});
        addText("session", Tr::tr("Session"), Tr::tr("all"), {MedPc});
        addText("times", Tr::tr("Array of times"), Tr::tr("its letter"), {MedPc});
        addText("codes", Tr::tr("Array of codes"), Tr::tr("none for TIME.CODE"), {MedPc});
        addText("tick", Tr::tr("One tick (s)"), Tr::tr("such as 0.01"), {MedPc});
        addText("lead", Tr::tr("Trials start earlier by (s)"), QStringLiteral("1"),
                {SessionTable, PyControl, MedPc});
        addText("window", Tr::tr("Trials end later by (s)"), Tr::tr("2 s past the usual outcome"),
                {SessionTable, PyControl, MedPc});
        addText("gap", Tr::tr("New session after (h)"), Tr::tr("4 with no event"),
                {SessionTable, PyControl, MedPc});
    }

    LogMapping chosenOptions(ImportFormat format) {
        LogMapping options{.format = format,
                           .othersAreCues = false,
                           .lead = toMicros(number("lead", 1)),
                           .sessionGap = toMicros(3600 * std::max(number("gap", 4), 0.001)),
                           .timeArray = text("times"),
                           .codeArray = text("codes"),
                           .tick = number("tick", 0),
                           .session = static_cast<int>(number("session", 0))};
        if (!text("window").isEmpty())
            options.window = toMicros(std::max(number("window", 0), 0.001));
        options.columns = chosenColumns(eventColumns());
        for (const QString& outcome : text("outcomes").split(u',', Qt::SkipEmptyParts))
            options.outcomes << outcome.simplified();
        if (format == ImportFormat::EventTable)
            return options;
        const auto names =
            whileReading([options, files = m_files](const QByteArray&, const QString&) {
                return namesIn(readLogs(files, options));
            });
        m_mapping->setNames(names, format == ImportFormat::SessionTable);
        m_mapping->writeTo(options);
        if (options.stimuli.empty())
            throw InputError(
                Tr::tr("Choose which of these events are cues, and which are outcomes."));
        if (options.cutAt.isEmpty())
            throw InputError(Tr::tr("Tick the events that begin a trial."));
        return options;
    }

    QString import() override {
        const auto format =
            static_cast<ImportFormat>(findChild<QComboBox*>("format")->currentIndex());
        for (const auto& [field, formats] : m_fields)
            showField(field, std::ranges::count(formats, format) > 0);
        m_mapping->setVisible(format != ImportFormat::EventTable);
        m_imported.reset();
        m_imported =
            whileReading([project = m_project, files = m_files,
                          options = chosenOptions(format)](const QByteArray&, const QString&) {
                return api::importInto(project, files, options);
            });
        const Protocol& protocol = m_imported->project.protocol;
        QStringList sentences = m_imported->notes.mid(0, 8);
        if (format == ImportFormat::EventTable)
            sentences.prepend(fill(Tr::tr("Trials: %1. Stimuli: %2."), trialsIn(protocol, {}),
                                   protocol.stimuli.size()));
        if (hasTrials(m_project.protocol))
            sentences << Tr::tr(
                "They will replace the project's protocol, which Undo brings back.");
        return sentences.join(u' ');
    }

    void writePreview(TableSink& sink) const override {
        const Protocol none;
        writeFirstTrials(m_imported ? m_imported->project.protocol : none, sink);
    }

    ImportFiles m_files;
    Project m_project;
    std::optional<api::Imported> m_imported;
    std::vector<std::pair<QWidget*, Formats>> m_fields;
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
