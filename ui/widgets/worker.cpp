#include "ui/widgets/worker.h"

namespace cuebook {

Worker::~Worker() {
    {
        const std::scoped_lock lock(m_mutex);
        m_ending = true;
    }
    m_changed.notify_all();
    if (m_thread.joinable())
        m_thread.join();
}

void Worker::start(std::function<void()> task) {
    if (!m_thread.joinable())
        m_thread = std::thread(&Worker::serve, this);
    {
        const std::scoped_lock lock(m_mutex);
        m_tasks.push_back(std::move(task));
    }
    m_changed.notify_all();
}

void Worker::clear() {
    const std::scoped_lock lock(m_mutex);
    m_tasks.clear();
    m_changed.notify_all();
}

bool Worker::waitUntilIdle(std::chrono::milliseconds most) {
    std::unique_lock lock(m_mutex);
    return m_changed.wait_for(lock, most, [this] { return m_tasks.empty() && !m_busy; });
}

void Worker::serve() {
    std::unique_lock lock(m_mutex);
    while (true) {
        m_changed.wait(lock, [this] { return m_ending || !m_tasks.empty(); });
        if (m_tasks.empty())
            return;
        std::function<void()> task = std::move(m_tasks.front());
        m_tasks.pop_front();
        m_busy = true;
        lock.unlock();
        task();
        task = nullptr; // What it held may be large, and is freed outside the lock.
        lock.lock();
        m_busy = false;
        m_changed.notify_all();
    }
}

} // namespace cuebook
