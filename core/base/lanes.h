#pragma once

#include <algorithm>
#include <array>

/// Compiles a function once for each width of vector register, to be chosen as the program starts.
/// Lanes never mix and no operation is fused, so the width changes no digit. ThreadSanitizer
/// has not started when the choice is made, and would crash.
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__) &&                            \
    !defined(__SANITIZE_THREAD__)
#define CUEBOOK_FOR_EACH_VECTOR_WIDTH                                                              \
    __attribute__((target_clones("avx512f", "avx2", "default"), flatten))
#else
#define CUEBOOK_FOR_EACH_VECTOR_WIDTH
#endif

namespace cuebook {

/// One number for each of several runs that differ only in their parameters. A kernel that is
/// written over `double` or `Lanes` runs them all at once in vector registers.
struct alignas(64) Lanes {
    static constexpr std::size_t count = 8;
    std::array<double, count> each;

    Lanes(double all = 0) { each.fill(all); }

    template <class Operation>
    static Lanes combine(const Lanes& a, const Lanes& b, Operation operation) {
        Lanes result;
        for (std::size_t lane = 0; lane < count; ++lane)
            result.each[lane] = operation(a.each[lane], b.each[lane]);
        return result;
    }

#ifdef __GNUC__
    // Given loops, GCC vectorises across steps instead, and spends its time on shuffles.
    using Vector = double __attribute__((vector_size(sizeof(double) * count), may_alias));
    Vector& all() { return *reinterpret_cast<Vector*>(each.data()); }
    const Vector& all() const { return *reinterpret_cast<const Vector*>(each.data()); }
#define CUEBOOK_LANE_OPERATOR(sign)                                                                \
    friend Lanes operator sign(const Lanes& a, const Lanes& b) {                                   \
        Lanes result;                                                                              \
        result.all() = a.all() sign b.all();                                                       \
        return result;                                                                             \
    }
#else
#define CUEBOOK_LANE_OPERATOR(sign)                                                                \
    friend Lanes operator sign(const Lanes& a, const Lanes& b) {                                   \
        return combine(a, b, [](double x, double y) { return x sign y; });                         \
    }
#endif
    CUEBOOK_LANE_OPERATOR(+)
    CUEBOOK_LANE_OPERATOR(-)
    CUEBOOK_LANE_OPERATOR(*)
#undef CUEBOOK_LANE_OPERATOR

    Lanes& operator+=(const Lanes& other) { return *this = *this + other; }
    Lanes& operator*=(const Lanes& other) { return *this = *this * other; }
    /// In every lane.
    bool operator==(const Lanes&) const = default;
};

inline double zeroBelow(double number, double least) {
    return number < least ? 0 : number;
}

inline Lanes zeroBelow(const Lanes& numbers, double least) {
    return Lanes::combine(numbers, least, [](double a, double b) { return zeroBelow(a, b); });
}

} // namespace cuebook
