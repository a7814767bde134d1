#include "ui/files/data_files.h"

#include "core/api/data.h"
#include "ui/commands/commands.h"
#include "ui/import/data_dialog.h"
#include "ui/import/text_options.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/line_field.h"
#include "ui/widgets/plain_text.h"

#include <QDir>
#include <QFileInfo>
#include <QSettings>

namespace cuebook {

namespace {

/// Paths stay with the user's settings, since a project that is passed on must not carry them.
QString settingFor(const DataSource& source) {
    return "dataFiles/" + source.fingerprint + source.fileName.toUtf8().toPercentEncoding();
}

std::optional<api::DataFile> readDataText(QWidget* window, const QString& path,
                                          const TextOptions& options) {
    return readAsText(window, options, [path](const TextOptions& chosen) {
        return api::readDataFile(path, chosen);
    });
}

QString pathOf(const DataSource& source, const Document& document, QWidget* window) {
    const QString beside =
        document.path().isEmpty()
            ? QString()
            : QFileInfo(document.path()).dir().filePath(QFileInfo(source.fileName).fileName());
    for (const QString& path : {QSettings().value(settingFor(source)).toString(), beside})
        if (QFileInfo(path).isFile())
            return path;
    return askOpenPath(window, fill(Tr::tr("Where is %1?"), source.fileName),
                       {Tr::tr("All files (*)")});
}

} // namespace

void importDataFile(Document& document, QWidget* window) {
    commitPendingInput();
    const QString path = askOpenPath(window, Tr::tr("Import data"), {Tr::tr("All files (*)")});
    try {
        const auto file = path.isEmpty() ? std::nullopt : readDataText(window, path, {});
        if (const auto data =
                file ? askDataImport(window, document.project(), *file) : std::nullopt) {
            QSettings().setValue(settingFor(data->source.value()),
                                 QFileInfo(path).absoluteFilePath());
            commands::newData(document, *data);
        }
    } catch (const Error& error) {
        showError(window, error.message());
    }
}

void reloadDataFile(Document& document, DataSetId id, QWidget* window) {
    commitPendingInput();
    const DataSet* found = find(document.project().data, id);
    if (!found || !found->source)
        return;
    const DataSource source = *found->source;
    const DataOptions options = api::optionsToReload(*found);
    const QString path = pathOf(source, document, window);
    try {
        const auto file = path.isEmpty() ? std::nullopt : readDataText(window, path, options.text);
        const auto data =
            file ? askDataImport(window, document.project(), *file, options) : std::nullopt;
        if (!data)
            return;
        QSettings().setValue(settingFor(data->source.value()), QFileInfo(path).absoluteFilePath());
        ChartView view = document.view();
        DataSetId fresh;
        document.edit(Tr::tr("Reload data"), [&](Project& project) {
            fresh = api::replaceData(project, id, *data, view).id;
        });
        document.changeView([&](ChartView& own) { own = view; });
        document.select(fresh);
    } catch (const Error& error) {
        showError(window, error.message());
    }
}

} // namespace cuebook
