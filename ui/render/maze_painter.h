#pragma once

#include "ui/render/canvas.h"

namespace cuebook {

/// Where a maze's cells lie: squares, as large as fit above a line of key.
class MazeGeometry {
public:
    MazeGeometry(const Look& look, const Maze& maze, const QRectF& room, bool alwaysWind = false);

    const QRectF& grid() const { return m_grid; }
    double side() const { return m_side; }
    bool showsWind() const { return m_wind; }
    /// The row after the last is the wind's.
    QRectF cellRect(QPoint cell) const;
    QPoint cellAt(QPointF point) const;

private:
    QRectF m_grid;
    double m_side;
    bool m_wind;
};

/// Values as colour, the policy as arrows, and the path as a line that ends at the agent.
void paintMaze(const Canvas& canvas, const MazePicture& picture, const MazeGeometry& geometry);

} // namespace cuebook
