#pragma once

#include "core/base/progress.h"

#include <functional>

namespace cuebook {

/// Calls `work(i)` in parallel. If any fails, it throws the first failure in order, not in time.
void inParallel(int count, const std::function<void(int)>& work);

/// How many threads `inParallel` may use.
int threadCount();

} // namespace cuebook
