#pragma once

#include "core/plot/chart_runs.h"
#include "ui/document/background_job.h"
#include "ui/document/document.h"

#include <QElapsedTimer>
#include <QTimer>

namespace cuebook {

/// Keeps results in step with the document, on a worker thread. A newer edit cancels the run
/// before it, and what a cancelled run returns is dropped.
class Runner : public QObject {
    Q_OBJECT

public:
    enum class State : std::uint8_t {
        Current, ///< `results` belong to the document as it stands.
        Running,
        Waiting, ///< For `start`: the run is long, or was cancelled.
        Blocked, ///< By an error in the protocol.
    };

    explicit Runner(Document& document);

    State state() const { return m_state; }
    /// Whether every view shows the current results.
    bool isShown() const { return isCurrent() && m_lateViews.empty(); }
    bool isCurrent() const { return m_state == State::Current; }
    const ResultSet& results() const { return m_results; }
    const Problems& problems() const { return m_problems; }
    double progress() const { return m_job.progress(); }
    double estimatedSeconds() const { return m_estimate; }
    /// How many runs have been started, ever.
    int runsStarted() const { return m_runsStarted; }

    void start();
    void cancel();

    /// Blocks for up to this long while a run finishes. Returns whether the results are current.
    bool finishWithin(int milliseconds);
    /// Only blocks, so any thread may call it.
    bool awaitWorker(int milliseconds) {
        return m_job.await(std::chrono::milliseconds(milliseconds));
    }

    /// Calls `refresh` on each `refreshed`. Once the views have taken more than a frame over one,
    /// the rest take turns with the user's input.
    void keepFresh(QObject* view, const std::function<void()>& refresh) const;

Q_SIGNALS:
    /// The state or the problems changed.
    void stateChanged();
    /// The results are current, and they, the project or the view changed.
    void refreshed();
    /// Whether views should look out of date. A run that ends within a frame or two never says so.
    void stalenessChanged(bool stale);

private:
    void replan();
    void announce();
    void publish(const ResultSet& results);
    void retire(ResultSet results);
    void setState(State state);

    Document& m_document;
    RunPlan m_plan;
    ChartView m_plannedView;
    ResultSet m_results;
    Problems m_problems;
    State m_state = State::Current;
    double m_estimate = 0;
    int m_runsStarted = 0;
    std::shared_ptr<const std::vector<RunInputs>>
        m_missing; ///< Of the plan. The worker reads them too.
    QTimer m_staleDelay;
    QElapsedTimer m_sinceAnnounced;
    mutable std::map<QObject*, std::function<void()>> m_lateViews;
    mutable QTimer m_turn;
    BackgroundJob m_job;
    Worker m_disposal;
};

} // namespace cuebook
