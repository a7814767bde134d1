#pragma once

#include "core/base/error.h"
#include "core/base/progress.h"

#include <QThreadPool>

namespace cuebook {

/// Runs one piece of work at a time off the interface thread. A newer one, or the end of this
/// object, cancels the one before, and what that returns is dropped.
class BackgroundJob : public QObject {
    Q_OBJECT

public:
    BackgroundJob() { m_worker.setMaxThreadCount(1); }
    ~BackgroundJob() override {
        abandon();
        m_worker.waitForDone();
    }

    /// `work(progress)` runs on the worker, and then `finish(result)` on the interface thread.
    template <class Work, class Finish>
    void start(Work work, Finish finish) {
        abandon();
        m_progress = std::make_shared<Progress>();
        m_worker.start([this, work, finish, progress = m_progress] {
            try {
                deliver(progress, [finish, result = work(*progress)] { finish(result); });
            } catch (const Error& error) {
                deliver(progress, [this, message = error.message()] { Q_EMIT failed(message); });
            } catch (const Progress::Cancelled&) {
                return;
            }
        });
        Q_EMIT stateChanged();
    }

    void cancel() {
        abandon();
        Q_EMIT stateChanged();
    }

    bool isRunning() const { return m_progress != nullptr; }
    double progress() const { return m_progress ? m_progress->share() : 0; }

Q_SIGNALS:
    void stateChanged();
    void failed(const QString& message);

private:
    void abandon() {
        if (m_progress)
            std::exchange(m_progress, nullptr)->cancel();
        m_worker.clear();
    }

    void deliver(const std::shared_ptr<Progress>& progress, const std::function<void()>& act) {
        const auto ifWanted = [=, this] {
            if (progress != m_progress)
                return;
            m_progress = nullptr;
            act();
            Q_EMIT stateChanged();
        };
        QMetaObject::invokeMethod(this, ifWanted, Qt::QueuedConnection);
    }

    std::shared_ptr<Progress> m_progress; ///< Of the work in flight, and so its identity.
    QThreadPool m_worker;
};

} // namespace cuebook
