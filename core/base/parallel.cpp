#include "core/base/parallel.h"

#include "core/base/thread_pool.h"

#include <tbb/task_arena.h>

#include <exception>
#include <vector>

#ifdef __SANITIZE_THREAD__
#include <sanitizer/tsan_interface.h>
#endif

namespace cuebook {

namespace {

// These two tell ThreadSanitizer of the order that the thread pool guarantees.
void happensBefore([[maybe_unused]] void* event) {
#ifdef __SANITIZE_THREAD__
    __tsan_release(event);
#endif
}

void happensAfter([[maybe_unused]] void* event) {
#ifdef __SANITIZE_THREAD__
    __tsan_acquire(event);
#endif
}

struct ParallelLoop {
    const std::function<void(int)>& work;
    const Progress* progress;
    std::vector<std::exception_ptr> failures;
};

void runIteration(void* context, int i) {
    happensAfter(context);
    auto& loop = *static_cast<ParallelLoop*>(context);
    try {
        const CancelScope scope(loop.progress);
        stopIfCancelled();
        loop.work(i);
    } catch (...) {
        // If it reached TBB, the loops inside the other calls would silently stop part-way.
        loop.failures[i] = std::current_exception();
    }
    happensBefore(&loop.failures);
}

} // namespace

void inParallel(int count, const std::function<void(int)>& work) {
    if (count == 1) // Spares small runs the start of a thread pool.
        return work(0);
    ParallelLoop loop{work, CancelScope::current(), std::vector<std::exception_ptr>(count)};
    happensBefore(&loop);
    onThreadPool(count, runIteration, &loop);
    happensAfter(&loop.failures);
    for (const std::exception_ptr& failure : loop.failures)
        if (failure)
            std::rethrow_exception(failure);
}

int threadCount() {
    return tbb::this_task_arena::max_concurrency();
}

} // namespace cuebook
