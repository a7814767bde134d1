#include "ui/figure/figure_preview.h"

#include "ui/commands/command_menus.h"
#include "ui/commands/commands.h"
#include "ui/render/plot_marks.h"

#include <QMenu>
#include <QMouseEvent>

namespace cuebook {
namespace {

constexpr double previewMargin = 24;

/// Three digits are as fine as a hand can place a note, and read well in the inspector.
double placedValue(double value, const Axis& axis) {
    const double grain =
        std::pow(10.0, std::floor(std::log10(axis.log ? value : axis.high - axis.low)) - 2);
    return QString::number(std::round(value / grain) * grain, 'g', 12).toDouble();
}

} // namespace

FigurePreview::FigurePreview(Document& document, const Runner& runner, Exporter& exporter)
    : m_document(document), m_runner(runner), m_exporter(exporter) {
    setObjectName("preview");
    setAccessibleName(Tr::tr("Figure preview"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    connect(&runner, &Runner::refreshed, this, &FigurePreview::rebuild);
    connect(&runner, &Runner::stateChanged, this, qOverload<>(&QWidget::update));
    connect(&document, &Document::replaced, this, [this] {
        m_page = nullptr;
        m_zoom = 1;
        m_drag.reset();
    });
    connect(&document, &Document::selectionChanged, this, [this] {
        if (m_document.selection().figure != m_figure)
            rebuild();
        update();
    });
}

void FigurePreview::showEvent(QShowEvent*) {
    rebuild();
}

void FigurePreview::rebuild() {
    if (!isVisible())
        return;
    const Figure* figure =
        cuebook::find(m_document.project().figures, m_document.selection().figure);
    m_figure = m_document.selection().figure;
    m_page = figure && m_runner.isCurrent()
                 ? std::make_shared<Page>(m_document.project(), m_runner.results(), *figure)
                 : nullptr;
    m_panels.clear();
    if (m_page)
        std::ranges::transform(figure->panels, std::back_inserter(m_panels), &Panel::id);
    m_image = {};
    update();
    Q_EMIT laidOut();
}

QTransform FigurePreview::pageToWidget() const {
    const QSizeF room = QSizeF(size())
                            .shrunkBy({previewMargin, previewMargin, previewMargin, previewMargin})
                            .expandedTo({20, 20});
    constexpr double largest = 2.2 * 96 / 720; // 220%: beyond that, a small page only looks coarse.
    const double scale = m_zoom * std::min({room.width() / m_page->size().width(),
                                            room.height() / m_page->size().height(), largest});
    const QSizeF beyond = scale * m_page->size() - room;
    const double left =
        beyond.width() > 0 ? std::clamp(m_pan.x(), -beyond.width(), 0.0) : -beyond.width() / 2;
    return {
        scale,
        0,
        0,
        scale,
        std::round(previewMargin + left),
        std::round(previewMargin + std::clamp(m_pan.y(), std::min(-beyond.height(), 0.0), 0.0))};
}

void FigurePreview::zoomBy(double factor, std::optional<QPointF> pivot) {
    constexpr double mostZoom = 6;
    if (!m_page)
        return;
    const QPointF at = pivot.value_or(rect().center());
    const QPointF onPage = pageToWidget().inverted().map(at);
    m_zoom = std::clamp(m_zoom * factor, 1.0, mostZoom);
    panBy(at - pageToWidget().map(onPage));
}

void FigurePreview::panBy(QPointF by) {
    m_pan = pageToWidget().map(QPointF()) - QPointF(previewMargin, previewMargin) + by;
    update();
}

void FigurePreview::wheelEvent(QWheelEvent* event) {
    const QPointF turn = event->angleDelta();
    if (!m_page || m_drag)
        return;
    if (event->modifiers().testFlag(Qt::ControlModifier))
        zoomBy(std::pow(zoomStep, turn.y() / 120), event->position());
    else
        panBy((event->modifiers().testFlag(Qt::ShiftModifier) ? turn.transposed() : turn) / 2);
}

void FigurePreview::contextMenuEvent(QContextMenuEvent* event) {
    if (!m_figure || m_drag)
        return;
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    if (selectedPanel() >= 0) {
        listSplits(m_document, *menu->addMenu(Tr::tr("Split by")));
        menu->addAction(Tr::tr("Duplicate"), [this] { commands::duplicateSelected(m_document); });
        menu->addAction(Tr::tr("Delete"), [this] { commands::deleteSelected(m_document); });
        menu->addSeparator();
    }
    listNewPanels(m_document, *menu->addMenu(Tr::tr("Add a panel")));
    menu->addAction(Tr::tr("Copy the figure"), [this] { perform(EditCommand::Copy); });
    menu->addAction(Tr::tr("Export…"), [this] {
        if (const Figure* figure = cuebook::find(m_document.project().figures, m_figure))
            m_exporter.exportFigure(Figure(*figure));
    });
    menu->popup(event->globalPos());
}

QRectF FigurePreview::panelRect(int panel) const {
    return pageToWidget().mapRect(m_page->panels()[panel].cell()).adjusted(-3, -3, 3, 3);
}

int FigurePreview::selectedPanel() const {
    const auto found = std::ranges::find(m_panels, m_document.selection().panel);
    return m_page && found != m_panels.end() &&
                   m_document.selection().kind == Selection::Kind::Panel
               ? static_cast<int>(found - m_panels.begin())
               : -1;
}

void FigurePreview::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.fillRect(rect(), palette().window());
    painter.setPen(palette().placeholderText().color());
    if (!m_page)
        return painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap,
                                m_figure
                                    ? Tr::tr("The figure shows once its results are up to date.")
                                    : Tr::tr("No figure yet. Choose “New figure”, or open a "
                                             "chart's menu and add it to one."));
    const QTransform transform = pageToWidget();
    const QRect sheet = transform.mapRect(QRectF({}, m_page->size())).toAlignedRect();
    if (m_image.size() != sheet.size() * devicePixelRatioF()) {
        m_image = QImage(sheet.size() * devicePixelRatioF(), QImage::Format_RGB32);
        m_image.fill(Qt::white);
        QPainter onImage(&m_image);
        onImage.scale(transform.m11() * devicePixelRatioF(), transform.m11() * devicePixelRatioF());
        m_page->paint(onImage);
    }
    painter.fillRect(sheet.adjusted(-1, -1, 1, 2),
                     hasFocus() && selectedPanel() < 0 ? palette().link() : palette().mid());
    painter.setOpacity(m_runner.isCurrent() ? 1 : 0.35);
    painter.drawImage(sheet, m_image);
    painter.setOpacity(1);
    if (m_panels.empty())
        painter.drawText(sheet, Qt::AlignCenter, Tr::tr("Add a panel with “+ Panel” above."));
    paintSelection(painter);
}

void FigurePreview::paintSelection(QPainter& painter) const {
    if (selectedPanel() < 0)
        return;
    const QRectF box = panelRect(selectedPanel());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(QColor(okabe_ito::blue), hasFocus() ? 2 : 1));
    painter.drawRoundedRect(box, 3, 3);
    painter.setBrush(Qt::white);
    painter.drawRoundedRect(alignedBox({6, 22}, {box.right(), box.center().y()}, Qt::AlignCenter),
                            3, 3);
    painter.drawRoundedRect(alignedBox({22, 6}, {box.center().x(), box.bottom()}, Qt::AlignCenter),
                            3, 3);
}

FigurePreview::Hold FigurePreview::holdAt(QPointF point) const {
    if (!m_page || !m_runner.isCurrent())
        return {};
    constexpr double reach = 6;
    if (const int selected = selectedPanel();
        selected >= 0 && panelRect(selected).adjusted(0, 0, reach, reach).contains(point)) {
        if (std::abs(point.x() - panelRect(selected).right()) <= reach)
            return {Grip::RightEdge, selected};
        if (std::abs(point.y() - panelRect(selected).bottom()) <= reach)
            return {Grip::LowerEdge, selected};
    }
    for (int i = 0; i < std::ssize(m_panels); ++i) {
        const PagePanel& panel = m_page->panels()[i];
        if (!panelRect(i).contains(point))
            continue;
        // The user's own come first. Any others are part of the chart.
        const Panel* own = findPanel(m_document.project(), m_panels[i]);
        const auto notes =
            own && panel.plot().hasAxes()
                ? std::min(std::ssize(own->annotations), std::ssize(panel.plot().annotations))
                : 0;
        for (int note = 0; note < notes; ++note)
            if (pageToWidget()
                    .mapRect(annotationBox(m_page->look(), panel.plot().annotations[note],
                                           panel.frame()))
                    .contains(point))
                return {Grip::Annotation, i, note};
        return {Grip::Body, i};
    }
    return {};
}

void FigurePreview::mousePressEvent(QMouseEvent* event) {
    const Hold hold = holdAt(event->position());
    if (m_drag || !m_figure)
        return;
    if (event->button() == Qt::MiddleButton) {
        m_panFrom = event->position();
        return;
    }
    if (hold.grip == Grip::None)
        return m_document.select(m_figure);
    m_document.select(m_panels[hold.panel]);
    if (event->button() == Qt::LeftButton)
        m_drag = Drag{hold, event->position(), m_page, pageToWidget().inverted()};
}

void FigurePreview::mouseMoveEvent(QMouseEvent* event) {
    if (m_page && event->buttons() == Qt::MiddleButton)
        return panBy(event->position() - std::exchange(m_panFrom, event->position()));
    if (m_drag) {
        m_drag->moved = m_drag->moved || (event->position() - m_drag->from).manhattanLength() >= 5;
        if (m_drag->moved)
            dragTo(m_drag->toPage.map(event->position()));
        return;
    }
    constexpr std::array shapes{Qt::ArrowCursor, Qt::OpenHandCursor, Qt::SizeHorCursor,
                                Qt::SizeVerCursor, Qt::SizeAllCursor};
    setCursor(shapes.at(static_cast<std::size_t>(holdAt(event->position()).grip)));
}

/// `point` is in the page's units.
void FigurePreview::dragTo(QPointF point) {
    const Hold hold = m_drag->hold;
    const Page& page = *m_drag->page;
    const PagePanel& held = page.panels()[hold.panel];
    const QRect& place = page.gridPlace(hold.panel);
    const auto change = [&](const QString& name, auto modify) {
        m_document.preview(name, [&](Project& project) {
            modify(cuebook::find(project.figures, m_figure)->panels);
        });
    };
    const auto span = [](double reached, double size, int cells, int most) {
        return std::clamp(static_cast<int>(std::lround(reached / (size / cells))), 1, most);
    };
    if (hold.grip == Grip::RightEdge) {
        change(Tr::tr("Span panel"), [&](auto& panels) {
            panels[hold.panel].columnSpan =
                span(point.x() - held.cell().left(), held.cell().width(), place.width(),
                     Figure::mostSpan);
        });
    } else if (hold.grip == Grip::LowerEdge) {
        change(Tr::tr("Span panel"), [&](auto& panels) {
            panels[hold.panel].rowSpan = span(point.y() - held.cell().top(), held.cell().height(),
                                              place.height(), Figure::mostSpan);
        });
    } else if (hold.grip == Grip::Annotation) {
        const Frame frame = held.frame();
        const Annotation& note = held.plot().annotations[hold.annotation];
        const QPointF at = frame.map(note.x, note.y) + point - m_drag->toPage.map(m_drag->from);
        const QRectF& area = frame.area;
        change(Tr::tr("Move note or line"), [&](auto& panels) {
            Annotation& moved = panels[hold.panel].annotations[hold.annotation];
            moved.x = placedValue(
                frame.x.valueAt(std::fmin(std::fmax(at.x(), area.left()), area.right())),
                held.plot().x);
            moved.y = placedValue(
                frame.y.valueAt(std::fmin(std::fmax(at.y(), area.top()), area.bottom())),
                held.plot().y);
        });
    } else {
        for (int to = 0; to < std::ssize(page.panels()); ++to)
            if (page.panels()[to].cell().contains(point))
                change(Tr::tr("Reorder panels"),
                       [&](auto& panels) { moveItem(panels, hold.panel, to); });
    }
}

void FigurePreview::mouseReleaseEvent(QMouseEvent*) {
    m_drag.reset();
    m_document.commitGesture();
}

void FigurePreview::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const int direction = key == Qt::Key_Left || key == Qt::Key_Up      ? -1
                          : key == Qt::Key_Right || key == Qt::Key_Down ? 1
                                                                        : 0;
    const int selected = selectedPanel();
    if (key == Qt::Key_Escape && m_drag) {
        m_drag.reset();
        m_document.cancelGesture();
    } else if (key == Qt::Key_Escape && m_figure) {
        m_document.select(m_figure);
    } else if ((key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus) && !m_drag) {
        zoomBy(key == Qt::Key_Minus ? 1 / zoomStep : zoomStep);
    } else if (direction == 0 || m_panels.empty() || m_drag) {
        QWidget::keyPressEvent(event);
    } else if (selected >= 0 && event->modifiers().testFlag(Qt::ControlModifier)) {
        commands::moveSelected(m_document, direction);
    } else if (selected >= 0 && event->modifiers().testFlag(Qt::ShiftModifier)) {
        m_document.edit(Tr::tr("Span panel"), [&](Project& project) {
            Panel& panel = *cuebook::find(cuebook::find(project.figures, m_figure)->panels,
                                          m_panels[selected]);
            int& span =
                key == Qt::Key_Left || key == Qt::Key_Right ? panel.columnSpan : panel.rowSpan;
            span = std::clamp(span + direction, 1, Figure::mostSpan);
        });
    } else {
        m_document.select(
            m_panels[std::clamp(selected + direction, 0, static_cast<int>(m_panels.size()) - 1)]);
    }
}

bool FigurePreview::perform(EditCommand command) {
    if (const Figure* figure = cuebook::find(m_document.project().figures, m_figure);
        figure && command == EditCommand::Copy)
        m_exporter.copyFigure(Figure(*figure));
    return command != EditCommand::Delete || selectedPanel() < 0;
}

} // namespace cuebook
