#include "ui/notebook/cell_frame.h"

#include "ui/commands/commands.h"
#include "ui/widgets/plain_text.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMouseEvent>
#include <QPainter>

namespace cuebook {
namespace {

constexpr int gripWidth = 14;

} // namespace

CellFrame::CellFrame(const PageContext& context, const NotebookCell& cell)
    : m_document(context.document), m_id(cell.id), m_frozen(cell.isFrozen()) {
    setObjectName("cell");
    setAccessibleName(cellKindName(cell.kind));
    setFocusPolicy(m_document.view().reading ? Qt::NoFocus : Qt::StrongFocus);
    setAttribute(Qt::WA_Hover);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(gripWidth, 4, 6, 4);
    column->setSpacing(0);
    if (cell.kind == NotebookCell::Kind::Note && !cell.date.isEmpty()) {
        QLabel* stamp = plainLabel(cell.stamp(), "hint");
        stamp->setObjectName("cellDate");
        column->addWidget(stamp);
    }
    setAccessibleDescription(cell.stamp());
    column->addWidget(makeCellContent(context, cell), 0, Qt::AlignVCenter);
    m_editor = cell.locked ? nullptr : findChild<QWidget*>("noteEditor");
    if (m_editor)
        m_editor->installEventFilter(this);
    connect(&m_document, &Document::selectionChanged, this, [this] {
        if (m_editor && !isSelected())
            m_editor->hide();
        update();
    });
}

bool CellFrame::isSelected() const {
    return m_document.selection().kind == Selection::Kind::NotebookCell &&
           m_document.selection().notebookCell == m_id;
}

void CellFrame::beginWriting() {
    if (!m_editor || m_document.view().reading)
        return;
    m_editor->show();
    m_editor->setFocus();
}

bool CellFrame::eventFilter(QObject*, QEvent* event) {
    if (event->type() != QEvent::KeyPress ||
        static_cast<QKeyEvent*>(event)->key() != Qt::Key_Escape)
        return false;
    setFocus();
    m_editor->hide();
    return true;
}

bool CellFrame::perform(EditCommand command) {
    // Only with the cell itself in focus: Delete on one of its sliders must not take it away.
    return command != EditCommand::Delete || m_document.view().reading || !hasFocus() ||
           !isSelected();
}

void CellFrame::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    if (m_frozen) // A bar in the margin, which live cells lack.
        painter.fillRect(0, 0, 3, height(), palette().placeholderText());
    if (m_document.view().reading || (!isSelected() && !underMouse() && !hasFocus()))
        return;
    painter.setRenderHint(QPainter::Antialiasing);
    const QColor colour =
        isSelected() ? palette().link().color() : palette().placeholderText().color();
    painter.setPen(QPen(isSelected() ? colour : palette().midlight().color(), hasFocus() ? 2 : 1));
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 5, 5);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    for (int dot = 0; dot < 6; ++dot)
        painter.drawEllipse(QPointF(5 + 4 * (dot % 2), 12 + 4 * std::floor(dot / 2.0)), 1, 1);
}

void CellFrame::focusInEvent(QFocusEvent* event) {
    update();
    if (event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason)
        m_document.select(m_id);
}

void CellFrame::mousePressEvent(QMouseEvent* event) {
    if (m_document.view().reading)
        return;
    m_document.select(m_id);
    setFocus();
    if (event->button() == Qt::LeftButton)
        m_pressedAt = event->globalPosition().toPoint();
}

void CellFrame::mouseMoveEvent(QMouseEvent* event) {
    const QPoint at = event->globalPosition().toPoint();
    if (m_pressedAt && (m_document.inGesture() || (at - *m_pressedAt).manhattanLength() > 8))
        Q_EMIT draggedTo(parentWidget()->mapFromGlobal(at));
}

void CellFrame::mouseReleaseEvent(QMouseEvent*) {
    m_pressedAt.reset();
    m_document.commitGesture();
}

void CellFrame::mouseDoubleClickEvent(QMouseEvent*) {
    beginWriting();
}

void CellFrame::keyPressEvent(QKeyEvent* event) {
    const int direction = event->key() == Qt::Key_Up ? -1 : event->key() == Qt::Key_Down ? 1 : 0;
    if (event->key() == Qt::Key_Escape && m_pressedAt) {
        m_pressedAt.reset();
        m_document.cancelGesture();
    } else if (hasFocus() && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)) {
        m_document.select(m_id);
        beginWriting();
    } else if (!hasFocus() || direction == 0 || m_pressedAt) {
        QWidget::keyPressEvent(event);
    } else if (event->modifiers().testFlag(Qt::ControlModifier) && isSelected()) {
        commands::moveSelected(m_document, direction);
    } else {
        Q_EMIT stepRequested(direction);
    }
}

} // namespace cuebook
