#pragma once

#include <chrono>
#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>

namespace cuebook {

/// A thread that does tasks in the order given. The tasks must not throw.
class Worker {
public:
    Worker() = default;
    Worker(const Worker&) = delete;
    Worker& operator=(const Worker&) = delete;
    /// Finishes all its tasks first.
    ~Worker();

    void start(std::function<void()> task);
    /// Drops the tasks that have not begun.
    void clear();
    /// Returns whether it became idle in that time. Any thread may call it.
    bool waitUntilIdle(std::chrono::milliseconds most);
    bool isIdle() { return waitUntilIdle({}); }

private:
    void serve();

    std::mutex m_mutex;
    std::condition_variable m_changed;
    std::deque<std::function<void()>> m_tasks;
    bool m_busy = false;
    bool m_ending = false;
    std::thread m_thread; ///< Started with the first task.
};

} // namespace cuebook
