#pragma once

#include <CLI/App.hpp>
#include <QString>

namespace cuebook {

/// A job array that runs the sweep which `parser` has read, with a shard or a few to each task.
/// `tag` goes into the names of their files.
std::string slurmScript(const CLI::App& parser, int shards, const QString& tag);

} // namespace cuebook
