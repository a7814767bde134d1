#include "ui/inspector/inspector.h"

#include "ui/inspector/pages.h"
#include "ui/widgets/plain_text.h"

#include <QApplication>
#include <QBoxLayout>
#include <QPushButton>

namespace cuebook {
namespace {

/// Only the ids that the selection's own page reads.
Selection essenceOf(const Selection& at) {
    using Kind = Selection::Kind;
    const Selection none;
    const std::array each{none,
                          none.with(at.stimulus),
                          none.with(at.trialType),
                          none.with(at.trialType).with(at.events),
                          none.with(at.group, at.phase),
                          none.with(at.group),
                          none.with(at.phase),
                          none.with(at.model),
                          none.with(at.figure),
                          none.with(at.figure).with(at.panel),
                          none.with(at.page),
                          none.with(at.page).with(at.notebookCell),
                          none.with(at.keptRun),
                          none.with(at.data),
                          none.with(at.analysis),
                          none.with(Place{.maze = true})};
    static_assert(std::tuple_size_v<decltype(each)> == static_cast<std::size_t>(Kind::Maze) + 1);
    return each.at(static_cast<std::size_t>(at.kind));
}

/// A widget may be in the middle of the signal that led here, so it cannot be deleted yet.
void discard(QWidget* widget) {
    if (!widget)
        return;
    widget->hide();
    widget->setParent(nullptr);
    widget->deleteLater();
}

} // namespace

Inspector::Inspector(Document& document, const Runner& runner, Exporter& exporter)
    : m_document(document), m_runner(runner), m_exporter(exporter), m_scroll(new QScrollArea) {
    setObjectName("inspector");
    setAccessibleName(Tr::tr("Inspector"));
    setAttribute(Qt::WA_StyledBackground);
    setMinimumWidth(fontMetrics().averageCharWidth() * 42);
    m_scroll->setWidgetResizable(true);
    m_scroll->setFrameShape(QFrame::NoFrame);
    m_scroll->setFocusPolicy(Qt::NoFocus);
    m_scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_scroll->setWidget(new QWidget);
    (new QVBoxLayout(m_scroll->widget()))->setContentsMargins({});
    (new QVBoxLayout(this))->setContentsMargins({});
    layout()->setSpacing(0);
    layout()->addWidget(m_scroll);
    connect(&document, &Document::replaced, this, [this] { m_builtFor.reset(); });
    connect(&document, &Document::selectionChanged, this, &Inspector::sync);
    // The runner answers every change of the project, once its problems are known.
    connect(&runner, &Runner::stateChanged, this, &Inspector::sync);
    sync();
}

Inspector::~Inspector() {
    m_form->retire();
}

void Inspector::sync() {
    if (m_builtFor != essenceOf(m_document.selection()) || !m_form->stillFits())
        rebuild();
    else
        m_form->refresh();
    showProblems();
}

void Inspector::rebuild() {
    const QWidget* focused = QApplication::focusWidget();
    const bool hadFocus = m_form && m_form->isAncestorOf(focused);
    const QString focusId = hadFocus ? focused->objectName() : QString();
    if (m_form)
        m_form->retire();
    Form* old = std::exchange(m_form, new Form(m_document, m_openSections));
    if (m_builtFor && m_builtFor->kind != essenceOf(m_document.selection()).kind)
        m_scroll->ensureVisible(0, 0);
    m_builtFor = essenceOf(m_document.selection());
    const std::vector<std::function<void(Form&)>> pages{
        buildExperimentPage,
        buildStimulusPage,
        buildTrialTypePage,
        buildEventsPage,
        buildCellPage,
        buildGroupPage,
        buildPhasePage,
        [this](Form& form) {
            buildModelPage(form, [this](const QString& id) { Q_EMIT exampleChosen(id); });
        },
        buildFigurePage,
        [this](Form& form) { buildPanelPage(form, m_runner); },
        buildNotebookPagePage,
        [this](Form& form) { buildNotebookCellPage(form, m_runner, m_exporter); },
        [this](Form& form) { buildKeptRunPage(form, m_exporter); },
        [this](Form& form) { buildDataPage(form, [this] { Q_EMIT reloadRequested(); }); },
        buildAnalysisPage,
        buildMazePage};
    pages.at(static_cast<std::size_t>(m_builtFor->kind))(*m_form);
    m_form->refresh();
    m_scroll->widget()->layout()->addWidget(m_form);
    m_form->show();
    if (hadFocus)
        focusField(focusId);
    discard(old);
}

void Inspector::focusField(const QString& id) {
    Q_EMIT needed();
    QWidget* field = id.isEmpty() ? nullptr : m_form->findChild<QWidget*>(id);
    if (field)
        m_form->reveal(field);
    for (QWidget* each : m_form->findChildren<QWidget*>())
        if (!field && each->focusPolicy() != Qt::NoFocus && each->isVisibleTo(m_form))
            field = each;
    if (field)
        field->setFocus(Qt::TabFocusReason);
}

void Inspector::showProblems() {
    constexpr std::size_t most = 3;
    Problems own;
    for (const Problem& problem : m_runner.problems())
        if (own.size() < most && m_document.selection().covers(problem.place))
            own.push_back(problem);
    // A divergence is known only after the run, and must not flicker while a slider moves.
    const bool awaitingRun = own.empty() && m_runner.state() == Runner::State::Running &&
                             m_builtFor->kind == Selection::Kind::Model;
    if (own == m_shownProblems || awaitingRun)
        return;
    m_shownProblems = own;
    discard(std::exchange(m_problemBox, new QWidget));
    auto* rows = new QVBoxLayout(m_problemBox);
    rows->setContentsMargins(own.empty() ? QMargins() : QMargins(14, 10, 14, 12));
    for (const Problem& problem : own) {
        QLabel* label = problem.isError()
                            ? plainLabel(problem.message, "error")
                            : plainLabel(fill(Tr::tr("Warning: %1"), problem.message), "warning");
        label->setObjectName("problem");
        rows->addWidget(label);
        if (!problem.offer)
            continue;
        auto* accept = new QPushButton(withoutMnemonics(problem.offer->label));
        accept->setObjectName("offer");
        connect(accept, &QPushButton::clicked, this,
                [this, model = problem.place.model, offer = *problem.offer] {
                    m_document.edit(offer.label, [&](Project& p) {
                        setParameter(lensOf(model)(p), offer.parameter, offer.value, p.protocol);
                    });
                });
        rows->addWidget(accept);
    }
    layout()->addWidget(m_problemBox);
}

} // namespace cuebook
