#pragma once

#include "core/base/table_sink.h"
#include "core/project/project.h"

namespace cuebook {

/// The tables of a fit that scripts read.
enum class FitTable : std::uint8_t {
    Estimates,
    Means, ///< The estimates that stand for all subjects.
    Comparison,
    Subjects, ///< Each one's held-out scores.
};

void writeFitTable(const Project& project, const Analysis& analysis, FitTable table,
                   TableSink& sink);
void writeRecoveryTable(const Project& project, const Analysis& analysis, TableSink& sink);

} // namespace cuebook
