#pragma once

namespace cuebook {

/// Code that ran earlier on this thread can leave the upper halves of the vector registers marked
/// as in use. The rules' plain SSE loops then run at half speed on some processors.
inline void clearUpperHalves() {
#if defined(__x86_64__) && defined(__GNUC__) && !defined(__AVX__) // Or they may hold live values.
    if (__builtin_cpu_supports("avx"))
        asm volatile("vzeroupper");
#endif
}

} // namespace cuebook
