#pragma once

#include "ui/document/document.h"

#include <QWidget>

class QLabel;
class QToolButton;

namespace cuebook {

/// The project's note above the design: two lines, and the rest on request.
class ProjectNote : public QWidget {
    Q_OBJECT

public:
    explicit ProjectNote(Document& document);

    void setSuppressed(bool suppressed);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void refresh();

    Document& m_document;
    QLabel* m_text;
    QToolButton* m_more;
    bool m_suppressed = false;
};

} // namespace cuebook
