#pragma once

#include <QByteArray>

#include <optional>
#include <span>
#include <vector>

/// NumPy's `.npy` format, version 1.0, for a vector of little-endian doubles.
namespace cuebook {

QByteArray toNpy(std::span<const double> values);

/// Nothing unless the bytes are as `toNpy` writes them.
std::optional<std::vector<double>> fromNpy(const QByteArray& bytes);

} // namespace cuebook
