#pragma once

#include "ui/document/background_job.h"
#include "ui/export/exporter.h"

#include <QElapsedTimer>
#include <QWidget>

class QComboBox;
class QLabel;
class QProgressBar;
class QTabWidget;
class QToolButton;

namespace cuebook {

class NumbersTable;
class PanelView;
class PreviewCharts;

/// The selected data set, sweep, fit or recovery study. The inspector has its settings.
class AnalysisTab : public QWidget {
public:
    AnalysisTab(Document& document, const Runner& runner, Exporter& exporter, QAction* importData);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makeContent();
    /// At most one of these two is not null.
    const Analysis* shownAnalysis() const;
    const DataSet* shownData() const;
    std::optional<QString> shownSubject() const;
    std::vector<Chart> shownCharts() const;

    void followSelection();
    void refresh();
    void refreshTables(const Analysis* analysis);
    const QStringList& causesLeavingOut(const DataSet& data);
    QString remarksOn(const Analysis* analysis, const DataSet* data);

    void runOrCancel();
    void run(const Analysis& asked, bool byUser);
    void applyFit();
    void addReport();
    void loadPoint(QPointF point);
    void listExports(QMenu& menu);

    Document& m_document;
    const Runner& m_runner;
    Exporter& m_exporter;
    BackgroundJob m_job;
    QString m_notice; ///< Of the last run or action, until the next edit.
    bool m_showsData = false;
    QTimer m_ticker;
    QElapsedTimer m_clock;
    /// Matching takes a run, and most edits, such as of a model, cannot change what it finds.
    struct {
        DataSet data;
        Protocol protocol;
        QStringList causes;
    } m_matched;

    QToolButton* m_run;
    QToolButton* m_apply;
    QToolButton* m_report;
    QToolButton* m_send;
    QComboBox* m_subject;
    QProgressBar* m_progress;
    QLabel* m_remarks;
    PanelView* m_sweep = nullptr;
    PreviewCharts* m_charts;
    QLabel* m_caption = nullptr;
    QTabWidget* m_details = nullptr;
    std::array<NumbersTable*, 3> m_tables{};
};

} // namespace cuebook
