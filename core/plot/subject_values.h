#pragma once

#include "core/base/tally.h"

#include <algorithm>
#include <vector>

namespace cuebook {

/// The values behind one mark of a chart, kept apart by subject.
class SubjectValues {
public:
    using Entry = std::pair<int, Tally>;

    void add(int subject, double value) {
        auto place =
            m_all.empty() || m_all.back().first != subject ? placeOf(subject) : m_all.end() - 1;
        if (place == m_all.end() || place->first != subject)
            place = m_all.emplace(place, subject, Tally());
        place->second.add(value);
    }

    const std::vector<Entry>& all() const { return m_all; }

    /// Of the subjects' means or, if not `overSubjects`, of all the values.
    Tally tally(bool overSubjects = true) const {
        Tally whole;
        for (const auto& [subject, own] : m_all)
            overSubjects ? whole.add(own.mean) : whole.merge(own);
        return whole;
    }

    /// For each subject that has both, its mean less its mean in `other`.
    SubjectValues less(const SubjectValues& other) const {
        SubjectValues differences;
        for (const auto& [subject, own] : m_all)
            if (const auto found =
                    std::ranges::lower_bound(other.m_all, subject, {}, &Entry::first);
                found != other.m_all.end() && found->first == subject)
                differences.add(subject, own.mean - found->second.mean);
        return differences;
    }

private:
    std::vector<Entry>::iterator placeOf(int subject) {
        return std::ranges::lower_bound(m_all, subject, {}, &Entry::first);
    }

    std::vector<Entry> m_all; ///< By subject.
};

} // namespace cuebook
