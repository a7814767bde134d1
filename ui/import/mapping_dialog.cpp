#include "ui/import/mapping_dialog.h"

#include "core/base/limits.h"
#include "core/import/tables/headings.h"
#include "ui/charts/numbers_dialog.h"
#include "ui/widgets/plain_text.h"
#include "ui/widgets/steady_combo_box.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QHeaderView>
#include <QPushButton>
#include <QScrollArea>
#include <QStyle>

namespace cuebook {

namespace {

QScrollArea* scrolling(QWidget* content) {
    auto* area = new QScrollArea;
    area->setWidget(content);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setFocusPolicy(Qt::NoFocus);
    return area;
}

QString roleLabel(const QString& role) {
    const std::map<QString, QString> labels{{"observed", Tr::tr("Measurement")},
                                            {"baseline", Tr::tr("Its baseline")},
                                            {"trial", Tr::tr("Trial")},
                                            {"occurrence", Tr::tr("Trial of its type")},
                                            {"block", Tr::tr("Block")},
                                            {"trial_type", Tr::tr("Trial type")},
                                            {"subject", Tr::tr("Subject")},
                                            {"group", Tr::tr("Group")},
                                            {"phase", Tr::tr("Phase")},
                                            {"session", Tr::tr("Session")},
                                            {"run", Tr::tr("Run of a session")},
                                            {"time", Tr::tr("Time")},
                                            {"stimulus", Tr::tr("Stimulus")},
                                            {"onset", Tr::tr("Onset")},
                                            {"duration", Tr::tr("Duration")},
                                            {"end", Tr::tr("End time")},
                                            {"kind", Tr::tr("Kind")},
                                            {"magnitude", Tr::tr("Magnitude")},
                                            {"trial_length", Tr::tr("Trial length")},
                                            {"iti", Tr::tr("Interval")},
                                            {"probe", Tr::tr("Probe")},
                                            {"delivered", Tr::tr("Delivered")},
                                            {"reinforced", Tr::tr("Reinforced")},
                                            {"outcome_onset", Tr::tr("Outcome's onset")}};
    return labels.at(role);
}

/// The file's own first rows, for the user to answer a question by.
void writeFirstRows(const QString& top, TableSink& sink) {
    constexpr qsizetype mostColumns = 60;
    const HeaderRow header = findHeader(top, {});
    const qsizetype columns = std::min(header.row.cells.size(), mostColumns);
    for (const TextRow& row : splitRows(top, header.separator)) {
        if (row.line < header.row.line || row.cells.isEmpty())
            continue;
        for (qsizetype column = 0; column < columns; ++column)
            sink.text(row.cells.value(column).left(40).toStdString());
        sink.endRow();
    }
}

// Before the headings, in a column's list.
constexpr int byItsName = 0;
constexpr int noColumn = 1;

} // namespace

MappingDialog::MappingDialog(QWidget* parent, const QString& fileName, const QByteArray& text,
                             qsizetype bytes, QWidget* above)
    : QDialog(parent), m_top(topOf(text)), m_form(new QFormLayout(new QWidget)),
      m_formArea(scrolling(m_form->parentWidget())),
      m_showAll(new QCheckBox(Tr::tr("Show &all settings"))), m_status(plainLabel({})),
      m_refusal(plainLabel({}, "error")), m_preview(new NumbersTable) {
    setWindowTitle(fill(Tr::tr("Import %1"), fileName));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_accept = buttons->addButton(Tr::tr("&Import"), QDialogButtonBox::AcceptRole);
    m_accept->setObjectName("import");
    m_showAll->setObjectName("allSettings");
    m_status->setObjectName("importStatus");
    m_status->setAlignment(Qt::AlignTop);
    m_status->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_refusal->setObjectName("importRefusal");
    m_accountArea = scrolling(m_status);
    m_form->setContentsMargins(0, 0, 8, 0);
    auto* left = new QVBoxLayout;
    left->addWidget(m_formArea, 1);
    left->addWidget(m_showAll);
    auto* right = new QVBoxLayout;
    if (above)
        right->addWidget(above, 7);
    right->addWidget(m_refusal);
    right->addWidget(m_accountArea, above ? 5 : 3);
    right->addWidget(m_preview, 4);
    right->addWidget(buttons);
    auto* columns = new QHBoxLayout(this);
    columns->setSpacing(12);
    columns->addLayout(left, 2);
    columns->addLayout(right, 3);
    resize(1120, 660);
    m_pause.setSingleShot(true);
    m_pause.setInterval(bytes > 200'000 ? 400 : 0);
    connect(&m_pause, &QTimer::timeout, this, &MappingDialog::read);
    connect(m_showAll, &QCheckBox::toggled, this, &MappingDialog::showFields);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

void MappingDialog::addField(QWidget* widget, FieldName name, bool filled) {
    widget->setObjectName(name.id);
    m_form->addRow(name.label, widget);
    name.rare = name.rare && !filled;
    m_fields.push_back({widget, std::move(name)});
}

QComboBox* MappingDialog::addChoice(const FieldName& name, const QStringList& choices, int chosen) {
    auto* field = new SteadyComboBox;
    field->addItems(choices);
    field->setCurrentIndex(chosen);
    field->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    connect(field, &QComboBox::activated, this, &MappingDialog::readSoon);
    addField(field, name, chosen > 0);
    return field;
}

QLineEdit* MappingDialog::addText(const FieldName& name, const QString& hint,
                                  const QString& typed) {
    auto* field = new QLineEdit(typed);
    field->setPlaceholderText(hint);
    connect(field, &QLineEdit::textEdited, this, &MappingDialog::readSoon);
    addField(field, name, !typed.isEmpty());
    return field;
}

QCheckBox* MappingDialog::addTick(const FieldName& name, bool ticked) {
    auto* field = new QCheckBox;
    field->setChecked(ticked);
    field->setAccessibleName(name.label);
    connect(field, &QCheckBox::toggled, this, &MappingDialog::readSoon);
    addField(field, name, ticked);
    return field;
}

QComboBox* MappingDialog::addColumnField(const QString& role, const QStringList& header, bool rare,
                                         std::vector<Setting> decides, const ColumnNames& chosen) {
    QStringList choices = QStringList{Tr::tr("By its heading"), Tr::tr("No column")} + header;
    choices.removeAll(QString());
    const auto own = chosen.find(role);
    if (own != chosen.end() && !own->second.isEmpty() && !choices.contains(own->second))
        choices << own->second;
    const qsizetype index = own == chosen.end()     ? byItsName
                            : own->second.isEmpty() ? noColumn
                                                    : choices.lastIndexOf(own->second);
    return addChoice({"column." + role, roleLabel(role), rare, std::move(decides)}, choices,
                     static_cast<int>(index));
}

QLineEdit* MappingDialog::addFilterField(const QStringList& filters) {
    return addText({"where", Tr::tr("Keep rows where"), false, {Setting::Filter, Setting::Pooling}},
                   Tr::tr("column=value; trial>2"), filters.join(u"; "));
}

void MappingDialog::setApplies(QWidget* field, bool applies) {
    std::ranges::find(m_fields, field, &Field::widget)->applies = applies;
}

void MappingDialog::showFields() {
    for (Field& field : m_fields) {
        const bool asked = m_doubt && std::ranges::count(field.name.decides, *m_doubt) > 0;
        field.name.rare = field.name.rare && !asked;
        m_form->setRowVisible(field.widget,
                              field.applies && (!field.name.rare || m_showAll->isChecked()));
        QWidget* label = m_form->labelForField(field.widget);
        label->setProperty("role", asked ? "error" : "");
        label->style()->polish(label);
    }
}

ColumnNames MappingDialog::chosenColumns(const QStringList& roles) const {
    ColumnNames columns;
    for (const QString& role : roles)
        if (const auto* column = findChild<QComboBox*>("column." + role);
            column->currentIndex() != byItsName &&
            std::ranges::find(m_fields, column, &Field::widget)->applies)
            columns[role] = column->currentIndex() == noColumn ? QString() : column->currentText();
    return columns;
}

QStringList MappingDialog::list(const char* id) const {
    QStringList parts = text(id).split(u';');
    std::ranges::transform(parts, parts.begin(),
                           [](const QString& part) { return part.trimmed(); });
    parts.removeAll(QString());
    return parts;
}

double MappingDialog::number(const char* id, double otherwise) const {
    const auto typed = text(id).isEmpty() ? otherwise : parseNumber(text(id).replace(u',', u'.'));
    if (!typed || *typed < 0 || *typed > limits::seconds)
        throw InputError(
            fill(Tr::tr("“%1” is not a number from 0 to %2."), text(id), limits::seconds));
    return *typed;
}

void MappingDialog::warn(const QString& message) {
    m_refusal->setText(message);
}

void MappingDialog::readSoon() {
    // A setting that is in use stays in sight.
    if (const auto edited = std::ranges::find(m_fields, sender(), &Field::widget);
        edited != m_fields.end())
        edited->name.rare = false;
    m_accept->setEnabled(false);
    m_pause.start();
}

void MappingDialog::read() {
    m_pause.stop();
    m_doubt.reset();
    m_refusal->clear();
    bool understood = false;
    try {
        m_status->setText(import().join(u'\n'));
        understood = true;
    } catch (const UndecidedImport& doubt) {
        m_refusal->setText(doubt.message());
        m_doubt = doubt.decidedBy;
    } catch (const Error& error) {
        m_refusal->setText(error.message());
    } catch (const Progress::Cancelled&) {
        QTimer::singleShot(0, this, &QDialog::reject); // It may not be open yet.
    }
    showFields();
    m_refusal->setVisible(!m_refusal->text().isEmpty());
    m_accountArea->setVisible(understood);
    m_accept->setEnabled(understood);
    m_preview->showTable(
        [&](TableSink& sink) { understood ? writePreview(sink) : writeFirstRows(m_top, sink); });
    m_preview->horizontalHeader()->setSectionResizeMode(understood ? QHeaderView::Stretch
                                                                   : QHeaderView::ResizeToContents);
}

} // namespace cuebook
