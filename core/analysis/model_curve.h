#pragma once

#include "core/analysis/estimation.h"
#include "core/analysis/fit_setup.h"
#include "core/project/project.h"
#include "core/simulation/rerun.h"

namespace cuebook {

/// One model's predictions at a data set's points, as a function of its free parameters. Where a
/// design is random they are the mean over many schedules, and every evaluation meets the same
/// ones.
class ModelCurve {
public:
    /// Takes those of `free` that are the model's. `setup` and `progress` must outlive it. With no
    /// number of `schedules`, it finds how many are needed. Throws InputError for a parameter that
    /// cannot be free, or a measure that the model lacks.
    ModelCurve(const Project& project, const Model& model, const std::vector<FreeParameter>& free,
               const FitSetup& setup, const Progress& progress, std::optional<int> schedules = {});
    ModelCurve(const ModelCurve&) = delete;
    ModelCurve& operator=(const ModelCurve&) = delete;
    ~ModelCurve() = default;

    ModelId model() const { return m_inputs.model.id; }
    const std::vector<FreeParameter>& free() const { return m_free; }
    const std::vector<SearchRange>& ranges() const { return m_ranges; }
    /// What the model has now.
    const std::vector<double>& values() const { return m_values; }
    int schedules() const { return m_schedules; }

    /// At the rows' points. It runs only the subjects and groups that they are of.
    Estimation::Curve at(const FitRows& rows) const { return at(rows, 0, m_schedules); }
    /// The same for `count` simulated subjects from `first` on.
    Estimation::Curve at(const FitRows& rows, int first, int count) const;

private:
    struct ReadyPart {
        Rerun rerun;
        std::span<const double> places; ///< Each row's slot.
        std::vector<double> firstSteps;
        std::optional<std::array<int, 2>> measures;
    };

    void takeFree(const Project& project, const std::vector<FreeParameter>& free);
    void prepare(int part, const Part& whose);
    int neededSchedules(const FitRows& rows) const;

    RunInputs m_inputs;
    const FitSetup& m_setup;
    const Progress& m_progress;
    std::map<int, ReadyPart> m_parts; ///< Those that have points.
    std::vector<FreeParameter> m_free;
    std::vector<SearchRange> m_ranges;
    std::vector<double> m_values;
    /// In a drawn design these belong to the data's subjects, whatever schedule is simulated.
    std::vector<Override> m_subjectValues;
    int m_schedules = 1;
};

/// Whether a fit can search it: a number that need not be whole, and that the model uses.
bool canBeFree(const Model& model, const Parameter& parameter);

/// The project's models that are switched on. Throws InputError if they or the protocol have
/// errors, or there are none.
std::vector<const Model*> modelsToFit(const Project& project);

} // namespace cuebook
