#include "ui/maze/maze_player.h"

#include "core/learning/model/model_checks.h"
#include "ui/widgets/plain_text.h"

#include <QBoxLayout>
#include <QSlider>

namespace cuebook {

MazePlayer::MazePlayer(Document& document, MazeView::Tool tool)
    : m_document(document), m_tool(std::move(tool)), m_grid(new QGridLayout),
      m_play(flatButton({}, "mazePlay", Tr::tr("Play or pause"))),
      m_speed(new QSlider(Qt::Horizontal)), m_fault(plainLabel({}, "error")) {
    m_fault->setObjectName("mazeFault");
    m_speed->setObjectName("mazeSpeed");
    m_speed->setAccessibleName(Tr::tr("Speed"));
    m_speed->setRange(0, 100);
    m_speed->setValue(30);
    QLabel* speed = plainLabel({}, "hint");
    speed->setWordWrap(false);
    speed->setMinimumWidth(fontMetrics().horizontalAdvance(fill(Tr::tr("%1 steps/s"), 200'000)));
    auto* bar = new QHBoxLayout;
    bar->addWidget(m_play);
    const auto addButton = [&](const QString& label, const char* id, const QString& help,
                               const std::function<void()>& act) {
        QToolButton* button = flatButton(label, id, help);
        bar->addWidget(button);
        connect(button, &QToolButton::clicked, this, [this, act] {
            setPlaying(false);
            act();
            showWalkers();
        });
    };
    addButton(Tr::tr("Step"), "mazeStep", Tr::tr("Make one move"), [this] {
        for (Walker& walker : m_walkers)
            step(walker);
    });
    addButton(Tr::tr("Episode"), "mazeEpisode", Tr::tr("Finish this episode"), [this] {
        for (Walker& walker : m_walkers)
            while (step(walker) && !walker.walk->isBetweenEpisodes()) {
            }
    });
    addButton(Tr::tr("Restart"), "mazeRestart", Tr::tr("Forget everything and start again"),
              [this] { restart(); });
    bar->addWidget(m_speed, 1);
    bar->addWidget(speed);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(m_grid, 1);
    column->addWidget(m_fault);
    column->addLayout(bar);

    const auto showSpeed = [this, speed] {
        speed->setText(fill(Tr::tr("%1 steps/s"), std::llround(stepsPerSecond())));
    };
    m_timer.setInterval(16);
    connect(&m_timer, &QTimer::timeout, this, &MazePlayer::tick);
    connect(m_speed, &QSlider::valueChanged, this, showSpeed);
    connect(m_play, &QToolButton::clicked, this, [this] { setPlaying(!m_timer.isActive()); });
    connect(&document, &Document::projectChanged, this, &MazePlayer::follow);
    showSpeed();
    setPlaying(false);
    follow();
}

/// From 2 to 200,000, to one digit.
double MazePlayer::stepsPerSecond() const {
    return QString::number(2 * std::pow(10.0, m_speed->value() / 20.0), 'g', 1).toDouble();
}

void MazePlayer::follow() {
    if (m_maze == m_document.project().maze)
        return;
    m_maze = m_document.project().maze;
    restart();
    showWalkers();
}

void MazePlayer::restart() {
    m_walkers.clear();
    if (!m_maze)
        return;
    m_world = std::make_unique<World>(*m_maze);
    m_fault->setText(m_world->fault());
    m_fault->setVisible(!m_fault->text().isEmpty());
    constexpr std::size_t mostShown = 6;
    for (const Model& model : m_maze->models) {
        if (!model.enabled || m_walkers.size() == mostShown)
            continue;
        Walker& walker = m_walkers.emplace_back(Walker{modelName(m_document.project(), model)});
        if (m_world->fault().isEmpty() &&
            checkModel(model, findMazeRule(model.rule), {}, {}).empty()) {
            walker.walk = std::make_unique<MazeWalk>(*m_maze, *m_world, model, 0);
            walker.path = {m_world->start()};
        }
    }
    if (m_walkers.empty())
        m_walkers.emplace_back(); // The maze can be drawn before it has an agent.
}

void MazePlayer::setPlaying(bool playing) {
    m_play->setIcon(QIcon(playing ? ":/icons/pause.svg" : ":/icons/play.svg"));
    const auto finished = [this](const Walker& walker) {
        return walker.walk && walker.walk->isBetweenEpisodes() &&
               walker.walk->episodesBegun() == m_maze->episodes;
    };
    if (playing && std::ranges::all_of(m_walkers, finished))
        restart();
    m_stepsDue = 0;
    m_clock.start();
    if (playing)
        m_timer.start();
    else
        m_timer.stop();
}

void MazePlayer::hideEvent(QHideEvent*) {
    setPlaying(false);
}

bool MazePlayer::step(Walker& walker) const {
    constexpr std::size_t pathLength = 80;
    MazeWalk* walk = walker.walk.get();
    if (!walk || (walk->isBetweenEpisodes() && walk->episodesBegun() == m_maze->episodes))
        return false;
    if (walk->isBetweenEpisodes())
        walker.path = {m_world->start()};
    if (walk->step())
        walker.lastSteps = walk->episode().steps;
    walker.path.push_back(walk->state());
    if (walker.path.size() > pathLength)
        walker.path.pop_front();
    return true;
}

void MazePlayer::tick() {
    m_stepsDue += stepsPerSecond() * static_cast<double>(m_clock.restart()) / 1000;
    bool going = true;
    // No more than fits in a frame, however much planning each step takes.
    for (; m_stepsDue >= 1 && going && m_clock.elapsed() < 8; m_stepsDue -= 1)
        going =
            std::ranges::count_if(m_walkers, [this](Walker& walker) { return step(walker); }) > 0;
    m_stepsDue = std::min(m_stepsDue, 1.0);
    if (!going)
        setPlaying(false);
    showWalkers();
}

void MazePlayer::showWalkers() {
    if (m_views.size() != m_walkers.size()) {
        for (; m_views.size() > m_walkers.size(); m_views.pop_back())
            delete m_views.back();
        while (m_views.size() < m_walkers.size())
            m_views.push_back(new MazeView(m_document, m_tool));
        for (int i = 0; i < std::ssize(m_views); ++i)
            m_grid->addWidget(m_views[i], i / 3, i % 3);
        setFocusProxy(m_views.empty() ? nullptr : m_views[0]);
    }
    for (std::size_t i = 0; i < m_walkers.size(); ++i) {
        const Walker& walker = m_walkers[i];
        const MazeKnowledge known =
            walker.walk ? MazeKnowledge(*m_world, walker.walk->agent()) : MazeKnowledge();
        const bool begun = walker.walk && walker.walk->episodesBegun() > 0;
        QString status = walker.walk ? Tr::tr("Press Play") : QString();
        if (begun)
            status = fill(Tr::tr("Episode %1, step %2"), walker.walk->episodesBegun(),
                          walker.walk->episode().steps);
        if (begun && walker.lastSteps > 0 && !walker.walk->isBetweenEpisodes())
            status = fill(Tr::tr("%1; the last took %2"), status, walker.lastSteps);
        // Before the first move there is nothing learned, and the bare maze is easier to draw on.
        m_views[i]->setPicture(begun ? MazePicture{*m_maze,
                                                   known.values,
                                                   known.actions,
                                                   {walker.path.begin(), walker.path.end()},
                                                   true}
                                     : MazePicture{*m_maze},
                               walker.name, status);
    }
}

} // namespace cuebook
