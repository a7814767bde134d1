#pragma once

#include "core/project/data_set.h"
#include "core/simulation/results.h"

namespace cuebook {

/// Finds the trials that an observation's names and number stand for.
class TrialPicker {
public:
    struct Picked {
        int part = 0;
        /// Of the part's trials table, in order. With none and no fault, the results do not show
        /// those trials, as when they are of another subject.
        std::vector<std::size_t> rows;
        Step steps = std::numeric_limits<Step>::max(); ///< Of its shortest trial.
        int number =
            -1; ///< Counted on through the sessions or, for a whole session, that session's.
        QString fault;
        /// Whether the fault is in the number, and whether that shows that the data count
        /// otherwise.
        enum class Number : std::uint8_t { Sound, Unmatched, Contradicted } verdict = Number::Sound;
    };

    /// It points into both.
    TrialPicker(const DataSet& data, const Results& results);

    /// Whether any of the data's subjects is a recorded one.
    bool knowsSubjects() const { return m_knowsSubjects; }
    Picked pick(const Observation& observation);

private:
    /// A group, and a recorded subject of it from 1, or 0.
    struct Whose {
        int group = 0;
        int subject = 0;
        QString fault;
    };
    /// One of a subject's trials, or of a mean's.
    struct Trial {
        TrialRow keys;
        std::optional<std::size_t>
            row; ///< None if too few subjects had it for the mean to show it.
    };
    /// A trial that an observation's names pick, and its numbers among those.
    struct Candidate {
        int number = 0; ///< As the data count.
        int running = 0;
        Trial trial;
    };

    Whose whoseIs(const Observation& observation) const;
    std::optional<int> partOf(const Whose& whose) const;
    std::optional<int> sessionOf(const Observation& observation, const Whose& whose) const;
    const std::vector<Trial>& trialsOf(int part, int subject);
    const std::vector<Candidate>& candidatesFor(const Observation& observation, int part,
                                                int subject, std::optional<int> session);

    const DataSet& m_data;
    const Protocol& m_protocol;
    const Results& m_results;
    std::vector<Part> m_parts;
    bool m_hasSessions;
    std::vector<std::vector<Whose>> m_namesakes; ///< For each of the data's subjects.
    bool m_knowsSubjects = false;
    bool m_sessionsFromZero = false; ///< In the data.
    std::vector<int> m_leastNumbers; ///< By the data's session.
    std::map<std::pair<int, int>, std::vector<Trial>> m_trials;
    std::map<std::array<int, 5>, std::vector<Candidate>> m_candidates;
};

} // namespace cuebook
