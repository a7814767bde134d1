#include "ui/import/mapping_dialog.h"

#include "core/base/limits.h"
#include "ui/charts/numbers_dialog.h"
#include "ui/widgets/plain_text.h"

#include <QDialogButtonBox>
#include <QPushButton>

namespace cuebook {

MappingDialog::MappingDialog(QWidget* parent, QByteArray bytes, QString fileName, QWidget* above)
    : QDialog(parent), m_bytes(std::move(bytes)), m_fileName(std::move(fileName)),
      m_status(plainLabel({})), m_refusal(plainLabel({}, "error")), m_preview(new NumbersTable) {
    setWindowTitle(fill(Tr::tr("Import %1"), m_fileName));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_accept = buttons->addButton(Tr::tr("&Import"), QDialogButtonBox::AcceptRole);
    m_accept->setObjectName("import");
    m_status->setObjectName("importStatus");
    m_refusal->setObjectName("importRefusal");
    auto* right = new QVBoxLayout;
    if (above)
        right->addWidget(above, 3);
    for (QWidget* part : std::initializer_list<QWidget*>{m_refusal, m_status, m_preview, buttons})
        right->addWidget(part, part == m_preview ? 2 : 0);
    auto* columns = new QHBoxLayout(this);
    columns->setSpacing(16);
    columns->addLayout(m_form);
    columns->addLayout(right, 1);
    resize(1020, 620);
    m_pause.setSingleShot(true);
    // A large file is not read at each key.
    m_pause.setInterval(m_bytes.size() > 200'000 ? 400 : 0);
    connect(&m_pause, &QTimer::timeout, this, &MappingDialog::read);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

QComboBox* MappingDialog::addColumnField(const QString& role, const QStringList& header) {
    auto* column = addField<QComboBox>("column." + role, fill(Tr::tr("Column for %1"), role));
    column->addItems(QStringList{Tr::tr("By its name")} + header);
    column->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    return column;
}

ColumnNames MappingDialog::chosenColumns(const QStringList& roles) const {
    ColumnNames columns;
    for (const QString& role : roles)
        if (const auto* column = findChild<QComboBox*>("column." + role);
            column->currentIndex() > 0)
            columns[role] = column->currentText();
    return columns;
}

double MappingDialog::number(const char* id, double otherwise) const {
    const auto typed = text(id).isEmpty() ? otherwise : parseNumber(text(id).replace(u',', u'.'));
    if (!typed || *typed < 0 || *typed > limits::seconds)
        throw InputError(
            fill(Tr::tr("“%1” is not a number from 0 to %2."), text(id), limits::seconds));
    return *typed;
}

void MappingDialog::readSoon() {
    m_accept->setEnabled(false);
    m_pause.start();
}

void MappingDialog::read() {
    m_pause.stop();
    bool understood = false;
    try {
        m_status->setText(import());
        understood = true;
    } catch (const InputError& error) {
        m_refusal->setText(error.message());
    } catch (const Progress::Cancelled&) {
        QTimer::singleShot(0, this, &QDialog::reject); // It may not be open yet.
    }
    m_refusal->setVisible(!understood);
    m_status->setVisible(understood);
    m_accept->setEnabled(understood);
    m_preview->showTable([this](TableSink& sink) { writePreview(sink); });
}

} // namespace cuebook
