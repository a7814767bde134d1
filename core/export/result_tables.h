#pragma once

#include "core/base/table_sink.h"
#include "core/project/project.h"

namespace cuebook {

enum class ResultTable : std::uint8_t { Steps, Trials, Cues, Compounds };

/// In the enum's order.
QStringList resultTableNames();
inline QString resultTableName(ResultTable table) {
    return resultTableNames().at(static_cast<int>(table));
}

/// The least that a run must keep for this table.
Recording recordingFor(ResultTable table);

/// The table in long form, for each model that is switched on and has results under `recording`.
/// With a `group`, it is of that one alone.
void writeResultTable(const Project& project, const ResultSet& results, const Recording& recording,
                      ResultTable table, TableSink& sink, GroupId group = {});

/// `model,episode,steps,steps_sem,cut_short`, or another measure of `episodeMeasures` in place of
/// steps.
void writeMazeTable(const Project& project, const ResultSet& results, const QString& measure,
                    TableSink& sink);

} // namespace cuebook
