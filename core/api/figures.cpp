#include "core/api/figures.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/export/methods.h"
#include "core/export/source_data.h"

#include <QDir>

namespace cuebook::api {

QStringList figurePaths(std::span<const Figure> figures, const QString& folder,
                        const QString& format) {
    QStringList names;
    QStringList paths;
    for (const Figure& figure : figures) {
        names << freeName(safeFileName(figure.name), [&](const QString& name) {
            return names.contains(name, Qt::CaseInsensitive);
        });
        paths << QDir(folder).filePath(names.back() + u'.' + format);
    }
    return paths;
}

QStringList pathsWritten(std::span<const Figure> figures, const FigureFiles& files) {
    QStringList paths = files.pages;
    if (!files.sourceData.isEmpty())
        paths += sourceDataPaths(files.sourceData, figures[0]);
    paths << files.methods << files.bibtex;
    paths.removeAll(QString());
    return paths;
}

void exportFigures(const Workspace& workspace, std::span<const Figure> figures,
                   const FigureFiles& files, const PageWriter& writePage) {
    const Project& project = workspace.project;
    for (qsizetype i = 0; i < files.pages.size(); ++i)
        writePage(files.pages[i], project, workspace.results, figures[i]);
    if (!files.sourceData.isEmpty())
        exportSourceData(files.sourceData, project, workspace.results, figures[0]);
    if (files.methods.isEmpty() && files.bibtex.isEmpty())
        return;
    const Methods methods = methodsOf(project, workspace.results, figures[0]);
    if (!files.methods.isEmpty())
        writeFile(files.methods, methods.paragraph.toUtf8());
    if (!files.bibtex.isEmpty())
        writeFile(files.bibtex, methods.bibtex.toUtf8());
}

void splitPanel(Project& project, FigureId figure, PanelId panel, SplitBy by) {
    Figure& own = *find(project.figures, figure);
    const int place = indexOf(own.panels, panel).value();
    Panel whole = own.panels[place];
    const std::vector<Chart> charts = splitChart(project, whole.chart, by);
    if (charts.size() == 1)
        return;
    whole.title.reset();
    whole.columnSpan = whole.rowSpan = 1;
    own.panels.insert(own.panels.begin() + place, charts.size(), whole);
    own.panels.erase(own.panels.begin() + place + std::ssize(charts));
    for (std::size_t i = 0; i < charts.size(); ++i) {
        own.panels[place + i].chart = charts[i];
        own.panels[place + i].id = i == 0 ? panel : project.protocol.ids.next<Panel>();
    }
    own.shareX = own.shareY = true;
    own.columns = std::max(own.columns, charts.size() == 3 || charts.size() == 6 ? 3
                                        : charts.size() > 4                      ? 4
                                                                                 : 2);
}

Methods methodsOf(const Project& project, const ResultSet& results, const Figure& figure) {
    return {methodsText(project, figure, results), methodsBibtex(project, figure)};
}

} // namespace cuebook::api
