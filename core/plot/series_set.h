#pragma once

#include "core/plot/palette.h"
#include "core/plot/plot.h"

namespace cuebook {

/// Collects series by two traits, for a legend that lists each trait once. `dress` then says how
/// they look.
class SeriesSet {
public:
    /// The series with these traits, which is new on the first call. `source` is a model or the
    /// data, and `what` is all else that tells it from the others.
    Series& get(const Trait& what, const Trait& source);

    void addTo(Plot& plot, bool asBars = false);

private:
    struct Known {
        std::vector<Trait> traits;
        std::map<QString, int> indices;
        int indexOf(const Trait& trait);
    };

    Known m_whats;
    Known m_sources;
    std::map<std::pair<int, int>, Series> m_series; ///< By source, then what.
};

} // namespace cuebook
