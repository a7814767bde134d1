#include "ui/render/graph_painter.h"

#include <QPainterPath>

#include <numbers>

namespace cuebook {

namespace {

QPointF towards(QPointF from, QPointF to, double distance) {
    return from + (to - from) * (distance / std::max(QLineF(from, to).length(), 1e-9));
}

/// Returns the middle of the arrow. It bends to its left, clear of the one that comes back.
QPointF paintArrow(const Canvas& canvas, QLineF link, double radius, double bend,
                   const Stroke& stroke) {
    const QPointF control = link.center() + bend * QPointF(link.dy(), -link.dx());
    const QPointF tip = towards(link.p2(), control, 1.15 * radius);
    const double head = 0.35 * canvas.look.em() + 1.3 * stroke.weight * canvas.look.lineWidth;
    const QPointF base = towards(tip, control, head);
    QPainterPath path(towards(link.p1(), control, radius));
    path.quadTo(control, base);
    QPen pen = canvas.look.penFor(stroke);
    pen.setCapStyle(Qt::FlatCap);
    canvas.painter.strokePath(path, pen);
    const QPointF across = 0.45 * QPointF(tip.y() - base.y(), base.x() - tip.x());
    canvas.painter.setPen(Qt::NoPen);
    canvas.painter.setBrush(pen.color());
    canvas.painter.drawPolygon(QPolygonF({tip, base + across, base - across}));
    return path.pointAtPercent(0.4);
}

} // namespace

void paintGraph(const Canvas& canvas, const AssociationGraph& graph, const QRectF& room) {
    const Look& look = canvas.look;
    double radius = 0.9 * look.em();
    for (const AssociationGraph::Node& node : graph.nodes)
        radius = std::max(radius,
                          std::min(look.widthOf(node.label) / 2 + 0.3 * look.em(), 2 * look.em()));
    std::vector<QPointF> centres;
    const double up = std::max(room.height() / 2 - 1.2 * radius, radius);
    const double across = std::clamp(room.width() / 2 - 1.2 * radius, radius, 2 * up);
    for (std::size_t i = 0; i < graph.nodes.size(); ++i) {
        const double angle =
            2 * std::numbers::pi * static_cast<double>(i) / static_cast<double>(graph.nodes.size());
        centres.push_back(room.center() - QPointF(across * std::cos(angle), up * std::sin(angle)));
    }
    double largest = 0;
    for (const AssociationGraph::Link& link : graph.links)
        largest = std::max(largest, std::abs(link.strength));
    std::vector<QPointF> middles;
    for (const AssociationGraph::Link& link : graph.links) {
        const bool returned = std::ranges::any_of(graph.links, [&](const auto& other) {
            return other.from == link.to && other.to == link.from;
        });
        middles.push_back(paintArrow(canvas, {centres[link.from], centres[link.to]}, radius,
                                     returned ? 0.2 : 0,
                                     {.colour = graph.nodes[link.from].colour,
                                      .dash = link.strength < 0 ? Dash::Dashed : Dash::Solid,
                                      .weight = 0.4 + 1.8 * std::abs(link.strength) / largest}));
    }
    constexpr std::size_t mostNumbers = 12;
    for (std::size_t i = 0; graph.links.size() <= mostNumbers && i < middles.size(); ++i) {
        const TextBlock number = look.wrap(roundedText(graph.links[i].strength, 2));
        canvas.painter.fillRect(alignedBox(number.size, middles[i], Qt::AlignCenter),
                                QColor(look.paper));
        canvas.text(number, middles[i], Qt::AlignCenter, look.ink);
    }
    for (std::size_t i = 0; i < centres.size(); ++i) {
        canvas.painter.setPen(QPen(look.colourOf(graph.nodes[i].colour), look.lineWidth));
        canvas.painter.setBrush(look.colourOf(graph.nodes[i].colour, 0.12));
        canvas.painter.drawEllipse(centres[i], radius, radius);
        canvas.text(look.elide(graph.nodes[i].label, 2 * radius), centres[i], Qt::AlignCenter,
                    look.ink);
    }
    canvas.painter.setBrush(Qt::NoBrush);
}

} // namespace cuebook
