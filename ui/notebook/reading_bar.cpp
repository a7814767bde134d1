#include "ui/notebook/reading_bar.h"

#include "core/examples/examples.h"
#include "core/project/controls.h"
#include "ui/widgets/plain_text.h"

#include <QBoxLayout>

namespace cuebook {

ReadingBar::ReadingBar(Document& document)
    : m_document(document), m_reset(flatButton(Tr::tr("Reset"), "resetPage",
                                               Tr::tr("Put the controls back as they were"))),
      m_place(plainLabel({}, "hint")) {
    m_turns = {flatButton(Tr::tr("‹ Previous"), "previousPage"),
               flatButton(Tr::tr("Next ›"), "nextPage")};
    m_place->setWordWrap(false);
    QToolButton* leave =
        flatButton(Tr::tr("Leave reading"), "leaveReading",
                   Tr::tr("Show the whole window, where everything can be changed"));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(14, 6, 12, 6);
    for (QWidget* part :
         std::initializer_list<QWidget*>{m_turns[0], m_turns[1], m_place, m_reset, leave})
        row->addWidget(part, part == m_place ? 1 : 0);
    for (const int direction : {-1, 1}) {
        QToolButton* turn = m_turns.at(direction < 0 ? 0 : 1);
        turn->setProperty("role", "primary");
        connect(turn, &QToolButton::clicked, this, [this, direction] {
            const Neighbour next = neighbour(direction);
            next.page ? m_document.select(next.page) : Q_EMIT lessonChosen(next.lesson);
        });
    }
    connect(leave, &QToolButton::clicked, this,
            [&document] { document.changeView([](ChartView& view) { view.reading = false; }); });
    connect(m_reset, &QToolButton::clicked, this, [this] {
        m_document.changeView([this](ChartView& view) { view.trial = m_trialAtStart; });
        if (QUndoStack& stack = m_document.undoStack();
            !m_document.isModified() && stack.cleanIndex() >= 0)
            return stack.setIndex(stack.cleanIndex());
        m_document.edit(Tr::tr("Reset"), [this](Project& project) {
            const IdCounter ids = project.protocol.ids;
            project = *m_atStart;
            project.protocol.ids = ids;
        });
    });
    connect(&document, &Document::replaced, this, [this] { m_atStart = nullptr; });
    for (const auto changed :
         {&Document::projectChanged, &Document::viewChanged, &Document::selectionChanged})
        connect(&document, changed, this, &ReadingBar::refresh);
}

ReadingBar::Neighbour ReadingBar::neighbour(int direction) const {
    const std::vector<NotebookPage>& pages = m_document.project().pages;
    if (const int page = indexOf(pages, m_document.selection().page).value_or(0) + direction;
        page >= 0 && page < std::ssize(pages))
        return {pages[page].id, {}, pages[page].title};
    const std::vector<Example>& all = allExamples();
    const auto own = std::ranges::find(all, m_document.view().lesson, &Example::id);
    if (own == all.end() || !own->isLesson || (direction < 0 && own == all.begin()) ||
        !own[direction].isLesson)
        return {};
    return {{}, own[direction].id, own[direction].title};
}

void ReadingBar::refresh() {
    const bool reading = m_document.view().reading;
    if (!m_atStart)
        m_trialAtStart = m_document.view().trial;
    // Reset must take back nothing but the controls, whatever else has come in meanwhile.
    if (!reading || !m_atStart || !differsOnlyAsControlsCan(*m_atStart, m_document.project()))
        m_atStart = reading ? m_document.snapshot() : nullptr;
    if (!reading)
        return;
    for (const int direction : {-1, 1}) {
        const Neighbour next = neighbour(direction);
        m_turns.at(direction < 0 ? 0 : 1)->setEnabled(next.page || !next.lesson.isEmpty());
        m_turns.at(direction < 0 ? 0 : 1)->setToolTip(plainToolTip(next.title));
    }
    m_place->setText(fontMetrics().elidedText(m_document.project().title, Qt::ElideRight, 360));
}

} // namespace cuebook
