#pragma once

#include "ui/notebook/cell_content.h"
#include "ui/widgets/edit_target.h"

#include <QWidget>

namespace cuebook {

/// A cell on its page. A click on it or its margin selects it, and dragging the margin moves it.
class CellFrame : public QWidget, public EditTarget {
    Q_OBJECT

public:
    CellFrame(const PageContext& context, const NotebookCell& cell);

    NotebookCellId id() const { return m_id; }
    /// Opens a note's editor.
    void beginWriting();
    bool perform(EditCommand command) override;

Q_SIGNALS:
    /// In the parent's coordinates.
    void draggedTo(QPoint point);
    void stepRequested(int cells);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;

private:
    bool isSelected() const;

    Document& m_document;
    NotebookCellId m_id;
    bool m_frozen;
    QWidget* m_editor;
    std::optional<QPoint> m_pressedAt;
};

} // namespace cuebook
