#pragma once

#include "core/base/progress.h"
#include "core/base/table_sink.h"
#include "core/project/project.h"

/// Fitting a project's models to one of its data sets.
namespace cuebook {

/// One for each model that is switched on, or for each of those and each subject. Observations that
/// match nothing are left out; Matching lists them. Throws InputError and Progress::Cancelled.
std::vector<ModelFit> fitModels(const Project& project, const Analysis& analysis,
                                Progress& progress);

/// Gives the models their fitted values, and the data set their scales.
void applyFits(Project& project, const Analysis& analysis,
               const std::optional<QString>& subject = {});

/// One for each model, summed over its subjects.
struct ModelTotal {
    ModelId model;
    int fitted = 0;
    double nll = 0;
    double aic = 0;
    double bic = 0;
    double heldOutNll = 0; ///< These four are NaN where any of its fits lacks them.
};
std::vector<ModelTotal> totalsOf(const std::vector<ModelFit>& fits);

/// "alpha:A".
QString estimateName(const Estimate& estimate, const Protocol& protocol);
/// Why an estimate should not be trusted, or nothing.
QString flagText(const Estimate& estimate);

void writeFitTable(const Project& project, const std::vector<ModelFit>& fits, TableSink& sink);

} // namespace cuebook
