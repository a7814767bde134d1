#pragma once

#include "core/maze/maze_walk.h"
#include "ui/maze/maze_view.h"

#include <QElapsedTimer>
#include <QTimer>

#include <deque>

class QGridLayout;
class QLabel;
class QSlider;
class QToolButton;

namespace cuebook {

/// The maze's agents side by side, learning as they are watched. Any change to the maze or to a
/// model starts them again.
class MazePlayer : public QWidget {
public:
    MazePlayer(Document& document, MazeView::Tool tool);

    const std::vector<MazeView*>& views() const { return m_views; }

protected:
    void hideEvent(QHideEvent* event) override;

private:
    struct Walker {
        QString name;
        std::unique_ptr<MazeWalk> walk;
        std::deque<int> path;
        int lastSteps = 0; ///< Of its latest whole episode.
    };

    void follow();
    void restart();
    void setPlaying(bool playing);
    /// Returns false once it has had all its episodes.
    bool step(Walker& walker) const;
    void tick();
    double stepsPerSecond() const;
    void showWalkers();

    Document& m_document;
    MazeView::Tool m_tool;
    std::optional<Maze> m_maze;
    std::unique_ptr<World> m_world;
    std::vector<Walker> m_walkers;
    std::vector<MazeView*> m_views;
    QGridLayout* m_grid;
    QToolButton* m_play;
    QSlider* m_speed;
    QLabel* m_fault;
    QTimer m_timer;
    QElapsedTimer m_clock;
    double m_stepsDue = 0; ///< Steps that are due.
};

} // namespace cuebook
