#include "ui/widgets/file_dialogs.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "ui/widgets/plain_text.h"

#include <QFileDialog>
#include <QSettings>

namespace cuebook {
namespace {

QString lastFolder() {
    return QSettings().value("folder", QDir::currentPath()).toString();
}

QString runFileDialog(QFileDialog& dialog) {
    if (dialog.exec() != QDialog::Accepted)
        return {};
    QString path = dialog.selectedFiles().value(0);
    rememberFolderOf(path);
    return path;
}

} // namespace

void rememberFolderOf(const QString& path) {
    QSettings().setValue("folder", QFileInfo(path).absolutePath());
}

bool mayReplace(QWidget* parent, const QStringList& paths) {
    QStringList existing;
    for (const QString& path : paths)
        if (QFileInfo::exists(path))
            existing << QFileInfo(path).fileName();
    if (existing.isEmpty())
        return true;
    const QString question =
        Tr::tr("Replace the existing file(s)?", nullptr, static_cast<int>(existing.size()));
    return ask(parent, fill("%1\n\n%2", question, existing.mid(0, 20).join(u'\n')),
               {Tr::tr("&Replace"), Tr::tr("Cancel")}, 1) == 0;
}

QString askSavePath(QWidget* parent, const QString& title, const QString& name,
                    const std::vector<FileType>& types, const QString& earlier) {
    QStringList filters;
    for (const FileType& type : types)
        filters << fill("%1 (*.%2)", type.label, type.suffix);
    QFileDialog dialog(parent, title, lastFolder());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    dialog.selectFile(name + u'.' + types[0].suffix);
    if (const auto type = std::ranges::find(types, suffixOf(earlier), &FileType::suffix);
        type != types.end() && QFileInfo::exists(earlier)) {
        dialog.setDirectory(QFileInfo(earlier).dir());
        dialog.selectNameFilter(filters[type - types.begin()]);
        dialog.selectFile(QFileInfo(earlier).fileName());
    }
    QString path = runFileDialog(dialog);
    if (path.isEmpty() || std::ranges::count(types, suffixOf(path), &FileType::suffix) > 0)
        return path;
    // Qt's default suffix would not be added to a name with a dot in it, such as "alpha 0.1".
    path +=
        u'.' + types[std::max<qsizetype>(filters.indexOf(dialog.selectedNameFilter()), 0)].suffix;
    return mayReplace(parent, {path}) ? path : QString();
}

QString askOpenPath(QWidget* parent, const QString& title, const QStringList& filters) {
    QFileDialog dialog(parent, title, lastFolder());
    dialog.setFileMode(QFileDialog::ExistingFile);
    dialog.setNameFilters(filters);
    return runFileDialog(dialog);
}

QStringList askOpenPaths(QWidget* parent, const QString& title, const QStringList& filters) {
    QFileDialog dialog(parent, title, lastFolder());
    dialog.setFileMode(QFileDialog::ExistingFiles);
    dialog.setNameFilters(filters);
    return runFileDialog(dialog).isEmpty() ? QStringList() : dialog.selectedFiles();
}

QString askFolder(QWidget* parent, const QString& title) {
    QFileDialog dialog(parent, title, lastFolder());
    dialog.setFileMode(QFileDialog::Directory);
    dialog.setOption(QFileDialog::ShowDirsOnly);
    return runFileDialog(dialog);
}

} // namespace cuebook
