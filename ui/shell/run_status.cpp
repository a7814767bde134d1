#include "ui/shell/run_status.h"

#include "ui/widgets/colours.h"
#include "ui/widgets/plain_text.h"

#include <QListWidget>
#include <QMenu>
#include <QProgressBar>
#include <QTimer>
#include <QWidgetAction>

namespace cuebook {
namespace {

QString stateText(const Protocol& protocol, const Runner& runner) {
    const std::array states{Tr::tr("Up to date"), Tr::tr("Running…"), Tr::tr("Waiting to start"),
                            Tr::tr("Cannot run")};
    if (int subjects = 0; hasRecordedSubjects(protocol)) {
        for (int group = 0; group < std::ssize(protocol.groups); ++group)
            subjects += protocol.subjectsIn(group);
        return fill(Tr::tr("%1 · %2 · step %3"),
                    states.at(static_cast<std::size_t>(runner.state())),
                    Tr::tr("%n subject(s)", nullptr, subjects), secondsText(protocol.dt));
    }
    return fill(Tr::tr("%1 · %2 × %3 · seed %4 · step %5"),
                states.at(static_cast<std::size_t>(runner.state())),
                Tr::tr("%n group(s)", nullptr, static_cast<int>(protocol.groups.size())),
                Tr::tr("%n subject(s)", nullptr, protocol.subjects), protocol.seed,
                secondsText(protocol.dt));
}

void listProblems(QMenu& menu, Document& document, Problems problems) {
    constexpr std::size_t most = 200;
    std::ranges::stable_partition(problems, &Problem::isError);
    problems.resize(std::min(problems.size(), most));
    auto* list = new QListWidget;
    list->setObjectName("problemList");
    list->setAccessibleName(Tr::tr("Problems"));
    list->setWordWrap(true);
    list->setSpacing(3);
    list->setFrameShape(QFrame::NoFrame);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    for (const Problem& problem : problems)
        list->addItem(new QListWidgetItem(
            colourIcon(problemColour(problem.isError()).rgb() & 0xFFFFFF),
            fill(problem.isError() ? Tr::tr("Error: %1") : Tr::tr("Warning: %1"),
                 problem.message)));
    list->setFixedSize(560, std::min(320, 12 + 52 * list->count()));
    list->setCurrentRow(0);
    const auto jump = [=, &menu, &document](QListWidgetItem* item) {
        menu.close();
        document.select(problems[list->row(item)].place);
    };
    QObject::connect(list, &QListWidget::itemClicked, &menu, jump);
    QObject::connect(list, &QListWidget::itemActivated, &menu, jump);
    auto* holder = new QWidgetAction(&menu);
    holder->setDefaultWidget(list);
    menu.addAction(holder);
    QTimer::singleShot(0, list, qOverload<>(&QWidget::setFocus));
}

} // namespace

RunStatus::RunStatus(Document& document, Runner& runner)
    : m_problems(flatButton({}, "problems", Tr::tr("List the problems"))) {
    setSizeGripEnabled(false);
    setContentsMargins(8, 0, 4, 0);
    QLabel* state = plainLabel({}, "hint");
    state->setObjectName("runState");
    state->setWordWrap(false);
    auto* progress = new QProgressBar;
    progress->setAccessibleName(Tr::tr("Progress"));
    progress->setTextVisible(false);
    progress->setFixedSize(160, 8);
    QToolButton* cancel = flatButton(Tr::tr("Cancel"), "cancelRun");
    addWidget(state, 1);
    // Qt leaves it over a message that comes while the window is being shown.
    connect(this, &QStatusBar::messageChanged, state,
            [state](const QString& message) { state->setVisible(message.isEmpty()); });
    addPermanentWidget(progress);
    addPermanentWidget(cancel);
    addPermanentWidget(m_problems);
    connect(cancel, &QToolButton::clicked, &runner, &Runner::cancel);
    fillOnShow(m_problems, [&](QMenu& menu) { listProblems(menu, document, runner.problems()); });

    // A run shows here only once it has lasted a tick, so that short ones do not flicker.
    auto* tick = new QTimer(this);
    tick->setInterval(120);
    const auto refresh = [=, this, &document, &runner] {
        const bool running = runner.state() == Runner::State::Running;
        state->setText(stateText(document.protocol(), runner));
        progress->setVisible(running);
        progress->setValue(static_cast<int>(100 * runner.progress()));
        cancel->setVisible(running);
        const int count = static_cast<int>(runner.problems().size());
        m_problems->setText(count == 0 ? Tr::tr("No problems")
                                       : Tr::tr("%n problem(s)", nullptr, count));
        m_problems->setEnabled(count > 0);
        const bool error = std::ranges::any_of(runner.problems(), &Problem::isError);
        m_problems->setIcon(count == 0 ? QIcon()
                                       : colourIcon(problemColour(error).rgb() & 0xFFFFFF));
        m_problems->setToolButtonStyle(count == 0 ? Qt::ToolButtonTextOnly
                                                  : Qt::ToolButtonTextBesideIcon);
    };
    connect(tick, &QTimer::timeout, this, refresh);
    connect(&runner, &Runner::stateChanged, this, [=, &runner] {
        if (runner.state() != Runner::State::Running) {
            tick->stop();
            refresh();
        } else if (!tick->isActive()) {
            tick->start();
        }
    });
    refresh();
}

void RunStatus::showProblems() {
    if (m_problems->isEnabled())
        m_problems->showMenu();
}

} // namespace cuebook
