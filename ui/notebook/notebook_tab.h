#pragma once

#include "ui/notebook/cell_frame.h"

class QGridLayout;
class QLabel;
class QScrollArea;
class QToolButton;

namespace cuebook {

class ReadingBar;

/// The selected page of the notebook, under buttons for `actions`. A page's cells exist only while
/// the tab is in view.
class NotebookTab : public QWidget {
public:
    NotebookTab(Document& document, const Runner& runner, const QList<QAction*>& actions);
    ~NotebookTab() override;

    const std::vector<CellFrame*>& frames() const { return m_frames; }
    ReadingBar& readingBar() const { return *m_readingBar; }

protected:
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void sync();
    void followReading();
    void dropFrames(const std::function<bool(const CellFrame*)>& unwanted);
    CellFrame* frameFor(const NotebookCell& cell);
    void dragCell(NotebookCellId id, QPoint to);
    void showSelected();

    Document& m_document;
    const Runner& m_runner;
    TimeAxis m_axis;
    QToolButton* m_title;
    QScrollArea* m_scroll;
    QGridLayout* m_grid;
    QLabel* m_hint;
    ReadingBar* m_readingBar;
    bool m_reading = false;
    PageId m_page;
    std::vector<CellFrame*> m_frames;
    std::vector<std::pair<NotebookCellId, bool>>
        m_arranged;                   ///< Each cell, and whether it is a half.
    std::vector<QRect> m_dropTargets; ///< The cells as a drag found them.
};

} // namespace cuebook
