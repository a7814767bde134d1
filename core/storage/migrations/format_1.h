#pragma once

#include "core/project/project.h"

#include <QJsonObject>

#include <istream>

/// What it takes to open a project in format 1, beyond the defaults of the later fields.
namespace cuebook::format1 {

/// A line each, of nine numbers. Nothing if they are damaged.
std::optional<SharedObservations> parseObservations(std::string_view rows);

/// An object of `results/index.json` as format 2 has it. `version` computed the run.
QJsonObject upgradeRun(QJsonObject run, const QString& version);

/// A chart could keep a setting from an earlier kind, which its own kind then ignored and now
/// heeds.
void upgradeCharts(Workspace& workspace);

/// Gives each fit and recovery study its provenance and, if it was current in `document`, which
/// is the XML that the project was read from, a digest that is current now.
void upgradeAnalyses(Project& project, std::istream& document, const QString& version);

} // namespace cuebook::format1
