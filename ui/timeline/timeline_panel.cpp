#include "ui/timeline/timeline_panel.h"

#include "core/protocol/design/notation.h"
#include "ui/commands/command_menus.h"
#include "ui/commands/commands.h"
#include "ui/timeline/recorded_session_view.h"
#include "ui/timeline/session_view.h"
#include "ui/widgets/plain_text.h"

#include <QBoxLayout>
#include <QMenu>
#include <QStackedWidget>

namespace cuebook {

TimelinePanel::TimelinePanel(Document& document, const Runner& runner, TimeAxis& axis)
    : m_timeline(new TimelineView(document, runner, axis)), m_header(new QWidget) {
    auto* pages = new QStackedWidget;
    pages->addWidget(m_timeline);
    pages->addWidget(new SessionView(document, runner));
    pages->addWidget(new RecordedSessionView(document));

    QToolButton* title = flatButton({}, "trialTypeMenu", Tr::tr("Choose the trial type"));
    title->setProperty("role", "title");
    fillOnShow(title, [&document](QMenu& menu) {
        for (const TrialType& type : document.protocol().trialTypes)
            menu.addAction(withoutMnemonics(typeset(type.name)),
                           [&document, id = type.id] { document.select(id); });
        menu.addSeparator();
        menu.addAction(Tr::tr("New trial type"), [&document] { commands::newTrialType(document); });
    });
    QToolButton* add = flatButton(Tr::tr("+ Event"), "addEventMenu",
                                  Tr::tr("Add an event at its stimulus's usual time"));
    fillOnShow(add, [&document](QMenu& menu) { listNewEvents(document, menu); });
    QToolButton* lanes = flatButton(
        {}, "allLanes", Tr::tr("Show the lanes of the stimuli that this trial type lacks"));
    lanes->setIcon(QIcon(":/icons/lanes.svg"));
    lanes->setCheckable(true);
    connect(lanes, &QToolButton::toggled, m_timeline, &TimelineView::showAllLanes);
    QToolButton* enlarge = flatButton({}, "enlargeTimeline", Tr::tr("Enlarge or restore"));
    enlarge->setIcon(QIcon(":/icons/enlarge.svg"));
    connect(enlarge, &QToolButton::clicked, this, &TimelinePanel::enlargeToggled);
    QToolButton* fit = flatButton(Tr::tr("Fit"), "zoomToFit", Tr::tr("Zoom to fit the trial"));
    connect(fit, &QToolButton::clicked, &axis, &TimeAxis::fit);
    QLabel* snap = plainLabel({}, "hint");
    snap->setWordWrap(false);
    snap->setToolTip(Tr::tr("Hold Alt to drag freely"));
    QToolButton* trial = flatButton(Tr::tr("Trial"), "showTrial", Tr::tr("Show one trial"));
    QToolButton* session =
        flatButton(Tr::tr("Session"), "showSession", Tr::tr("Show the whole session"));

    auto* row = new QHBoxLayout(m_header);
    row->setContentsMargins(0, 0, TimeAxis::rightMargin / 2, 0);
    row->setSpacing(2);
    row->addWidget(title);
    row->addWidget(add);
    row->addWidget(lanes);
    row->addStretch();
    row->addWidget(fit);
    row->addWidget(snap);
    row->addSpacing(10);
    for (QToolButton* scale : {trial, session}) {
        scale->setCheckable(true);
        scale->setAutoExclusive(true);
        row->addWidget(scale);
    }
    row->addWidget(enlarge);
    trial->setChecked(true);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_header);
    column->addWidget(pages, 1);

    const auto refresh = [=, this, &axis, &document] {
        const TimelineLayout& layout = m_timeline->currentLayout();
        const QString name =
            fontMetrics().elidedText(typeset(layout.type().name), Qt::ElideRight, 130);
        title->setText(withoutMnemonics(layout.type().id ? fill(Tr::tr("Trial type %1"), name)
                                                         : Tr::tr("New trial type")));
        snap->setText(fill(Tr::tr("Snap %1"), secondsText(layout.grid())));
        const std::optional<int> group = document.view().groupIndex(document.protocol());
        pages->setCurrentIndex(trial->isChecked()                                         ? 0
                               : group && document.protocol().groups[*group].isRecorded() ? 2
                                                                                          : 1);
        const bool editable = trial->isChecked() && !layout.type().recorded;
        setFocusProxy(pages->currentWidget());
        snap->setVisible(editable);
        add->setVisible(editable);
        lanes->setVisible(editable && (lanes->isChecked() ||
                                       layout.lanes().size() < layout.protocol().stimuli.size()));
        fit->setVisible(trial->isChecked() && axis.isZoomed());
        if (std::exchange(m_wantedHeight, sizeHint().height()) != sizeHint().height())
            Q_EMIT wantedHeightChanged();
    };
    connect(m_timeline, &TimelineView::laidOut, this, refresh);
    connect(&document, &Document::viewChanged, this, refresh);
    connect(trial, &QToolButton::toggled, this, refresh);
    refresh();
}

QSize TimelinePanel::sizeHint() const {
    return m_timeline->sizeHint() + QSize(0, m_header->sizeHint().height());
}

} // namespace cuebook
