#pragma once

#include "core/project/project.h"

#include <QPagedPaintDevice>

/// The workspace's results must be current.
namespace cuebook {

/// A4 in whole points, in a page's units.
constexpr QSizeF notebookPaper{5950, 8420};
void paintNotebook(const Workspace& workspace, QPainter& painter, QPagedPaintDevice& device);

/// With vector charts.
QByteArray notebookPdf(const Workspace& workspace);

/// One file, which refers to nothing outside itself and holds no script.
QByteArray notebookHtml(const Workspace& workspace);

/// As the path's ending says. Throws InputError for any other or an empty notebook, and WriteError.
void exportNotebook(const QString& path, const Workspace& workspace,
                    const QString& language = currentLanguage());

} // namespace cuebook
