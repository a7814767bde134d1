#pragma once

#include "core/analysis/matching.h"
#include "core/project/analysis.h"

namespace cuebook {

/// Some of a data set's values, arranged for one fit.
struct FitRows {
    std::vector<int> points; ///< Of the matching, each once.

    // For each row, in order of time where there is one subject.
    std::vector<std::size_t> observation;
    std::vector<int> point;   ///< In `points`.
    std::vector<int> cluster; ///< Its subject, its trial or its series, as `independent` says.
    std::vector<int> fold;    ///< For cross-validation.
    std::vector<int> unit;    ///< Its subject, or its stretch of one subject's trials.

    Independent independent = Independent::Nothing;
    int clusters = 0;
    int folds = 0; ///< Below 2 where nothing can be held out.
    QStringList units;
    QString subject; ///< With `group`, whose they are if they are one subject's.
    GroupId group;

    std::size_t size() const { return observation.size(); }
};

/// A data set held against a design: which trials each value is of, and whose it is.
class FitSetup {
public:
    struct Subject {
        QString label; ///< Its name, with its group's if another has that name.
        QString name;
        int group = 0;    ///< Its position in the protocol.
        int recorded = 0; ///< From 1 among that group's recorded subjects, or 0.
        std::vector<std::size_t> observations; ///< Those that match.
    };

    /// The protocol must have passed its checks. It keeps no reference to either.
    FitSetup(const Protocol& protocol, DataSet data);

    const DataSet& data() const { return m_data; }
    const Results& trials() const { return *m_trials; }
    const Matching& matching() const { return *m_matching; }
    /// Whether the data's numbers are those of the one schedule that the seed gives.
    bool knowsSchedule() const { return m_knowsSchedule; }
    const std::vector<Subject>& subjects() const { return m_subjects; }

    /// Of one subject, or with none of all.
    FitRows rowsOf(std::optional<std::size_t> subject) const;

private:
    void findSubjects();
    void arrangeAsSeries(FitRows& rows) const;

    DataSet m_data;
    SharedResults m_trials;
    std::optional<Matching> m_matching;
    bool m_knowsSchedule = false;
    std::vector<Subject> m_subjects;
};

} // namespace cuebook
