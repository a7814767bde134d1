#pragma once

#include "core/base/parallel.h"
#include "core/simulation/averages.h"

namespace cuebook {

/// Averages what `run(subject, record)` writes for each subject. It takes enough of them at a time
/// to keep the threads busy, and few enough to stay in the cache.
template <class Run>
Averages averageOver(int subjects, double cellsEach, Run run) {
    constexpr double cellsPerBatch = 200'000;
    const int threads = threadCount();
    const int perThread = static_cast<int>(cellsPerBatch / std::max(cellsEach, 500.0)) / threads;
    std::vector<Record> batch(std::min(subjects, threads * std::max(perThread, 1)));
    Averages averages;
    for (int first = 0; first < subjects; first += static_cast<int>(batch.size())) {
        batch.resize(std::min<std::size_t>(batch.size(), subjects - first));
        inParallel(static_cast<int>(batch.size()), [&](int i) { run(first + i, batch[i]); });
        averages.add(batch);
    }
    return averages;
}

} // namespace cuebook
