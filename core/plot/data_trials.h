#pragma once

#include "core/plot/data_scene.h"
#include "core/protocol/schedule/schedule.h"

namespace cuebook {

/// Which of a data set's trials a chart shows, what it calls them, and when their events came.
class DataTrials {
public:
    /// The trials of one selection of the matching.
    struct Shown {
        TrialRow row; ///< The first of them.
        Part part;
        TrialTypeId type; ///< None if they are of several.
        Trait group;      ///< Empty where the chart shows only one.
        Trait name;       ///< Of their type, as the data have it.
        int order = 0;    ///< Of that among the types.
    };

    /// It refers to both.
    DataTrials(const DataScene& scene, const Chart& chart);

    /// Null if the chart leaves the point out.
    const Shown* of(const Matching::Point& point) const {
        const std::optional<Shown>& shown = m_shown[point.selection];
        return shown ? &*shown : nullptr;
    }
    /// Its position among the scene's subjects, or -1 if the chart leaves the observation out.
    int subjectOf(std::size_t observation) const {
        const int subject = m_scene.subjectOfEach[observation];
        return subject >= 0 && m_subjects[subject] ? subject : -1;
    }
    /// The positions in the protocol of the types shown.
    const std::set<int>& types() const { return m_types; }
    /// The step at which the stimulus came or, if it did not, was due. Where the chart is not
    /// aligned on a stimulus, any cue stands in for another.
    Step onsetOf(const Shown& trials, const Stimulus& stimulus);
    /// Whose they are and which, for a title.
    QStringList description() const;

private:
    std::optional<Shown> describe(const Matching::Point& point, const Part& part) const;

    const DataScene& m_scene;
    const Chart& m_chart;
    const Protocol& m_protocol;
    bool m_mixed; ///< Whether any phase has several types.
    std::vector<std::optional<Shown>> m_shown;
    std::vector<bool> m_subjects;
    std::set<int> m_types;
    std::set<int> m_groups;
    std::map<std::pair<int, int>, Schedule> m_schedules; ///< By group and recorded subject.
};

} // namespace cuebook
