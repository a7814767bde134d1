#include "ui/notebook/notebook_tab.h"

#include "ui/commands/command_menus.h"
#include "ui/commands/commands.h"
#include "ui/inspector/form.h"
#include "ui/notebook/reading_bar.h"
#include "ui/widgets/plain_text.h"
#include "ui/widgets/tab_bar_layout.h"

#include <QCoreApplication>
#include <QGridLayout>
#include <QHideEvent>
#include <QMenu>
#include <QScrollArea>
#include <QScrollBar>
#include <QTimer>

namespace cuebook {

NotebookTab::NotebookTab(Document& document, const Runner& runner, const QList<QAction*>& actions)
    : m_document(document), m_runner(runner),
      m_title(flatButton({}, "pageMenu", Tr::tr("Choose the page"))), m_scroll(new QScrollArea),
      m_grid(new QGridLayout),
      m_hint(plainLabel(Tr::tr("Nothing here yet. Add notes, live charts and controls with “+ "
                               "Cell”, or record the current results with “Keep this run”."),
                        "hint")),
      m_readingBar(new ReadingBar(document)) {
    m_title->setProperty("role", "title");
    fillOnShow(m_title, [&document](QMenu& menu) {
        for (const NotebookPage& page : document.project().pages)
            menu.addAction(withoutMnemonics(page.title),
                           [&document, id = page.id] { document.select(id); });
        menu.addSeparator();
        menu.addAction(Tr::tr("New page"), [&document] { commands::newPage(document); });
    });
    QToolButton* add =
        flatButton(Tr::tr("+ Cell"), "addCell", Tr::tr("Add a cell below the selected one"));
    fillOnShow(add, [&document](QMenu& menu) { listNewCells(document, menu); });
    setFocusProxy(add);

    auto* sheet = new QWidget;
    sheet->setObjectName("sheet");
    auto* flow = new QVBoxLayout(sheet);
    flow->setContentsMargins(8, 2, 8, 12);
    flow->addWidget(m_hint);
    flow->addLayout(m_grid);
    flow->addStretch();
    m_hint->setContentsMargins(8, 12, 8, 0);
    m_grid->setSpacing(2);
    m_grid->setColumnStretch(0, 1);
    m_grid->setColumnStretch(1, 1);
    m_scroll->setWidget(sheet);
    m_scroll->setWidgetResizable(true);
    m_scroll->setFrameShape(QFrame::NoFrame);
    m_scroll->setFocusPolicy(Qt::NoFocus);
    m_scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_scroll->setVerticalScrollBarPolicy(
        Qt::ScrollBarAlwaysOn); // Or notes would rewrap as it came and went.
    QToolButton* read = flatButton(Tr::tr("Read"), "startReading",
                                   Tr::tr("Show the page alone, as a reader meets it"));
    connect(read, &QToolButton::clicked, this,
            [&document] { document.changeView([](ChartView& view) { view.reading = true; }); });
    layOutUnderBar(this, {m_title, add, read}, actions, m_scroll);
    static_cast<QBoxLayout*>(layout())->insertWidget(0, m_readingBar);
    m_readingBar->hide();
    connect(&document, &Document::viewChanged, this, &NotebookTab::followReading);

    connect(&document, &Document::replaced, this, [this] {
        dropFrames([](const CellFrame*) { return true; }); // Their ids would name other cells now.
        m_scroll->verticalScrollBar()->setValue(0);
    });
    connect(&document, &Document::projectChanged, this, &NotebookTab::sync);
    connect(&document, &Document::selectionChanged, this, [this] {
        sync();
        QTimer::singleShot(0, this, &NotebookTab::showSelected); // Once a new cell has its place.
    });
}

NotebookTab::~NotebookTab() {
    m_frames.clear();
    delete m_scroll; // The cells refer to the axis, which is a member and would otherwise go first.
}

void NotebookTab::followReading() {
    if (std::exchange(m_reading, m_document.view().reading) == m_document.view().reading)
        return;
    m_readingBar->setVisible(m_reading);
    m_title->parentWidget()->setVisible(!m_reading);
    m_scroll->setFocusPolicy(m_reading ? Qt::ClickFocus : Qt::NoFocus); // For the keys that scroll.
    resizeEvent(nullptr);
    dropFrames([](const CellFrame*) { return true; });
    sync();
}

void NotebookTab::resizeEvent(QResizeEvent*) {
    constexpr int comfortableWidth = 860;
    const int side = m_reading ? std::max((width() - comfortableWidth) / 2, 8) : 8;
    m_scroll->widget()->layout()->setContentsMargins(side, 2, side, 12);
    m_readingBar->setContentsMargins(side - 8, 0, side - 8, 0);
}

void NotebookTab::showEvent(QShowEvent*) {
    sync();
}

void NotebookTab::hideEvent(QHideEvent* event) {
    if (!event->spontaneous())
        dropFrames([](const CellFrame*) { return true; });
}

void NotebookTab::dropFrames(const std::function<bool(const CellFrame*)>& unwanted) {
    const auto dropped = std::ranges::stable_partition(m_frames, std::not_fn(unwanted));
    for (CellFrame* frame : dropped) {
        // It may be in the middle of the signal that led here, so it is only silenced for now.
        for (const QObject* part : frame->findChildren<QObject*>() + QObjectList{frame}) {
            m_document.disconnect(part);
            m_runner.disconnect(part);
            m_axis.disconnect(part);
        }
        for (Form* form : frame->findChildren<Form*>())
            form->retire();
        m_grid->removeWidget(frame);
        frame->hide();
        frame->deleteLater();
        m_arranged.clear();
    }
    m_frames.erase(dropped.begin(), dropped.end());
}

CellFrame* NotebookTab::frameFor(const NotebookCell& cell) {
    if (const auto known = std::ranges::find(m_frames, cell.id, &CellFrame::id);
        known != m_frames.end())
        return *known;
    auto* frame = new CellFrame({m_document, m_runner, m_axis, m_page}, cell);
    frame->setSizePolicy(QSizePolicy::Ignored,
                         QSizePolicy::Preferred); // The two columns stay equal.
    connect(frame, &CellFrame::draggedTo, this,
            [this, frame](QPoint to) { dragCell(frame->id(), to); });
    connect(frame, &CellFrame::stepRequested, this, [this, frame](int cells) {
        CellFrame* next = m_frames[std::clamp<std::ptrdiff_t>(std::ranges::find(m_frames, frame) -
                                                                  m_frames.begin() + cells,
                                                              0, std::ssize(m_frames) - 1)];
        next->setFocus(Qt::TabFocusReason);
    });
    return frame;
}

void NotebookTab::sync() {
    if (!isVisible())
        return;
    const NotebookPage* page =
        cuebook::find(m_document.project().pages, m_document.selection().page);
    const bool turned =
        std::exchange(m_page, m_document.selection().page) != m_document.selection().page;
    dropFrames([&](const CellFrame* frame) {
        return turned || !page || !cuebook::find(page->cells, frame->id());
    });
    m_title->setText(withoutMnemonics(
        page ? fontMetrics().elidedText(page->title, Qt::ElideRight, 160) : Tr::tr("New page")));
    m_hint->setVisible(!page || page->cells.empty());
    if (turned)
        m_scroll->verticalScrollBar()->setValue(0);
    if (!page)
        return;
    m_axis.setWanted(this, Extent{0, toSeconds(m_document.protocol().usualLength)});
    std::vector<std::pair<NotebookCellId, bool>> wanted;
    std::ranges::transform(page->cells, std::back_inserter(wanted),
                           [](const NotebookCell& cell) { return std::pair(cell.id, cell.half); });
    if (std::exchange(m_arranged, wanted) == wanted)
        return;

    std::vector<CellFrame*> frames;
    std::ranges::transform(page->cells, std::back_inserter(frames),
                           [this](const NotebookCell& cell) { return frameFor(cell); });
    m_frames = frames;
    int line = 0;
    for (const std::vector<int>& row : page->rows()) {
        for (int column = 0; column < std::ssize(row); ++column) {
            m_grid->removeWidget(m_frames[row[column]]);
            m_grid->addWidget(m_frames[row[column]], line, column, 1,
                              page->cells[row[column]].half ? 1 : 2);
        }
        ++line;
    }
    setFocusProxy(m_reading          ? m_scroll
                  : m_frames.empty() ? findChild<QWidget*>("addCell")
                                     : m_frames.front());
    if (m_reading)
        m_scroll->setFocus();
}

void NotebookTab::showSelected() {
    const Selection& at = m_document.selection();
    const auto frame = std::ranges::find(m_frames, at.notebookCell, &CellFrame::id);
    if (at.kind != Selection::Kind::NotebookCell || frame == m_frames.end() ||
        (*frame)->underMouse())
        return;
    m_grid->parentWidget()->layout()->activate();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest); // The sheet grows by these.
    m_scroll->ensureWidgetVisible(*frame, 0, 10);
    const NotebookCell& cell =
        *cuebook::find(cuebook::find(m_document.project().pages, m_page)->cells, at.notebookCell);
    if (cell.kind == NotebookCell::Kind::Note && cell.text.isEmpty())
        (*frame)->beginWriting();
}

void NotebookTab::dragCell(NotebookCellId id, QPoint to) {
    if (!m_document.inGesture()) {
        m_dropTargets.clear();
        std::ranges::transform(m_frames, std::back_inserter(m_dropTargets), &QWidget::geometry);
    }
    const auto target = std::ranges::find_if(
        m_dropTargets, [to](const QRect& place) { return place.contains(to); });
    if (target != m_dropTargets.end())
        m_document.preview(Tr::tr("Move cell"), [&](Project& project) {
            std::vector<NotebookCell>& cells = cuebook::find(project.pages, m_page)->cells;
            moveItem(cells, indexOf(cells, id).value(),
                     static_cast<int>(target - m_dropTargets.begin()));
        });
}

} // namespace cuebook
