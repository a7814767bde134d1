// A form's rows and upkeep. Its fields are in form_fields.cpp.

#include "ui/inspector/form.h"

#include "ui/widgets/plain_text.h"

#include <QBoxLayout>

namespace cuebook {

QString changeName(const Name& name) {
    return withoutMnemonics(fill(Tr::tr("Change “%1”"), name.label));
}

Form::Form(Document& document, std::map<QString, bool>& openSections)
    : m_document(document), m_openSections(openSections), m_column(new QVBoxLayout),
      m_rows(m_column), m_refusal(plainLabel({}, "error")) {
    auto* outer = new QVBoxLayout(this);
    outer->setContentsMargins(14, 12, 14, 12);
    outer->addLayout(m_column);
    outer->addStretch();
    m_column->setSpacing(7);
    m_refusal->setObjectName("refusal");
    m_refusal->setParent(this);
    m_refusal->hide();
}

bool Form::stillFits() const {
    return std::ranges::all_of(m_premises, [this](const auto& holds) { return holds(project()); });
}

void Form::refresh() {
    if (m_retired)
        return;
    m_refusal->hide();
    for (const auto& refresher : m_refreshers)
        refresher();
}

void Form::handOverTo(Form& successor) {
    retire();
    successor.show();
    if (const QWidget* focused = window()->focusWidget(); isAncestorOf(focused))
        if (auto* same = successor.findChild<QWidget*>(focused->objectName()))
            same->setFocus();
    hide();
    deleteLater();
}

bool Form::apply(QWidget* field, const QString& undoName, const Document::Change& change,
                 const QString& mergeKey) {
    if (m_retired)
        return false;
    const QString refusal = m_document.edit(undoName, change, mergeKey);
    refuse(field, refusal);
    return refusal.isEmpty();
}

void Form::refuse(QWidget* field, const QString& message) {
    m_refusal->hide();
    if (message.isEmpty())
        return;
    QWidget* row = field->parentWidget();
    auto* rows = row->property("rows").value<QVBoxLayout*>();
    if (auto* earlier = m_refusal->property("rows").value<QVBoxLayout*>())
        earlier->removeWidget(m_refusal);
    rows->insertWidget(rows->indexOf(row) + 1, m_refusal);
    m_refusal->setProperty("rows", QVariant::fromValue(rows));
    m_refusal->setText(message);
    m_refusal->show();
}

QLabel* Form::label(const Text& text, const char* role) {
    QLabel* label = plainLabel({}, role);
    label->setMinimumWidth(1); // A long name must not widen the inspector.
    onRefresh([=, this] { label->setText(text(project())); });
    return label;
}

void Form::addRow(const std::vector<QWidget*>& widgets) {
    auto* row = new QWidget;
    row->setProperty("rows", QVariant::fromValue(m_rows));
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->setSpacing(5);
    for (QWidget* widget : widgets)
        layout->addWidget(widget,
                          widget->sizePolicy().horizontalPolicy() == QSizePolicy::Fixed ? 0 : 1);
    if (widgets.front()->sizePolicy().horizontalPolicy() == QSizePolicy::Fixed)
        layout->addStretch();
    m_rows->addWidget(row);
}

void Form::addField(QWidget* field, const std::vector<QWidget*>& after) {
    const QString unit = field->property("unit").toString();
    QLabel* label = plainLabel(unit.isEmpty() ? field->accessibleName()
                                              : fill("%1 (%2)", field->accessibleName(), unit));
    label->setToolTip(field->toolTip());
    std::vector<QWidget*> widgets{label, field};
    widgets.insert(widgets.end(), after.begin(), after.end());
    addRow(widgets);
    if (field->sizePolicy().horizontalPolicy() != QSizePolicy::Fixed) {
        // A label wraps, but not within a word.
        for (const QString& word : label->text().split(u' '))
            m_labelWidth = std::max(m_labelWidth, fontMetrics().horizontalAdvance(word) + 2);
        m_aligned.push_back(label);
        for (QLabel* each : m_aligned)
            each->setFixedWidth(m_labelWidth);
        label->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    }
}

void Form::addHeading(const Text& title, const QString& subtitle) {
    addRow({label(title, "heading")});
    if (!subtitle.isEmpty())
        addHint(subtitle);
}

void Form::addHint(const QString& hint) {
    addRow({plainLabel(hint, "hint")});
}

void Form::reveal(const QWidget* field) {
    for (const auto& [header, body] : m_sections)
        if (body->isAncestorOf(field))
            header->setChecked(true);
}

void Form::endSection() {
    m_rows = m_column;
    m_rows->addSpacing(6);
}

void Form::addSection(const Name& name, bool open) {
    QToolButton* header = flatButton(name.label, "", name.help);
    header->setObjectName(name.id);
    header->setProperty("role", "section");
    header->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    header->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    header->setCheckable(true);
    auto* body = new QWidget;
    m_rows = new QVBoxLayout(body);
    m_rows->setContentsMargins(0, 0, 0, 4);
    m_rows->setSpacing(m_column->spacing());
    m_column->addWidget(header);
    m_column->addWidget(body);
    m_sections.emplace_back(header, body);
    const auto fold = [=, this](bool opened) {
        m_openSections[name.id] = opened;
        header->setIcon(QIcon(opened ? ":/icons/down.svg" : ":/icons/right.svg"));
        body->setVisible(opened);
    };
    header->setChecked(m_openSections.emplace(name.id, open).first->second);
    fold(header->isChecked());
    connect(header, &QToolButton::toggled, this, fold);
}

} // namespace cuebook
