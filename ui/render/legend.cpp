#include "ui/render/legend.h"

namespace cuebook {
namespace {

double swatchWidth(const Look& look, const LegendEntry& entry) {
    const Stroke& stroke = entry.stroke;
    return look.em() * (stroke.bar || stroke.weight == 0 ? 1.2
                        : stroke.dash == Dash::Solid     ? 1.5
                                                         : 2.1);
}

} // namespace

Legend Legend::layOut(const Look& look, const std::vector<LegendEntry>& entries, double width,
                      bool stacked) {
    Legend legend;
    for (const LegendEntry& entry : entries) {
        if (entry.label.isEmpty())
            continue;
        const double swatch = swatchWidth(look, entry);
        Item item{entry, look.wrap(entry.label, std::max(width - swatch, 3 * look.em()))};
        item.box = {0, 0, swatch + item.label.size.width(), item.label.size.height()};
        if (!legend.items.empty()) {
            const QRectF& last = legend.items.back().box;
            item.box.moveTopLeft(last.topRight() + QPointF(0.8 * look.em(), 0));
            if (stacked || item.box.right() > width || item.box.height() != last.height())
                item.box.moveTopLeft({0, last.bottom()});
        }
        legend.size = legend.size.expandedTo({item.box.right(), item.box.bottom()});
        legend.items.push_back(item);
    }
    return legend;
}

void Legend::paint(const Canvas& canvas, QPointF topLeft, const std::set<QString>& muted) const {
    const Look& look = canvas.look;
    for (const Item& item : items) {
        const bool faded = muted.contains(item.entry.key);
        Stroke stroke = item.entry.stroke;
        stroke.tint *= faded ? 0.25 : 1;
        const QColor colour = look.colourOf(stroke.colour, stroke.tint);
        const QPointF corner = topLeft + item.box.topLeft();
        const double swatch = swatchWidth(look, item.entry);
        const QPointF from = corner + QPointF(0, look.lineHeight() / 2);
        const QPointF to = from + QPointF(swatch - 0.4 * look.em(), 0);
        if (stroke.bar) {
            canvas.painter.fillRect(
                alignedBox(QSizeF(0.8, 0.8) * look.em(), from, Qt::AlignVCenter), colour);
            canvas.marker(stroke.marker, from + QPointF(0.4 * look.em(), 0), look.paper, 0.7);
        } else {
            canvas.painter.setPen(look.penFor(stroke));
            if (stroke.weight > 0)
                canvas.painter.drawLine(from, to);
            canvas.marker(stroke, (from + to) / 2, 0.9);
        }
        canvas.text(item.label, corner + QPointF(swatch, 0), Qt::AlignLeft,
                    faded ? mix(look.paper, look.ink, 0.35) : look.ink);
    }
}

} // namespace cuebook
