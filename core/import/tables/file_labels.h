#pragma once

#include <QStringList>

#include <vector>

namespace cuebook {

/// Whose session a file holds, as far as its name and its folder say.
struct FileLabels {
    QString subject;
    QString session;
    QString date; ///< ISO 8601.
    QString stem; ///< The name without its ending and without `_events`, which signals share.
};

/// It reads BIDS names, names such as `m3_day2` or `m3_2027-01-04`, and a folder for each subject
/// or day. Where a name says none of that, the file is a subject of its own.
std::vector<FileLabels> labelsOf(const QStringList& paths);

/// Sorts as people count: `day2` comes before `day10`.
QString naturalKey(const QString& name);

} // namespace cuebook
