#include "ui/import/import_dialog.h"

#include "core/import/logs/session_log.h"
#include "ui/import/log_mapping.h"
#include "ui/import/mapping_dialog.h"

#include <span>

namespace cuebook {
namespace {

/// The first group's first trials, as they will be run.
void writeFirstTrials(const Protocol& protocol, TableSink& sink) {
    for (const QString& heading :
         {Tr::tr("Trial"), Tr::tr("Stimulus"), Tr::tr("Kind"), Tr::tr("Onset (s)"),
          Tr::tr("Duration (s)"), Tr::tr("Trial length (s)")})
        sink.text(heading.toStdString());
    sink.endRow();
    constexpr int mostTrials = 200;
    int trial = 0;
    for (const Cell& cell :
         protocol.groups.empty() ? std::span<const Cell>() : protocol.groups[0].cells) {
        for (const Entry& entry : cell.entries) {
            for (int i = 0; i < entry.count && ++trial <= mostTrials; ++i) {
                const TrialType& type = *find(protocol.trialTypes, entry.type);
                for (const Event& event : type.events) {
                    sink.number(trial);
                    sink.text(protocol.stimulus(event.stimulus).symbol.toStdString());
                    sink.text(kindName(protocol.stimulus(event.stimulus).kind).toStdString());
                    for (const double time : {protocol.timingOf(event).onset.value,
                                              protocol.timingOf(event).duration.value,
                                              static_cast<double>(protocol.lengthOf(type))})
                        sink.number(time / oneSecond);
                    sink.endRow();
                }
            }
        }
    }
}

class ImportDialog : public MappingDialog {
public:
    ImportDialog(QWidget* parent, const QByteArray& bytes, const QString& name, IdCounter ids)
        : MappingDialog(parent, bytes, name, new LogMapping), m_ids(ids),
          m_mapping(findChild<LogMapping*>()) {
        addFields();
        connect(m_mapping, &LogMapping::edited, this, &ImportDialog::readSoon);
        read();
    }

    std::optional<Protocol> take() { return std::move(m_protocol); }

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
                QStringList{"stimulus", "onset", "duration", "magnitude"}.contains(role);
            m_fields.emplace_back(addColumnField(role, header),
                                  inLogs ? Formats{EventTable, SessionTable} : Formats{EventTable});
        }
        const auto addText = [this](const char* id, const QString& label, const QString& hint,
                                    const Formats& formats) {
            add<QLineEdit>(id, label, formats)->setPlaceholderText(hint);
        };
        addText("outcomes", Tr::tr("Outcomes"), Tr::tr("US, reward"), {EventTable});
        addText("session", Tr::tr("Session"), Tr::tr("if there are several"), {MedPc});
        addText("times", Tr::tr("Array of times"), Tr::tr("its letter"), {MedPc});
        addText("codes", Tr::tr("Array of codes"), Tr::tr("none for TIME.CODE"), {MedPc});
        addText("tick", Tr::tr("One tick (s)"), Tr::tr("such as 0.01"), {MedPc});
        addText("lead", Tr::tr("Trials start earlier by (s)"), QStringLiteral("1"),
                {SessionTable, PyControl, MedPc});
    }

    ImportOptions chosenOptions(ImportFormat format) {
        ImportOptions options{.format = format,
                              .lead = toMicros(number("lead", 1)),
                              .timeArray = text("times"),
                              .codeArray = text("codes"),
                              .tick = number("tick", 0),
                              .session = static_cast<int>(number("session", 0))};
        options.columns = chosenColumns(eventColumns());
        for (const QString& outcome : text("outcomes").split(u',', Qt::SkipEmptyParts))
            options.outcomes << outcome.simplified();
        if (format == ImportFormat::EventTable)
            return options;
        try {
            const auto names = whileReading([options](const QByteArray& log, const QString&) {
                return namesIn(readSessionLog(log, options));
            });
            m_mapping->setNames(names, format == ImportFormat::SessionTable);
        } catch (const InputError& error) {
            throw InputError(fill(Tr::tr("%1: %2"), fileName(), error.message()));
        }
        m_mapping->writeTo(options);
        if (std::ranges::count(options.stimuli, StimulusKind::Cue, &LoggedStimulus::kind) == 0)
            throw InputError(
                Tr::tr("Choose which of these events are cues, and which are outcomes."));
        return options;
    }

    QString import() override {
        const auto format =
            static_cast<ImportFormat>(findChild<QComboBox*>("format")->currentIndex());
        for (const auto& [field, formats] : m_fields)
            showField(field, std::ranges::count(formats, format) > 0);
        m_mapping->setVisible(format != ImportFormat::EventTable);
        m_protocol.reset();
        m_protocol = whileReading([ids = m_ids, options = chosenOptions(format)](
                                      const QByteArray& table, const QString& name) {
            return importProtocol(table, name, options, ids);
        });
        std::int64_t trials = 0;
        for (const Group& group : m_protocol->groups)
            trials += group.trialCount();
        return fill(Tr::tr("Trials: %1. Stimuli: %2. They will replace the "
                           "project's protocol, which Undo brings back."),
                    trials, m_protocol->stimuli.size());
    }

    void writePreview(TableSink& sink) const override {
        const Protocol none;
        writeFirstTrials(m_protocol ? *m_protocol : none, sink);
    }

    IdCounter m_ids;
    std::optional<Protocol> m_protocol;
    std::vector<std::pair<QWidget*, Formats>> m_fields;
    LogMapping* m_mapping;
};

} // namespace

std::optional<Protocol> askImport(QWidget* parent, const QByteArray& bytes, const QString& name,
                                  IdCounter ids) {
    ImportDialog dialog(parent, bytes, name, ids);
    return dialog.exec() == QDialog::Accepted ? dialog.take() : std::nullopt;
}

} // namespace cuebook
