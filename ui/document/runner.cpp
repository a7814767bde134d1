#include "ui/document/runner.h"

#include <QPointer>

namespace cuebook {
namespace {

/// A run that should take longer than this waits to be started.
constexpr double longRunSeconds = 2;

} // namespace

Runner::Runner(Document& document) : m_document(document) {
    connect(&m_job, &BackgroundJob::failed, this, [this](const QString& message) {
        m_problems.push_back({Problem::Severity::Error, message});
        setState(State::Waiting);
    });
    m_staleDelay.setSingleShot(true);
    m_staleDelay.setInterval(50);
    connect(&m_staleDelay, &QTimer::timeout, this, [this] { Q_EMIT stalenessChanged(true); });
    m_turn.setInterval(1);
    m_turn.callOnTimeout(this, [this] {
        if (m_lateViews.empty())
            return m_turn.stop();
        m_lateViews.extract(m_lateViews.begin()).mapped()();
    });
    connect(&document, &Document::replaced, this, [this](const ResultSet& stored) {
        m_job.cancel();
        retire(std::exchange(m_results, stored));
    });
    connect(&document, &Document::projectChanged, this, &Runner::replan);
    connect(&document, &Document::viewChanged, this, [this] {
        // No run depends on the trial, or on any tab but the one with the sweeps.
        m_plannedView.trial = m_document.view().trial;
        if (m_plannedView.tab != Tab::Analysis && m_document.view().tab != Tab::Analysis)
            m_plannedView.tab = m_document.view().tab;
        if (m_plannedView != m_document.view())
            replan();
        else if (isCurrent())
            announce();
    });
    replan();
}

void Runner::replan() {
    m_plannedView = m_document.view();
    m_plan = planRuns(m_document.project(), m_plannedView);
    m_problems = m_plan.problems;
    std::vector<RunInputs> needed = missingRuns(m_plan, m_results);
    // An edit that changes no number, such as a colour, lets a long run go on.
    if (m_job.isRunning() && !m_plan.blocked && needed == *m_missing)
        return setState(State::Running);
    m_job.cancel();
    m_estimate = workloadOf(needed).seconds;
    m_missing = std::make_shared<const std::vector<RunInputs>>(std::move(needed));
    if (m_plan.blocked)
        setState(State::Blocked);
    else if (m_missing->empty())
        publish(m_results);
    else if (m_estimate > longRunSeconds)
        setState(State::Waiting);
    else
        start();
}

void Runner::start() {
    if (m_job.isRunning() || m_plan.blocked || m_missing->empty())
        return;
    ++m_runsStarted;
    m_problems = m_plan.problems;
    m_job.start([runs = m_missing](Progress& progress) { return simulate(*runs, progress); },
                [this](const std::optional<std::vector<SharedResults>>& fresh) {
                    ResultSet all = m_results;
                    all.all.insert(all.all.end(), fresh.value().begin(), fresh->end());
                    m_missing = std::make_shared<const std::vector<RunInputs>>();
                    publish(all);
                });
    setState(State::Running);
}

void Runner::cancel() {
    if (!m_job.isRunning())
        return;
    m_job.cancel();
    setState(State::Waiting);
}

bool Runner::finishWithin(int milliseconds) {
    if (m_state == State::Running && awaitWorker(milliseconds))
        m_job.deliver();
    return isCurrent();
}

void Runner::publish(const ResultSet& results) {
    retire(std::exchange(m_results, resultsFor(m_plan, results)));
    std::ranges::copy(failuresIn(m_document.project(), m_results), std::back_inserter(m_problems));
    setState(State::Current);
    announce();
}

void Runner::announce() {
    m_sinceAnnounced.start();
    Q_EMIT refreshed();
}

void Runner::keepFresh(QObject* view, const std::function<void()>& refresh) const {
    connect(this, &Runner::refreshed, view, [=, this] {
        m_lateViews.erase(view);
        if (!m_sinceAnnounced.hasExpired(15))
            return refresh();
        m_lateViews[view] = [refresh, alive = QPointer(view)] {
            if (alive)
                refresh();
        };
        m_turn.start();
    });
}

/// Freeing large results takes frames, so another thread does it once the views have let go.
void Runner::retire(ResultSet results) {
    constexpr std::size_t manySteps = 500'000;
    if (std::ranges::none_of(results.all, [](const SharedResults& each) {
            return !each->groups.empty() && each->groups[0].steps.rows() > manySteps;
        }))
        return;
    QTimer::singleShot(0, this, [this, results = std::move(results)]() mutable {
        m_disposal.start([last = std::move(results)] {});
    });
}

void Runner::setState(State state) {
    m_state = state;
    Q_EMIT stateChanged();
    if (state != State::Running) {
        m_staleDelay.stop();
        Q_EMIT stalenessChanged(!isCurrent());
    } else if (!m_staleDelay.isActive()) {
        m_staleDelay.start();
    }
}

} // namespace cuebook
