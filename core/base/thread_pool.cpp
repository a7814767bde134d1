// oneTBB's scheduler is partly in its headers and partly in a library that ThreadSanitizer cannot
// see into. This file holds the part in the headers, so that it too can be left uninstrumented.

#include "core/base/thread_pool.h"

#include <tbb/parallel_for.h>

namespace cuebook {

void onThreadPool(int count, void (*work)(void*, int), void* context) {
    tbb::parallel_for(0, count, [=](int i) { work(context, i); });
}

} // namespace cuebook
