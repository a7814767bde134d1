#include "ui/export/exporter.h"

#include "core/api/tables.h"
#include "core/base/error.h"
#include "core/plot/chart_kinds.h"
#include "ui/render/notebook_export.h"
#include "ui/render/page_export.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/line_field.h"
#include "ui/widgets/plain_text.h"
#include "ui/widgets/sheet_dialog.h"
#include "ui/widgets/waiting.h"

#include <QApplication>
#include <QClipboard>
#include <QFileInfo>
#include <QInputDialog>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QProgressDialog>
#include <QSettings>
#include <QTabWidget>
#include <QTimer>

namespace cuebook {
namespace {

std::vector<FileType> tableTypes() {
    return {{Tr::tr("Comma-separated values"), "csv"}, {Tr::tr("Excel workbook"), "xlsx"}};
}

QString exportsKey(const QString& projectPath) {
    return "exports/" + projectPath.toUtf8().toPercentEncoding();
}

QString exportedMessage(const QString& path) {
    return fill(Tr::tr("Exported %1"), QFileInfo(path).fileName());
}

} // namespace

Exporter::Exporter(Document& document, Runner& runner, QWidget* window)
    : m_document(document), m_runner(runner), m_window(window) {
    connect(&document, &Document::replaced, this,
            [this] { m_exportedTo = QSettings().value(exportsKey(m_document.path())).toMap(); });
    connect(&document, &Document::saved, this, &Exporter::rememberExports);
}

/// With the user's settings, since a project that is passed on must not carry their paths.
void Exporter::rememberExports() const {
    if (!m_document.path().isEmpty() && !m_exportedTo.isEmpty())
        QSettings().setValue(exportsKey(m_document.path()), m_exportedTo);
}

bool Exporter::awaitResults() {
    commitPendingInput();
    m_document.commitGesture();
    if (m_runner.state() == Runner::State::Blocked) {
        showError(m_window,
                  fill(Tr::tr("There are no results yet. %1"),
                       std::ranges::find_if(m_runner.problems(), &Problem::isError)->message));
        return false;
    }
    if (m_runner.state() == Runner::State::Waiting)
        m_runner.start();
    if (m_runner.finishWithin(15))
        return true;
    QProgressDialog dialog(Tr::tr("Waiting for the results…"), Tr::tr("Cancel"), 0, 1000, m_window);
    QTimer poll;
    connect(&poll, &QTimer::timeout, &dialog, [&] {
        if (m_runner.state() == Runner::State::Running)
            dialog.setValue(static_cast<int>(999 * m_runner.progress()));
        else
            dialog.accept();
    });
    poll.start(30);
    dialog.exec();
    return m_runner.isCurrent();
}

bool Exporter::attempt(const QString& success, const std::function<void(const Workspace&)>& work) {
    try {
        const bool finished = waitFor(m_window, Tr::tr("Exporting…"),
                                      [&, project = m_document.snapshot(), view = m_document.view(),
                                       results = m_runner.results()] {
                                          work({*project, view, results});
                                      });
        Q_EMIT done(finished ? success : Tr::tr("The export was cancelled"));
        return finished;
    } catch (const Error& error) {
        showError(m_window, error.message());
        return false;
    }
}

std::optional<int> Exporter::askDpi() {
    bool accepted = false;
    const int dpi = QInputDialog::getInt(
        m_window, Tr::tr("Export as PNG"), Tr::tr("Resolution in dots per inch:"),
        QSettings().value("export/dpi", defaultDpi).toInt(), leastDpi, mostDpi, 50, &accepted);
    if (accepted)
        QSettings().setValue("export/dpi", dpi);
    return accepted ? std::optional(dpi) : std::nullopt;
}

void Exporter::exportFigure(const Figure& figure) {
    const QString key = figure.id ? QString::number(figure.id.value) : figure.name;
    const QString path = askSavePath(m_window, Tr::tr("Export"), safeFileName(figure.name),
                                     {{Tr::tr("PDF document"), "pdf"},
                                      {Tr::tr("SVG drawing"), "svg"},
                                      {Tr::tr("PNG image"), "png"}},
                                     m_exportedTo.value(key).toString());
    const auto dpi = suffixOf(path) == u"png" ? askDpi() : defaultDpi;
    if (path.isEmpty() || !dpi || !awaitResults())
        return;
    m_exportedTo[key] = path;
    rememberExports();
    attempt(exportedMessage(path), [&, figure](const Workspace& now) {
        api::exportFigures(now, {&figure, 1}, {.pages = {path}}, pageWriter(*dpi));
    });
}

void Exporter::exportAllFigures(const QString& format) {
    const QString folder = askFolder(m_window, Tr::tr("Export all figures"));
    const auto dpi = format == u"png" && !folder.isEmpty() ? askDpi() : defaultDpi;
    const QStringList paths = api::figurePaths(m_document.project().figures, folder, format);
    if (folder.isEmpty() || !dpi || !mayReplace(m_window, paths) || !awaitResults())
        return;
    attempt(Tr::tr("Exported %n figure(s)", nullptr, static_cast<int>(paths.size())),
            [&](const Workspace& now) {
                api::exportFigures(now, now.project.figures, {.pages = paths}, pageWriter(*dpi));
            });
}

void Exporter::copyFigure(const Figure& figure) {
    QImage image;
    QByteArray svg;
    QByteArray pdf;
    const auto draw = [&, figure](const Workspace& now) {
        const Page page(now.project, now.results, figure);
        image = toImage(page, 300);
        svg = toSvg(page);
        pdf = toPdf(page);
    };
    if (!awaitResults() ||
        !attempt(Tr::tr("Copied as an image, and as SVG and PDF for programs that take them"),
                 draw))
        return;
    auto data = std::make_unique<QMimeData>();
    data->setImageData(image);
    data->setData("image/svg+xml", svg);
    data->setData("application/pdf", pdf);
    QApplication::clipboard()->setMimeData(data.release());
}

void Exporter::exportSourceData(const Figure& figure) {
    std::vector<FileType> types = tableTypes();
    std::ranges::reverse(types); // Journals ask for one workbook.
    const QString path = askSavePath(m_window, Tr::tr("Export source data"),
                                     fill(Tr::tr("%1 data"), safeFileName(figure.name)), types);
    if (path.isEmpty())
        return;
    const api::FigureFiles files{.sourceData = path};
    QStringList unnamed = api::pathsWritten({&figure, 1}, files);
    unnamed.removeAll(path);
    if (mayReplace(m_window, unnamed) && awaitResults())
        attempt(exportedMessage(unnamed.value(0, path)), [&, figure](const Workspace& now) {
            api::exportFigures(now, {&figure, 1}, files);
        });
}

void Exporter::exportTable(ResultTable table, const std::shared_ptr<const KeptRun::Frozen>& kept) {
    const QString path =
        askSavePath(m_window, Tr::tr("Export numbers"), resultTableName(table), tableTypes());
    if (path.isEmpty() || (!kept && !awaitResults()))
        return;
    attempt(exportedMessage(path), [&](const Workspace& now) {
        cuebook::exportTable(path,
                             kept ? api::keptRunTable(*kept, table) : api::resultTable(now, table));
    });
}

void Exporter::exportNumbers(const Sheet& sheet) {
    const QString path = askSavePath(m_window, Tr::tr("Export numbers"), sheet.name, tableTypes());
    if (!path.isEmpty())
        attempt(exportedMessage(path),
                [&](const Workspace&) { cuebook::exportTable(path, sheet); });
}

void Exporter::exportSchedule() {
    const Protocol& protocol = m_document.protocol();
    const int subject = std::clamp(m_document.view().subject, hasRecordedSubjects(protocol) ? 0 : 1,
                                   protocol.mostSubjects());
    exportComputed(
        subject > 0 ? fill(Tr::tr("schedule of subject %1"), subject) : Tr::tr("schedule"),
        [subject](const Project& project) { return api::scheduleTable(project, subject); });
}

void Exporter::exportComputed(const QString& name,
                              const std::function<Sheet(const Project&)>& sheetOf) {
    commitPendingInput();
    const QString path = askSavePath(m_window, Tr::tr("Export numbers"), name, tableTypes());
    if (!path.isEmpty())
        attempt(exportedMessage(path),
                [&](const Workspace& now) { cuebook::exportTable(path, sheetOf(now.project)); });
}

void Exporter::exportNotebook(const QString& format) {
    const QString path =
        askSavePath(m_window, Tr::tr("Export the notebook"), Tr::tr("notebook"),
                    {{format == u"pdf" ? Tr::tr("PDF document") : Tr::tr("Web page"), format}});
    if (!path.isEmpty() && awaitResults())
        attempt(exportedMessage(path),
                [&](const Workspace& now) { cuebook::exportNotebook(path, now); });
}

void Exporter::showMethods(const Figure& figure) {
    commitPendingInput();
    // A maze's methods count the episodes that were cut short.
    if (std::ranges::any_of(figure.panels,
                            [](const Panel& panel) { return infoOf(panel.chart).isOfMaze(); }) &&
        !awaitResults())
        return;
    const api::Methods methods = api::methodsOf(m_document.project(), m_runner.results(), figure);
    const std::array texts{methods.paragraph, methods.bibtex};
    const std::array<FileType, 2> types{{{Tr::tr("Paragraph"), "txt"}, {Tr::tr("BibTeX"), "bib"}}};
    auto* tabs = new QTabWidget;
    for (std::size_t i = 0; i < texts.size(); ++i) {
        auto* text = new QPlainTextEdit(texts.at(i));
        text->setReadOnly(true);
        text->setAccessibleName(types.at(i).label);
        tabs->addTab(text, types.at(i).label);
    }
    const auto copy = [&] { QApplication::clipboard()->setText(texts.at(tabs->currentIndex())); };
    const auto save = [&] {
        const QString path = askSavePath(tabs, Tr::tr("Save methods"), Tr::tr("methods"),
                                         {types.at(tabs->currentIndex())});
        if (!path.isEmpty())
            attempt(exportedMessage(path), [&, shown = tabs->currentIndex()](const Workspace&) {
                writeFile(path, texts.at(shown).toUtf8());
            });
    };
    showSheet(m_window, Tr::tr("Methods"), tabs, {680, 440},
              {{Tr::tr("C&opy"), copy}, {Tr::tr("&Save…"), save}});
}

} // namespace cuebook
