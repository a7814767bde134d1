#pragma once

#include "core/analysis/estimation.h"
#include "core/analysis/matching.h"
#include "core/project/project.h"

namespace cuebook {

/// One model's predictions at a data set's points, as a function of its free parameters. Every
/// evaluation meets the same random schedules, so the curve is smooth.
class ModelCurve {
public:
    /// Takes those of `free` that are the model's. The matching and `progress` must outlive it.
    /// Throws InputError for a parameter that cannot be free, or a measure that the model lacks.
    ModelCurve(const Project& project, const Model& model, const std::vector<FreeParameter>& free,
               const DataSet& data, const Matching& matching, const Progress& progress);

    /// Empty if the model diverges.
    std::vector<double> operator()(std::span<const double> values) const {
        return at(values, m_needed);
    }

    const std::vector<FreeParameter>& free() const { return m_free; }
    /// What the model has now.
    const std::vector<double>& values() const { return m_values; }
    Estimation estimation(Sample sample, const NoiseModel& noise) const;

private:
    /// Runs only the parts that are needed. Others' points get 0.
    std::vector<double> at(std::span<const double> values, const std::vector<bool>& needed) const;

    RunInputs m_inputs;
    std::vector<Part> m_parts;
    std::vector<bool> m_needed;
    const Matching& m_matching;
    const Progress& m_progress;
    std::vector<FreeParameter> m_free;
    std::vector<SearchRange> m_ranges;
    std::vector<double> m_values;
};

/// Gives the first estimates the names of the curve's free parameters.
void nameEstimates(std::vector<Estimate>& estimates, const ModelCurve& curve);

/// Whether a fit can search it: a number that need not be whole, and that the model uses.
bool canBeFree(const Model& model, const Parameter& parameter);

/// The project's models that are switched on. Throws InputError if they or the protocol have
/// errors, or there are none.
std::vector<const Model*> modelsToFit(const Project& project);

} // namespace cuebook
