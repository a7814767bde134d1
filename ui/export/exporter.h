#pragma once

#include "core/export/result_tables.h"
#include "ui/document/runner.h"

#include <QVariantMap>

class QWidget;

namespace cuebook {

/// Everything that leaves the window: it waits for fresh results, asks where to write, and reports
/// what went wrong.
class Exporter : public QObject {
    Q_OBJECT

public:
    Exporter(Document& document, Runner& runner, QWidget* window);

    /// Returns whether the results are now current. It starts a run that is waiting, and shows its
    /// progress.
    bool awaitResults();

    void exportFigure(const Figure& figure);
    void exportAllFigures(const QString& format);
    void copyFigure(const Figure& figure);
    void exportSourceData(const Figure& figure);
    /// Of a kept run, if one is given.
    void exportTable(ResultTable table, const std::shared_ptr<const KeptRun::Frozen>& kept = {});
    void exportNumbers(const Sheet& sheet);
    /// Of the subject in view, or else the first.
    void exportSchedule();
    /// For a table that needs none of the charts' results.
    void exportComputed(const QString& name, const std::function<Sheet(const Project&)>& sheetOf);
    void exportNotebook(const QString& format);
    /// At its own size, or smaller if the paper is.
    void printFigure(const Figure& figure);
    void printNotebook();
    void showMethods(const Figure& figure);

Q_SIGNALS:
    void done(const QString& message);

private:
    void rememberExports() const;
    std::optional<int> askDpi();
    /// Off the interface thread, on a copy of what is open. Returns whether it succeeded.
    bool attempt(const QString& success, const std::function<void(const Workspace&)>& work);

    Document& m_document;
    Runner& m_runner;
    QWidget* m_window;
    QVariantMap m_exportedTo; ///< Where each of this project's figures last went.
};

} // namespace cuebook
