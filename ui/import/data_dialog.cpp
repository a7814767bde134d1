#include "ui/import/data_dialog.h"

#include "core/import/tables/data_table.h"
#include "ui/import/mapping_dialog.h"

#include <QComboBox>
#include <QLineEdit>

namespace cuebook {
namespace {

void writeFirstObservations(const DataSet& data, TableSink& sink) {
    constexpr std::size_t most = 500;
    for (const QString& heading :
         {Tr::tr("Subject"), Tr::tr("Group"), Tr::tr("Phase"), Tr::tr("Trial type"),
          Tr::tr("Number"), Tr::tr("Time (s)"), Tr::tr("Value")})
        sink.text(heading.toStdString());
    sink.endRow();
    const std::span all(*data.observations.all);
    for (const Observation& each : all.first(std::min(most, all.size()))) {
        for (const QString& name : {data.subjects[each.subject], data.groups[each.group].name,
                                    data.phases[each.phase].name, data.types[each.type].name})
            sink.text(name.toStdString());
        sink.number(each.number < 0 ? missing : each.number);
        sink.number(data.timed ? toSeconds(each.time) : missing);
        sink.number(each.value);
        sink.endRow();
    }
}

class DataDialog : public MappingDialog {
public:
    DataDialog(QWidget* parent, const QByteArray& bytes, const QString& name)
        : MappingDialog(parent, bytes, name) {
        const QStringList header = likelyHeader(topOf(bytes));
        for (const QString& role : dataColumns())
            addColumnField(role, header);
        addField<QComboBox>("wide", Tr::tr("Wide columns are"))
            ->addItems(QStringList{Tr::tr("As their headings say")} + wideRoles());
        addField<QLineEdit>("rate", Tr::tr("Or samples, per second"))
            ->setPlaceholderText(Tr::tr("such as 25"));
        read();
    }

    const DataSet& data() const { return m_data; }

private:
    QString import() override {
        m_data = {};
        const DataOptions options{
            chosenColumns(dataColumns()),
            wideRoles().value(findChild<QComboBox*>("wide")->currentIndex() - 1),
            number("rate", 0)};
        m_data = whileReading([options](const QByteArray& table, const QString& name) {
            return readData(table, name, options);
        });
        return m_data.summary();
    }

    void writePreview(TableSink& sink) const override { writeFirstObservations(m_data, sink); }

    DataSet m_data;
};

} // namespace

std::optional<DataSet> askDataImport(QWidget* parent, const QByteArray& bytes,
                                     const QString& name) {
    DataDialog dialog(parent, bytes, name);
    return dialog.exec() == QDialog::Accepted ? std::optional(dialog.data()) : std::nullopt;
}

} // namespace cuebook
