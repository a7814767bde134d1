#include "ui/document/background_job.h"

#include "core/base/error.h"

namespace cuebook {

BackgroundJob::BackgroundJob() {
    connect(this, &BackgroundJob::ended, this, &BackgroundJob::deliver, Qt::QueuedConnection);
}

BackgroundJob::~BackgroundJob() {
    abandon();
}

void BackgroundJob::launch(const std::function<Sequel(Progress&)>& work) {
    abandon();
    const auto progress = std::make_shared<Progress>();
    const auto task = std::make_shared<std::packaged_task<Sequel()>>(
        [work, progress] { return work(*progress); });
    std::future<Sequel> sequel = task->get_future();
    m_worker.start([this, task] {
        (*task)();
        Q_EMIT ended({});
    });
    // Only now, since starting can fail.
    m_progress = progress;
    m_sequel = std::move(sequel);
    Q_EMIT stateChanged();
}

void BackgroundJob::cancel() {
    abandon();
    Q_EMIT stateChanged();
}

void BackgroundJob::abandon() {
    if (m_progress)
        std::exchange(m_progress, nullptr)->cancel();
    m_sequel = {};
    m_worker.clear();
}

void BackgroundJob::deliver() {
    if (!m_sequel.valid() ||
        m_sequel.wait_for(std::chrono::seconds(0)) != std::future_status::ready)
        return;
    m_progress = nullptr;
    try {
        m_sequel.get()();
    } catch (const std::exception& error) {
        Q_EMIT failed(messageOf(error));
    }
    Q_EMIT stateChanged();
}

} // namespace cuebook
