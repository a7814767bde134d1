#pragma once

#include <QString>

#include <optional>

namespace cuebook {

/// Empty, or one of the ways in which R, Python, JavaScript, SPSS and spreadsheets say so.
bool saysMissing(const QString& cell);

/// A name, without the `.0` that pandas gives whole numbers in a column with gaps.
QString keyIn(const QString& cell);

/// True, yes and their opposites, in words.
std::optional<bool> truthIn(const QString& cell);

/// In seconds: h:mm:ss, m:ss with decimals, or an ISO 8601 date with its time.
std::optional<double> clockSecondsIn(const QString& cell);

} // namespace cuebook
