#pragma once

#include "core/maze/maze_walk.h"
#include "ui/document/runner.h"
#include "ui/maze/maze_view.h"

#include <QElapsedTimer>
#include <QTimer>

#include <deque>

class QCheckBox;
class QGridLayout;
class QLabel;
class QSlider;
class QToolButton;

namespace cuebook {

class PlotView;

/// The maze's agents side by side, learning as they are watched, beside their own curves. Each is
/// the typical one of its rule. Any change to the maze or to a model starts them again.
class MazePlayer : public QWidget {
public:
    MazePlayer(Document& document, const Runner& runner, MazeView::Tool tool);

    const std::vector<MazeView*>& views() const { return m_views; }
    const PlotView& curve() const { return *m_curve; }

    /// How far the automatic pace has come after so many more seconds. The first episodes are slow
    /// enough to follow, and the hundredth ends within 20 s.
    static double episodesAfter(double episodes, double seconds);

protected:
    void hideEvent(QHideEvent* event) override;

private:
    struct Walker {
        QString name;
        std::unique_ptr<MazeWalk> walk;
        std::deque<int> path;
        Stroke stroke;
        std::vector<double> steps; ///< Of each episode that it has finished.
        SharedResults results;     ///< Of its rule, once they are in. They say which agent it is.
        double stepsDue = 0;
    };

    void follow();
    void restart();
    void setPlaying(bool playing);
    /// Returns false once it has had all its episodes.
    bool step(Walker& walker) const;
    void tick();
    double stepsPerSecond() const;
    void showWalkers();
    void showCurves();
    SharedResults resultsOf(const Model& model) const;

    Document& m_document;
    const Runner& m_runner;
    MazeView::Tool m_tool;
    std::optional<Maze> m_maze;
    std::unique_ptr<World> m_world;
    std::vector<Walker> m_walkers;
    std::vector<MazeView*> m_views;
    QGridLayout* m_grid;
    QToolButton* m_play;
    QSlider* m_speed;
    QCheckBox* m_automatic;
    PlotView* m_curve;
    std::size_t m_episodesDrawn = 0;
    QLabel* m_fault;
    QTimer m_timer;
    QElapsedTimer m_clock;
    double m_episodesPlayed = 0; ///< At the automatic pace, which keeps all on one episode.
};

} // namespace cuebook
