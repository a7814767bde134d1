#include "ui/design/project_note.h"

#include "ui/widgets/plain_text.h"

#include <QBoxLayout>

namespace cuebook {

ProjectNote::ProjectNote(Document& document)
    : m_document(document), m_text(plainLabel({}, "hint")),
      m_more(flatButton({}, "moreOfNote", Tr::tr("Show the whole note"))) {
    m_text->setObjectName("projectNote");
    m_text->setAlignment(Qt::AlignTop);
    m_more->setProperty("role", "link");
    m_more->setCheckable(true);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(m_text, 1);
    row->addWidget(m_more, 0, Qt::AlignBottom);
    connect(m_more, &QToolButton::toggled, this, &ProjectNote::refresh);
    connect(&document, &Document::replaced, m_more, [this] { m_more->setChecked(false); });
    connect(&document, &Document::projectChanged, this, &ProjectNote::refresh);
}

void ProjectNote::setSuppressed(bool suppressed) {
    m_suppressed = suppressed;
    refresh();
}

void ProjectNote::resizeEvent(QResizeEvent*) {
    refresh();
}

void ProjectNote::refresh() {
    const QString note = m_document.project().note.simplified();
    const int line = fontMetrics().lineSpacing();
    constexpr int mostLines = 8;
    m_text->setText(note);
    m_text->setMaximumHeight((m_more->isChecked() ? mostLines : 2) * line + 2);
    m_more->setText(m_more->isChecked() ? Tr::tr("Less") : Tr::tr("More"));
    m_more->setVisible(
        fontMetrics().boundingRect(0, 0, width(), 0, Qt::TextWordWrap, note).height() >
        2 * line + 2);
    setVisible(!note.isEmpty() && !m_suppressed);
}

} // namespace cuebook
