#pragma once

#include <QStringList>

#include <vector>

class QWidget;

/// These start in the folder last used, and return nothing if the user cancels.
namespace cuebook {

struct FileType {
    QString label;
    QString suffix;
};

/// The path always ends in one of the types' suffixes, and the user has agreed to replace it. An
/// `earlier` path is offered in place of the name.
QString askSavePath(QWidget* parent, const QString& title, const QString& name,
                    const std::vector<FileType>& types, const QString& earlier = {});
QString askOpenPath(QWidget* parent, const QString& title, const QStringList& filters);
QStringList askOpenPaths(QWidget* parent, const QString& title, const QStringList& filters);
QString askFolder(QWidget* parent, const QString& title);

/// Asks about those that exist, for files that the user did not name one by one.
bool mayReplace(QWidget* parent, const QStringList& paths);

void rememberFolderOf(const QString& path);

} // namespace cuebook
