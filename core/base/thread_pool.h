#pragma once

namespace cuebook {

/// Calls `work(context, i)` for each i below `count` on oneTBB's threads. `work` must not throw.
/// Use `inParallel`, which adds failures and cancelling.
void onThreadPool(int count, void (*work)(void*, int), void* context);

} // namespace cuebook
