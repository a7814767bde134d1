#include "ui/import/data_dialog.h"

#include "core/api/analyses.h"
#include "ui/import/mapping_dialog.h"

#include <QFileInfo>

namespace cuebook {
namespace {

/// With only the keys that the data have.
void writeFirstObservations(const DataSet& data, TableSink& sink) {
    constexpr std::size_t most = 500;
    const std::span first =
        std::span(*data.observations.all).first(std::min(most, data.observations.all->size()));
    std::vector<QStringList> columns;
    const auto add = [&](const QString& heading,
                         const std::function<QString(const Observation&)>& cellOf) {
        QStringList cells;
        std::ranges::transform(first, std::back_inserter(cells), cellOf);
        if (cells.count(QString()) < cells.size())
            columns.push_back(QStringList{heading} + cells);
    };
    add(Tr::tr("Subject"), [&](const Observation& each) { return data.subjects[each.subject]; });
    add(Tr::tr("Session"), [&](const Observation& each) { return data.sessions[each.session]; });
    add(Tr::tr("Group"), [&](const Observation& each) { return data.groups[each.group].name; });
    add(Tr::tr("Phase"), [&](const Observation& each) { return data.phases[each.phase].name; });
    add(Tr::tr("Trial type"), [&](const Observation& each) { return data.types[each.type].name; });
    add(Tr::tr("Number"),
        [](const Observation& each) { return each.number < 0 ? QString() : asText(each.number); });
    add(Tr::tr("Time (s)"), [&](const Observation& each) {
        return data.timed ? asText(toSeconds(each.time)) : QString();
    });
    add(Tr::tr("Value"), [](const Observation& each) { return roundedText(each.value, 6); });
    for (std::size_t row = 0; row <= first.size(); ++row) {
        for (const QStringList& column : columns)
            sink.text(column[static_cast<qsizetype>(row)].toStdString());
        sink.endRow();
    }
}

class DataDialog : public MappingDialog {
public:
    DataDialog(QWidget* parent, Project project, api::DataFile file, DataOptions options)
        : MappingDialog(parent, QFileInfo(file.path).fileName(), file.text, file.text.size()),
          m_project(std::move(project)), m_file(std::move(file)), m_first(std::move(options)) {
        m_file.path = QFileInfo(m_file.path).fileName(); // For messages.
        addColumnFields();
        addFilterField(m_first.filters);
        addChoice({"combine", Tr::tr("A value is")},
                  {Tr::tr("Measurement − baseline"), Tr::tr("Measurement / their sum"),
                   Tr::tr("Measurement / baseline")},
                  static_cast<int>(m_first.combination));
        addChoice({"wide", Tr::tr("Wide columns are"), true, {Setting::Wide}},
                  {Tr::tr("As their headings say"), Tr::tr("Trials"), Tr::tr("Each type's trials"),
                   Tr::tr("Blocks"), Tr::tr("Times"), Tr::tr("Trial types"), Tr::tr("Subjects"),
                   Tr::tr("Sessions")},
                  static_cast<int>(wideRoles().indexOf(m_first.wide)) + 1);
        const auto unlessZero = [](double number) {
            return number == 0 ? QString() : asText(number);
        };
        addText({"rate", Tr::tr("Or samples, per second"), true, {Setting::Wide}},
                Tr::tr("such as 25"), unlessZero(m_first.sampleRate));
        addChoice(
            {"numbering", Tr::tr("Numbers count"), true, {Setting::Numbering, Setting::TrialType}},
            {Tr::tr("What fits the design"), Tr::tr("All trials"), Tr::tr("Each phase's trials"),
             Tr::tr("Each type's trials"), Tr::tr("Only the rows' order")},
            static_cast<int>(m_first.numbering));
        addText({"firstTrial", Tr::tr("The first trial is"), true, {Setting::FirstTrial}},
                Tr::tr("0 or 1"), m_first.firstTrial ? asText(*m_first.firstTrial) : QString());
        addText({"blockSize", Tr::tr("Trials in a block"), true, {Setting::BlockSize}},
                Tr::tr("of one type"), unlessZero(m_first.blockSize));
        addText({"missing", Tr::tr("Also missing"), true, {Setting::Missing}},
                Tr::tr("-999, or none"), m_first.missing.join(u"; "));
        addTick({"pool", Tr::tr("Pool repeated rows"), true, {Setting::Pooling}}, m_first.pooled);
        read();
    }

    const DataSet& data() const { return m_data; }

private:
    void addColumnFields() {
        const QStringList header = findHeader(topOf(m_file.text), {}, dataColumns()).row.cells;
        for (const QString& role : dataColumns()) {
            const bool isValue = role == u"observed" || role == u"baseline";
            addColumnField(role, (isValue ? wordsInHeadings(header) : QStringList()) + header,
                           role == u"occurrence",
                           isValue                 ? std::vector{Setting::Observed}
                           : role == u"trial_type" ? std::vector{Setting::TrialType}
                                                   : std::vector<Setting>(),
                           m_first.columns);
        }
    }

    QStringList import() override {
        m_data = {};
        DataOptions options{.columns = chosenColumns(dataColumns()),
                            .wide = wideRoles().value(choice("wide") - 1),
                            .sampleRate = number("rate", 0),
                            .filters = list("where"),
                            .combination = static_cast<DataOptions::Combination>(choice("combine")),
                            .pooled = ticked("pool"),
                            .numbering = static_cast<DataOptions::Numbering>(choice("numbering")),
                            .blockSize = static_cast<int>(number("blockSize", 0)),
                            .missing = list("missing"),
                            .matches = m_first.matches};
        if (!text("firstTrial").isEmpty())
            options.firstTrial = static_cast<int>(number("firstTrial", 1));
        const bool hasBaseline =
            options.columns.contains("baseline") && !options.columns["baseline"].isEmpty();
        setApplies(findChild<QWidget*>("combine"), hasBaseline);
        QStringList unmatched;
        std::tie(m_data, unmatched) = whileReading([project = m_project, file = m_file, options] {
            DataSet data = api::importData(project, file, options);
            QStringList remarks =
                hasTrials(project.protocol) ? api::remarksOnMatching(project, data) : QStringList();
            return std::pair(std::move(data), std::move(remarks));
        });
        warn(unmatched.mid(0, 3).join(u'\n'));
        return m_data.source.value().account;
    }

    void writePreview(TableSink& sink) const override { writeFirstObservations(m_data, sink); }

    Project m_project;
    api::DataFile m_file;
    DataOptions m_first; ///< What the fields start from.
    DataSet m_data;
};

} // namespace

std::optional<DataSet> askDataImport(QWidget* parent, const Project& project,
                                     const api::DataFile& file,
                                     const std::optional<DataOptions>& earlier) {
    DataDialog dialog(parent, project, file, earlier.value_or(DataOptions()));
    if (earlier)
        dialog.setWindowTitle(fill(Tr::tr("Reload %1 in place of its earlier values"),
                                   QFileInfo(file.path).fileName()));
    return dialog.exec() == QDialog::Accepted ? std::optional(dialog.data()) : std::nullopt;
}

} // namespace cuebook
