#pragma once

#include <algorithm>
#include <atomic>
#include <cstdint>
#include <utility>

namespace cuebook {

/// Shared between a run and whoever waits for it, across threads.
class Progress {
public:
    /// Thrown inside a run to unwind it.
    struct Cancelled {};

    /// One with a parent keeps its own count, but stops when the parent is cancelled.
    explicit Progress(const Progress* parent = nullptr) : m_parent(parent) {}

    void cancel() { m_cancelled = true; }
    bool cancelled() const {
        return m_cancelled.load(std::memory_order_relaxed) || (m_parent && m_parent->cancelled());
    }
    void throwIfCancelled() const {
        if (cancelled())
            throw Cancelled();
    }

    void expect(std::int64_t trials) { m_total += trials; }
    void advance(std::int64_t trials) { m_done.fetch_add(trials, std::memory_order_relaxed); }
    double share() const {
        return m_total == 0 ? 0 : static_cast<double>(m_done) / static_cast<double>(m_total);
    }

private:
    const Progress* m_parent;
    std::atomic<bool> m_cancelled = false;
    std::atomic<std::int64_t> m_total = 0;
    std::atomic<std::int64_t> m_done = 0;
};

/// While it lives, this thread works for `progress`. Loops deep inside a rule, a reader or a writer
/// can then be cancelled without every caller handing it down.
class CancelScope {
public:
    explicit CancelScope(const Progress* progress) : m_outer(std::exchange(innermost, progress)) {}
    CancelScope(const CancelScope&) = delete;
    CancelScope& operator=(const CancelScope&) = delete;
    ~CancelScope() { innermost = m_outer; }

    static const Progress* current() { return innermost; }
    static bool cancelled() { return innermost && innermost->cancelled(); }

private:
    static inline thread_local const Progress* innermost = nullptr;
    const Progress* m_outer;
};

/// Throws Progress::Cancelled if this thread's work was cancelled.
inline void stopIfCancelled() {
    if (CancelScope::cancelled()) [[unlikely]]
        throw Progress::Cancelled();
}

/// Calls `work(from, count)` over `size` bytes or numbers, and can be cancelled between calls.
template <class Work>
void inPieces(std::int64_t size, Work work) {
    constexpr std::int64_t piece = 1 << 20;
    for (std::int64_t from = 0; from < size; from += piece) {
        stopIfCancelled();
        work(from, std::min(piece, size - from));
    }
}

} // namespace cuebook
