#pragma once

#include "core/base/progress.h"
#include "ui/widgets/worker.h"

#include <QObject>

#include <future>
#include <memory>

namespace cuebook {

/// Runs one piece of work at a time off the interface thread. A newer one, or the end of this
/// object, cancels the one before, and what that returns is dropped.
class BackgroundJob : public QObject {
    Q_OBJECT

public:
    BackgroundJob();
    ~BackgroundJob() override;

    /// `work(progress)` runs on the worker, and then `finish(result)` on the interface thread.
    template <class Work, class Finish>
    void start(Work work, Finish finish) {
        launch([work, finish](Progress& progress) -> Sequel {
            return [finish, result = work(progress)] { finish(result); };
        });
    }
    void cancel();
    /// Only blocks, so any thread may call it. Returns whether the work has ended.
    bool await(std::chrono::milliseconds most) { return m_worker.waitUntilIdle(most); }
    /// Finishes work that has ended, without waiting for the event loop.
    void deliver();

    bool isRunning() const { return m_progress != nullptr; }
    double progress() const { return m_progress ? m_progress->share() : 0; }

Q_SIGNALS:
    void stateChanged();
    void failed(const QString& message);
    /// From the worker.
    void ended(QPrivateSignal);

private:
    using Sequel = std::function<void()>;

    void launch(const std::function<Sequel(Progress&)>& work);
    void abandon();

    std::shared_ptr<Progress> m_progress; ///< With `m_sequel`, of the work in flight.
    std::future<Sequel> m_sequel;
    Worker m_worker;
};

} // namespace cuebook
