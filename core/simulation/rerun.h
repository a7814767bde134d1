#pragma once

#include "core/simulation/subject_run.h"

#include <deque>

namespace cuebook {

/// One part of a run, made ready to be run again and again with other numbers in its model. It
/// builds no tables: a fit reads the few cells that it needs from the records.
class Rerun {
public:
    /// What one thread at a time needs.
    struct Scratch {
        std::vector<std::unique_ptr<SubjectRun>> runs;
        Record record;
        std::array<std::vector<double>, 2> sums;
        std::array<std::vector<int>, 2> counts;
    };
    /// Of two measures, by slot or by step. They last until the scratch is used again.
    using Columns = std::array<std::span<const double>, 2>;

    /// `inputs` must outlive it.
    Rerun(const RunInputs& inputs, const Part& part);

    /// Whether simulated subjects can differ from one another.
    bool drawsAtRandom() const;
    /// In a Record, or nothing for one that this model does not have.
    std::optional<int> measureCalled(Output::Per per, const std::string& name) const;
    std::size_t firstStepOf(std::size_t slot) const;

    /// The mean over the recorded subjects of the part, or else over `count` simulated ones from
    /// `first` on. Throws ResultError and Progress::Cancelled.
    Columns run(const Model& model, std::array<int, 2> measures, int first, int count,
                Scratch& scratch, Progress& progress) const;

private:
    std::deque<GroupJob> m_jobs; ///< One for each recorded subject, or else one.
    std::vector<int> m_recorded;
};

} // namespace cuebook
