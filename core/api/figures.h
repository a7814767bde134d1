#pragma once

#include "core/plot/split_chart.h"
#include "core/project/project.h"

#include <functional>
#include <span>

namespace cuebook::api {

/// The files to make of a project's figures. An empty path asks for none.
struct FigureFiles {
    QStringList pages; ///< One for each figure.
    /// These three are of the first figure.
    QString sourceData;
    QString methods;
    QString bibtex;
};

/// Lays a figure out and writes it. Painting needs QtGui, so `ui/render` supplies this.
using PageWriter =
    std::function<void(const QString& path, const Project&, const ResultSet&, const Figure&)>;

/// A file name for each figure, made safe and distinct, in `folder`.
QStringList figurePaths(std::span<const Figure> figures, const QString& folder,
                        const QString& format);

/// Every file that `exportFigures` would write, so that they can be checked before any work.
QStringList pathsWritten(std::span<const Figure> figures, const FigureFiles& files);

/// The workspace's results must be current. Throws InputError and WriteError.
void exportFigures(const Workspace& workspace, std::span<const Figure> figures,
                   const FigureFiles& files, const PageWriter& writePage = {});

/// Replaces a panel with small multiples of it, whose axes are shared. The first keeps its id.
void splitPanel(Project& project, FigureId figure, PanelId panel, SplitBy by);

struct Methods {
    QString paragraph;
    QString bibtex;
};

Methods methodsOf(const Project& project, const ResultSet& results, const Figure& figure);

} // namespace cuebook::api
