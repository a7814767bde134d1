#pragma once

#include "core/base/tally.h"
#include "core/project/data_set.h"
#include "core/simulation/results.h"

namespace cuebook {

/// Which trials and steps each observation is about. Observations that are about the same ones,
/// as different subjects' are, share a point.
class Matching {
public:
    struct Point {
        int part = 0;      ///< Its position in the results.
        int selection = 0; ///< For `rowsOf`.
        StepRange steps;   ///< Where the data are timed.
        Observation first; ///< For its names. Its number counts on through the sessions.
        Tally tally;       ///< Of each subject's mean, or of the values if there is one subject.
    };

    /// `results` may be any model's, since only their trials matter.
    /// A recorded subject's observations meet its own trials: in its own results, if those are
    /// apart, and otherwise where they went into its group's mean.
    Matching(const DataSet& data, const Results& results);

    const std::vector<Point>& points() const { return m_points; }
    /// Rows of the part's trials table, in order.
    const std::vector<std::size_t>& rowsOf(const Point& point) const {
        return m_selections[point.selection];
    }
    /// Whether the points are numbered by their sessions, for want of trial numbers.
    bool isBySession() const { return m_bySession; }
    /// For each observation, its point or -1.
    const std::vector<int>& pointOfEach() const { return m_pointOfEach; }
    /// How many observations have a number that no such trial has.
    int misnumbered() const { return m_misnumbered; }
    /// Of those, how many the design gives to another type or phase.
    int contradicted() const { return m_contradicted; }
    /// A sentence for each reason why observations match nothing, with their count.
    QStringList unmatched() const;
    /// Those, and one if only some observations have a trial number.
    QStringList remarks() const;

    /// One part's numbers. Those of trials are by row, or else where `places` says that each row
    /// is.
    struct Columns {
        std::span<const double>
            values; ///< Of the measure. If the data are timed, they are by step.
        std::span<const double> baselines;  ///< None in a run that an earlier version kept.
        std::span<const double> firstSteps; ///< By row.
        std::span<const double> places;
        double responseDecay = 0;
    };
    /// The column that `values` must be.
    std::string column() const {
        return m_timed && m_measure == "suppression" ? "response" : m_measure;
    }
    double predictionAt(const Point& point, const Columns& columns) const;
    /// The mean of the data's measure at each point; NaN where the model has none.
    std::vector<double> predictions(const Results& results) const;

private:
    void tallyOverSubjects(const DataSet& data);
    void refuse(const Observation& observation, const QString& cause);

    std::string m_measure;
    bool m_timed;
    bool m_suppresses; ///< Within a trial, on the response over the observation's time.
    double m_largestOutcome;
    int m_unnumbered = 0;
    int m_misnumbered = 0;
    int m_contradicted = 0;
    bool m_anyNumbered = false;
    bool m_bySession = false;
    bool m_strangers = false; ///< There are recorded subjects, and the data name only others.
    std::vector<Point> m_points;
    std::vector<std::vector<std::size_t>> m_selections;
    std::vector<int> m_pointOfEach;
    std::map<QString, std::pair<int, int>> m_refusals; ///< By cause: the first line, and a count.
};

/// How a fit keeps subjects apart: the recorded ones, if the data name any of them.
Apart apartFor(const DataSet& data, const Protocol& protocol);

/// The cheapest results that have the protocol's trials, which must have passed its checks.
SharedResults trialsOf(Protocol protocol, Apart apart = Apart::None);

} // namespace cuebook
