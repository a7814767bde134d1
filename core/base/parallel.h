#pragma once

#include "core/base/progress.h"

#include <tbb/parallel_for.h>

#include <exception>
#include <vector>

namespace cuebook {

/// Calls `work(i)` in parallel. If any fails, it throws the first failure in order, not in time.
template <class Work>
void inParallel(int count, Work work) {
    if (count == 1) // Spares small runs the start of a thread pool.
        return work(0);
    std::vector<std::exception_ptr> failures(count);
    tbb::parallel_for(0, count, [&, progress = CancelScope::current()](int i) {
        try {
            const CancelScope scope(progress);
            stopIfCancelled();
            work(i);
        } catch (...) {
            // If it reached TBB, the loops inside the other calls would silently stop part-way.
            failures[i] = std::current_exception();
        }
    });
    for (const std::exception_ptr& failure : failures)
        if (failure)
            std::rethrow_exception(failure);
}

} // namespace cuebook
