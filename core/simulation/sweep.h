#pragma once

#include "core/base/progress.h"
#include "core/simulation/results.h"

namespace cuebook {

/// One model over a grid of values. Each point is a whole run, of which only a summary of
/// each type's trials in each phase is kept. The first variation changes slowest.
class Sweep {
public:
    struct Row {
        int group = 0;
        int phase = 0;
        int trialType = 0; ///< Its position in the protocol.
        QString label;
    };

    /// Consecutive points.
    struct Block {
        std::vector<double> values; ///< By point, then row, then measure.
        std::vector<std::uint8_t>
            failed; ///< By point, then row: the run diverged, or could not start.
    };

    /// From the recording's `varied` and `measures`, which must have no faults. The inputs outlive
    /// it.
    explicit Sweep(const RunInputs& inputs);

    std::int64_t points() const { return pointsIn(m_inputs.recording.varied); }
    const std::vector<Row>& rows() const { return m_rows; }
    /// One for each variation.
    std::vector<double> valuesAt(std::int64_t point) const;

    /// On all cores, with the digits of single runs. Throws Progress::Cancelled.
    Block run(std::int64_t first, std::int64_t count, Progress& progress) const;

    /// Every point, as a table for each group with the columns `point`, `phase`, `label`,
    /// `trial_type`, `diverged` and the measures.
    std::vector<GroupResults> tabulate(Progress& progress) const;

    static std::int64_t pointsIn(std::span<const Variation> variations);

private:
    /// Points that differ only in what lanes can hold, and where their results go.
    struct Batch {
        std::span<const std::int64_t> points;
        std::int64_t first = 0;
        Block& block;
    };

    std::int64_t shapeOf(std::int64_t point) const;
    RunInputs inputsAt(std::int64_t point) const;
    void runAlone(const Batch& batch, Progress& progress) const;
    void runInLanes(const Batch& batch, Progress& progress) const;
    /// The place in the block of a point's row.
    std::int64_t placeOf(const Batch& batch, std::size_t lane, int group, int phase,
                         const QString& label) const;
    void fail(const Batch& batch, std::size_t lane, int group) const;

    const RunInputs& m_inputs;
    std::vector<Row> m_rows;
    std::map<std::tuple<int, int, QString>, int> m_rowNumbers;
    std::vector<std::vector<double>> m_values; ///< By variation.
    std::vector<bool> m_inLanes;               ///< By variation.
};

/// Why the protocol cannot be run at some corner of the grid, or nothing.
QString cornerFault(const RunInputs& inputs);

/// Whether stored results have the shape that `tabulate` gives.
bool fitsSweep(const GroupResults& group, const RunInputs& inputs);

} // namespace cuebook
