#pragma once

#include "ui/document/document.h"

#include <QWidget>

class QLabel;
class QToolButton;

namespace cuebook {

/// What stands above a page while it is read: Previous, Next, Reset and the way out.
class ReadingBar : public QWidget {
    Q_OBJECT

public:
    explicit ReadingBar(Document& document);

Q_SIGNALS:
    /// Past the project's first or last page lies the neighbouring lesson.
    void lessonChosen(const QString& id);

private:
    struct Neighbour {
        PageId page;
        QString lesson;
        QString title;
    };

    /// One way back, or one on. It has no title if there is none.
    Neighbour neighbour(int direction) const;
    void refresh();

    Document& m_document;
    std::array<QToolButton*, 2> m_turns{};
    QToolButton* m_reset;
    QLabel* m_place;
    Document::Snapshot m_atStart; ///< The project as the reader found it.
    int m_trialAtStart = 0;
};

} // namespace cuebook
