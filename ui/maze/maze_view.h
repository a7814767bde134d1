#pragma once

#include "ui/document/document.h"
#include "ui/render/maze_painter.h"

#include <QWidget>

namespace cuebook {

/// One agent's view of the maze. With a tool, it is also where the maze is drawn: by mouse, or by
/// moving with the arrows and typing a tile's character.
class MazeView : public QWidget {
public:
    using Tool = std::function<Tile()>;

    MazeView(Document& document, Tool tool);

    void setPicture(MazePicture picture, const QString& title, const QString& status);
    const MazePicture& picture() const { return m_picture; }
    MazeGeometry geometryOfCells() const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void strokeTo(QPoint cell);
    void setWind(int column, int force);

    Document& m_document;
    Tool m_tool;
    MazePicture m_picture;
    QString m_title;
    QString m_status;
    QPoint m_cursor;
    std::optional<Tile> m_stroking;
    std::vector<QPoint> m_stroke;
};

} // namespace cuebook
