#pragma once

#include "ui/export/exporter.h"
#include "ui/render/page.h"
#include "ui/widgets/edit_target.h"

#include <QWidget>

namespace cuebook {

/// The selected figure, painted by the code that exports it. Drag a panel to reorder, its right or
/// lower edge to span, and a note to move it.
class FigurePreview : public QWidget, public EditTarget {
    Q_OBJECT

public:
    FigurePreview(Document& document, const Runner& runner, Exporter& exporter);

    /// Null while there is no figure.
    const Page* page() const { return m_page.get(); }
    QRectF panelRect(int panel) const;
    QTransform pageToWidget() const;
    static constexpr double zoomStep = 1.3;
    /// About a point of the widget, or else its centre. It never gets smaller than fits.
    void zoomBy(double factor, std::optional<QPointF> pivot = {});
    bool perform(EditCommand command) override;

Q_SIGNALS:
    void laidOut();

protected:
    void paintEvent(QPaintEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    enum class Grip : std::uint8_t { None, Body, RightEdge, LowerEdge, Annotation };
    struct Hold {
        Grip grip = Grip::None;
        int panel = -1;
        int annotation = -1;
    };
    /// A drag works from the page as it was at the press, so the target does not move under it.
    struct Drag {
        Hold hold;
        QPointF from;
        std::shared_ptr<const Page> page;
        QTransform toPage;
        bool moved = false;
    };

    void rebuild();
    void panBy(QPointF by);
    int selectedPanel() const;
    Hold holdAt(QPointF point) const;
    void dragTo(QPointF point);
    void paintSelection(QPainter& painter) const;

    Document& m_document;
    const Runner& m_runner;
    Exporter& m_exporter;
    std::shared_ptr<const Page> m_page;
    std::vector<PanelId> m_panels; ///< Those of `m_page`, which may be out of date.
    FigureId m_figure;
    QImage m_image;
    double m_zoom = 1; ///< Of the size that fits.
    QPointF m_pan;
    QPointF m_panFrom;
    std::optional<Drag> m_drag;
};

} // namespace cuebook
