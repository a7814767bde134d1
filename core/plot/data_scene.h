#pragma once

#include "core/analysis/fit_setup.h"
#include "core/project/project.h"

namespace cuebook {

/// A data set held against the design, as all its charts need it.
struct DataScene {
    DataScene(const Protocol& protocol, const DataSet& data);

    Protocol protocol;
    FitSetup setup;
    std::vector<int>
        subjectOfEach; ///< In `setup.subjects()`, or -1 for an observation with no match.
    std::vector<double> observed;
    bool overTime = false; ///< Whether a trial has several values.
    bool numbered = false; ///< Whether values are of single trials, blocks or sessions.
};

// The latest few answers of these two are remembered, since a figure asks for them panel after
// panel and edit after edit. Both throw InputError.

std::shared_ptr<const DataScene> sceneOf(const Project& project, const DataSet& data);

/// What each of `analysis.models` expects of each observation, as it was fitted.
std::shared_ptr<const std::vector<std::vector<double>>> expectedBy(const Project& project,
                                                                   const Analysis& analysis);

/// A fit's data. Throws InputError if they, the design or a rule have changed since it ran.
const DataSet& requireCurrentData(const Project& project, const Analysis& analysis);

/// The chart's own data set, or its fit's, or else the first. Null if there is none.
const DataSet* dataOf(const Project& project, const Chart& chart);
/// The chart's own fit or, for a kind that needs one, the first.
const Analysis* fitOf(const Project& project, const Chart& chart);

} // namespace cuebook
