#include "ui/maze/maze_player.h"

#include "core/learning/model/model_checks.h"
#include "core/plot/palette.h"
#include "ui/charts/plot_view.h"
#include "ui/widgets/plain_text.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QSlider>
#include <numeric>

namespace cuebook {

namespace {

constexpr std::size_t mostShown = 6;

} // namespace

MazePlayer::MazePlayer(Document& document, const Runner& runner, MazeView::Tool tool)
    : m_document(document), m_runner(runner), m_tool(std::move(tool)), m_grid(new QGridLayout),
      m_play(flatButton({}, "mazePlay", Tr::tr("Play or pause"))),
      m_speed(new QSlider(Qt::Horizontal)), m_automatic(new QCheckBox(Tr::tr("Automatic speed"))),
      m_curve(new PlotView), m_fault(plainLabel({}, "error")) {
    m_fault->setObjectName("mazeFault");
    m_speed->setObjectName("mazeSpeed");
    m_speed->setAccessibleName(Tr::tr("Speed"));
    m_speed->setRange(0, 100);
    m_speed->setValue(30);
    m_automatic->setObjectName("mazeAutomatic");
    m_automatic->setChecked(true);
    m_curve->setObjectName("mazeOwnCurve");
    m_curve->setWheelNeedsControl(true);
    m_curve->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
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
    bar->addWidget(m_automatic);
    bar->addWidget(m_speed, 1);
    bar->addWidget(speed);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(m_grid, 1);
    column->addWidget(m_fault);
    column->addLayout(bar);

    const auto showSpeed = [this, speed] {
        speed->setText(m_automatic->isChecked()
                           ? QString()
                           : fill(Tr::tr("%1 steps/s"), std::llround(stepsPerSecond())));
    };
    m_timer.setInterval(16);
    connect(&m_timer, &QTimer::timeout, this, &MazePlayer::tick);
    connect(m_speed, &QSlider::valueChanged, this, [=, this] {
        m_automatic->setChecked(false);
        showSpeed();
    });
    connect(m_automatic, &QCheckBox::toggled, this, [=, this] {
        showSpeed();
        setPlaying(m_timer.isActive());
    });
    connect(&runner, &Runner::refreshed, this, &MazePlayer::follow);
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

double MazePlayer::episodesAfter(double episodes, double seconds) {
    while (seconds > 0) {
        const double next = std::floor(episodes) + 1;
        const double length = std::max(2.5 / next, 0.09); // In seconds.
        if (seconds < (next - episodes) * length)
            return episodes + seconds / length;
        seconds -= (next - episodes) * length;
        episodes = next;
    }
    return episodes;
}

SharedResults MazePlayer::resultsOf(const Model& model) const {
    const SharedResults own = m_runner.results().find(RunInputs(*m_document.project().maze, model));
    return own && !own->groups.empty() && !own->groups[0].trials["typical_agent"].empty() ? own
                                                                                          : nullptr;
}

void MazePlayer::follow() {
    const std::optional<Maze>& maze = m_document.project().maze;
    // Which agents are typical is known only once their rules have run.
    const bool known =
        !maze || std::ranges::count_if(
                     m_walkers, [](const Walker& each) { return each.results != nullptr; }) ==
                     std::min<std::ptrdiff_t>(
                         mostShown, std::ranges::count_if(maze->models, [this](const Model& each) {
                             return each.enabled && resultsOf(each);
                         }));
    if (m_maze == maze && known)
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
    m_episodesPlayed = 0;
    m_episodesDrawn = std::numeric_limits<std::size_t>::max();
    const Palette palette(m_document.project());
    for (const Model& model : m_maze->models) {
        if (!model.enabled || m_walkers.size() == mostShown)
            continue;
        Walker& walker = m_walkers.emplace_back(Walker{modelName(m_document.project(), model)});
        if (m_world->fault().isEmpty() &&
            checkModel(model, findMazeRule(model.rule), {}, {}).empty()) {
            walker.results = resultsOf(model);
            const Tone tone = palette.toneOf(keyOf(model.id), HueKind::Model).value();
            walker.stroke = {tone.colour, tone.tint};
            walker.walk = std::make_unique<MazeWalk>(
                *m_maze, *m_world, model,
                walker.results
                    ? static_cast<int>(walker.results->groups[0].trials["typical_agent"][0])
                    : 0);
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
    m_episodesPlayed = 0;
    for (const Walker& walker : m_walkers)
        m_episodesPlayed = std::max(m_episodesPlayed, static_cast<double>(walker.steps.size()));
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
        walker.steps.push_back(walk->episode().steps);
    walker.path.push_back(walk->state());
    if (walker.path.size() > pathLength)
        walker.path.pop_front();
    return true;
}

void MazePlayer::tick() {
    const double seconds = std::min(static_cast<double>(m_clock.restart()) / 1000, 0.25);
    m_episodesPlayed = episodesAfter(m_episodesPlayed, seconds);
    bool going = false;
    for (Walker& walker : m_walkers) {
        const bool paced = m_automatic->isChecked() && walker.results;
        const std::span<const double> lengths =
            paced ? walker.results->groups[0].trials["typical_steps"] : std::span<const double>();
        const auto isBehind = [&] {
            const std::size_t done = walker.steps.size();
            if (!paced || done == lengths.size())
                return walker.stepsDue >= 1 || paced;
            const int taken = walker.walk->isBetweenEpisodes() ? 0 : walker.walk->episode().steps;
            return static_cast<double>(done) + taken / lengths[done] < m_episodesPlayed;
        };
        walker.stepsDue = paced ? 0 : std::min(walker.stepsDue, 1.0) + stepsPerSecond() * seconds;
        // No more than fits in a frame, however much planning each step takes.
        const qint64 until = m_clock.elapsed() + 1 + 8 / std::ssize(m_walkers);
        bool more = walker.walk != nullptr;
        for (; more && isBehind() && m_clock.elapsed() < until; walker.stepsDue -= 1)
            more = step(walker);
        going = going || more;
    }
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
        const int count = static_cast<int>(m_views.size());
        const int columns = count == 3 || count == 6 ? 4 : 3;
        for (int i = 0; i < count; ++i)
            m_grid->addWidget(m_views[i], i / columns, i % columns);
        m_grid->addWidget(m_curve, count / columns, count % columns);
        for (int column = 0; column < 4; ++column)
            m_grid->setColumnStretch(column, column < std::min(columns, count + 1) ? 1 : 0);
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
        if (begun && !walker.steps.empty() && !walker.walk->isBetweenEpisodes())
            status = fill(Tr::tr("%1; the last took %2"), status, walker.steps.back());
        // Before the first move there is nothing learned, and the bare maze is easier to draw on.
        m_views[i]->setPicture(begun ? MazePicture{*m_maze,
                                                   known.values,
                                                   known.actions,
                                                   {walker.path.begin(), walker.path.end()},
                                                   true}
                                     : MazePicture{*m_maze},
                               walker.results && m_maze->agents > 1
                                   ? fill(Tr::tr("%1, a typical agent"), walker.name)
                                   : walker.name,
                               status);
    }
    showCurves();
}

void MazePlayer::showCurves() {
    std::size_t episodes = 0;
    for (const Walker& walker : m_walkers)
        episodes += walker.steps.size();
    if (!m_maze || std::exchange(m_episodesDrawn, episodes) == episodes)
        return;
    Plot plot{.title = Tr::tr("Their steps per episode"),
              .x = {.title = Tr::tr("Episode"),
                    .low = 0.5,
                    .high = m_maze->episodes + 0.5,
                    .whole = true},
              .y = {.log = true}};
    Extent range; // Of all that is to come, so that the axis holds still.
    for (const Walker& walker : m_walkers) {
        Series& series = plot.series.emplace_back(
            Series{walker.name, {walker.name}, walker.stroke, walker.steps, walker.steps});
        std::iota(series.x.begin(), series.x.end(), 1);
        plot.legend.push_back({walker.name, walker.name, walker.stroke});
        range.include(walker.results ? walker.results->groups[0].trials["typical_steps"]
                                     : walker.steps);
    }
    fitAxis(plot.y, range, 0.05);
    m_curve->setPlot(std::move(plot), {.titled = true});
}

} // namespace cuebook
