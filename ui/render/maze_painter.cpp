#include "ui/render/maze_painter.h"

#include "core/maze/world.h"

#include <bit>

namespace cuebook {
namespace {

constexpr double keyHeight = 1.7; // In em.

QColor inkOn(Rgb fill) {
    return qGray(fill) < 140 ? Qt::white : Qt::black;
}

void paintArrows(const Canvas& canvas, const QRectF& cell, unsigned actions, const QColor& colour) {
    canvas.painter.setPen(Qt::NoPen);
    canvas.painter.setBrush(colour);
    const bool alone = std::has_single_bit(actions);
    for (std::size_t action = 0; action < World::directions.size(); ++action) {
        const QPointF along = QPointF(World::directions.at(action)) * cell.width();
        const QPointF base = cell.center() + along * (alone ? -0.1 : 0.16);
        const QPointF across = along.transposed() * (alone ? 0.13 : 0.08);
        if ((actions >> action & 1U) != 0)
            canvas.painter.drawPolygon(
                QPolygonF({base + along * (alone ? 0.28 : 0.17), base + across, base - across}));
    }
    canvas.painter.setBrush(Qt::NoBrush);
}

/// From the bare floor's colour, so that the walls always stand out. Values fall off quickly away
/// from a goal, and the root lets the small ones show.
Rgb floorColour(const Look& look, const Axis& scale, double value) {
    const double share =
        std::sqrt(std::clamp((value - scale.low) / (scale.high - scale.low), 0.0, 1.0));
    return mix(mix(look.paper, look.ink, 0.05),
               look.greyscale  ? 0x909090
               : look.isDark() ? 0x1F7A5C
                               : 0x35B779,
               share);
}

void paintKey(const Canvas& canvas, const Axis& scale, QPointF at, double room) {
    const Look& look = canvas.look;
    const QString low = fill("%1  %2", Tr::tr("Value"), roundedText(scale.low, 2));
    const QString high = roundedText(scale.high, 2);
    const double length =
        std::min(7 * look.em(), room - look.widthOf(low) - look.widthOf(high) - look.em());
    canvas.text(low, at, Qt::AlignVCenter, look.faint);
    const double left = at.x() + look.widthOf(low) + 0.4 * look.em();
    constexpr int slices = 32;
    for (int i = 0; i < slices && length > 0; ++i) {
        const double value = scale.low + (scale.high - scale.low) * (i + 0.5) / slices;
        canvas.painter.fillRect(QRectF(left + length * i / slices, at.y() - 0.3 * look.em(),
                                       length / slices * (i + 1 < slices ? 2 : 1), 0.6 * look.em()),
                                QColor(floorColour(look, scale, value)));
    }
    canvas.text(high, {left + std::max(length, 0.0) + 0.4 * look.em(), at.y()}, Qt::AlignVCenter,
                look.faint);
}

void paintPath(const Canvas& canvas, const MazePicture& picture, const MazeGeometry& geometry) {
    QPolygonF points;
    for (const int state : picture.path)
        points << geometry.cellRect({state % picture.maze.width(), state / picture.maze.width()})
                      .center();
    const QColor colour(canvas.look.greyscale ? 0x808080 : okabe_ito::vermilion);
    canvas.painter.setPen(QPen(colour, std::min(geometry.side() / 9, 1.5 * canvas.look.lineWidth),
                               Qt::SolidLine, Qt::SquareCap));
    for (qsizetype i = 1; i < points.size(); ++i)
        canvas.painter.drawLine(points[i - 1], points[i]);
    if (!picture.showsAgent || points.isEmpty())
        return;
    canvas.painter.setPen(QPen(Qt::white, geometry.side() / 14));
    canvas.painter.setBrush(colour);
    canvas.painter.drawEllipse(points.back(), geometry.side() * 0.27, geometry.side() * 0.27);
    canvas.painter.setBrush(Qt::NoBrush);
}

} // namespace

MazeGeometry::MazeGeometry(const Look& look, const Maze& maze, const QRectF& room, bool alwaysWind)
    : m_wind(alwaysWind || std::ranges::max(maze.wind) > 0) {
    const double below = keyHeight * look.em() + (m_wind ? 1.4 * look.em() : 0);
    m_side =
        std::clamp(std::min(room.width() / maze.width(), (room.height() - below) / maze.height()),
                   1e-3, 5 * look.em());
    m_grid = {room.topLeft(), QSizeF(maze.width(), maze.height()) * m_side};
}

QRectF MazeGeometry::cellRect(QPoint cell) const {
    return {m_grid.topLeft() + QPointF(cell) * m_side, QSizeF(m_side, m_side)};
}

QPoint MazeGeometry::cellAt(QPointF point) const {
    const QPointF cell = (point - m_grid.topLeft()) / m_side;
    return {static_cast<int>(std::floor(cell.x())), static_cast<int>(std::floor(cell.y()))};
}

void paintMaze(const Canvas& canvas, const MazePicture& picture, const MazeGeometry& geometry) {
    const Look& look = canvas.look;
    const Maze& maze = picture.maze;
    Extent values;
    values.include(picture.values);
    values.include(0);
    Axis scale;
    fitAxis(scale, values, 0);
    const auto fillOf = [&](QPoint cell) -> Rgb {
        const std::size_t state = cell.y() * maze.width() + cell.x();
        if (!picture.values.empty() && !std::isnan(picture.values[state]))
            return floorColour(look, scale, picture.values[state]);
        const Tile tile = maze.at(cell);
        const Rgb own = tile == Tile::Goal    ? okabe_ito::orange
                        : tile == Tile::Cliff ? okabe_ito::purple
                                              : 0;
        return own != 0 && !look.greyscale
                   ? own
                   : mix(look.paper, look.ink, tile == Tile::Wall ? 0.68 : 0.05);
    };
    const double seam = geometry.side() > look.em() / 2 ? look.hairline / 2 : 0;
    for (int y = 0; y < maze.height(); ++y)
        for (int x = 0; x < maze.width(); ++x)
            canvas.painter.fillRect(geometry.cellRect({x, y}).adjusted(seam, seam, -seam, -seam),
                                    QColor(fillOf({x, y})));
    paintPath(canvas, picture, geometry);
    for (int state = 0; state < maze.width() * maze.height() && geometry.side() > look.em() / 2;
         ++state) {
        const QPoint cell(state % maze.width(), state / maze.width());
        const Tile tile = maze.at(cell);
        if (picture.showsAgent && !picture.path.empty() && picture.path.back() == state)
            continue;
        if (tile != Tile::Open && tile != Tile::Wall)
            canvas.text(RichText(tile == Tile::Punishment ? QStringLiteral("−")
                                                          : QString(maze.rows[cell.y()][cell.x()]))
                            .bolded(),
                        geometry.cellRect(cell).center(), Qt::AlignCenter, inkOn(fillOf(cell)));
        else if (!picture.actions.empty())
            paintArrows(canvas, geometry.cellRect(cell),
                        static_cast<unsigned>(picture.actions[state]), inkOn(fillOf(cell)));
    }
    double y = geometry.grid().bottom();
    for (int x = 0; geometry.showsWind() && x < maze.width() && geometry.side() > 0.7 * look.em();
         ++x)
        canvas.text(maze.wind[x] == 0
                        ? QStringLiteral("·")
                        : fill(geometry.side() > 1.4 * look.em() ? "↑%1" : "%1", maze.wind[x]),
                    {geometry.cellRect({x, 0}).center().x(), y + 0.1 * look.em()}, Qt::AlignHCenter,
                    look.faint);
    y += geometry.showsWind() ? 1.4 * look.em() : 0;
    if (!picture.values.empty())
        paintKey(canvas, scale, {geometry.grid().left(), y + look.em()},
                 std::max(geometry.grid().width(), 11 * look.em()));
}

} // namespace cuebook
