#include "ui/widgets/note_view.h"

#include "ui/render/note.h"
#include "ui/render/note_formulas.h"

#include <QAbstractTextDocumentLayout>
#include <QApplication>
#include <QPainter>

namespace cuebook {

NoteView::NoteView() : m_document(std::make_unique<QTextDocument>()) {
    setObjectName("noteView");
}

void NoteView::setMarkdown(const QString& markdown) {
    if (std::exchange(m_markdown, markdown) == markdown)
        return;
    QFont font = QApplication::font();
    font.setPointSizeF(font.pointSizeF() * 1.08);
    m_document = noteDocument(markdown, font);
    setAccessibleName(plainText());
    fit();
}

QString NoteView::plainText() const {
    return spokenText(*m_document);
}

void NoteView::fit() {
    m_document->setTextWidth(width());
    setFixedHeight(static_cast<int>(m_document->size().height()) + 1);
    update();
}

void NoteView::resizeEvent(QResizeEvent*) {
    fit();
}

void NoteView::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    QAbstractTextDocumentLayout::PaintContext context;
    context.palette = QApplication::palette();
    m_document->documentLayout()->draw(&painter, context);
}

} // namespace cuebook
