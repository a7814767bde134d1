#pragma once

#include "ui/export/exporter.h"
#include "ui/inspector/form.h"

#include <QScrollArea>

namespace cuebook {

/// The form for whatever is selected. Its problems go in a strip below, where they never move a
/// slider from under the pointer.
class Inspector : public QWidget {
    Q_OBJECT

public:
    Inspector(Document& document, const Runner& runner, Exporter& exporter);
    ~Inspector() override;

    /// Gives the keyboard to the field with this id, or else to the first.
    void focusField(const QString& id = {});

Q_SIGNALS:
    /// One of its fields is to have the focus, so it must not stay hidden.
    void needed();
    void exampleChosen(const QString& id);
    /// Of the selected data set.
    void reloadRequested();

private:
    void sync();
    void rebuild();
    void showProblems();

    Document& m_document;
    const Runner& m_runner;
    Exporter& m_exporter;
    QScrollArea* m_scroll;
    Form* m_form = nullptr;
    QWidget* m_problemBox = nullptr;
    Problems m_shownProblems;
    std::optional<Selection> m_builtFor;
    std::map<QString, bool> m_openSections;
};

} // namespace cuebook
