#include "ui/timeline/recorded_session_view.h"

#include "core/protocol/schedule/sessions.h"
#include "ui/widgets/colours.h"
#include "ui/widgets/time_axis.h"

#include <QMouseEvent>

namespace cuebook {

namespace {

constexpr double tabHeight = 20;
constexpr double lanesTop = tabHeight + 8;
constexpr double rulerHeight = 20;

} // namespace

RecordedSessionView::RecordedSessionView(Document& document) : m_document(document) {
    setObjectName("recordedSession");
    setAccessibleName(Tr::tr("Recorded session"));
    setToolTip(
        Tr::tr("Click a session or a trial to show it. The wheel zooms in on the trial in view."));
    setFocusPolicy(Qt::StrongFocus);
    connect(&document, &Document::projectChanged, this, qOverload<>(&QWidget::update));
    connect(&document, &Document::viewChanged, this, qOverload<>(&QWidget::update));
}

std::optional<RecordedSessionView::Shown> RecordedSessionView::shown() const {
    const ChartView& view = m_document.view();
    const std::optional<int> group = view.groupIndex(m_document.protocol());
    if (!group || !m_document.protocol().groups[*group].isRecorded())
        return std::nullopt;
    const std::vector<RecordedSubject>& subjects = m_document.protocol().groups[*group].recorded;
    const int number = std::clamp(view.subject, 1, static_cast<int>(subjects.size()));
    Shown now{&subjects[number - 1], number};
    const auto count = static_cast<int>(now.subject->trialCount());
    const int wanted = view.trial > 0 ? std::min(view.trial, count) : count;
    for (; now.trialsBefore + std::ssize(now.record().trials()) < wanted; ++now.session)
        now.trialsBefore += static_cast<int>(now.record().trials().size());
    now.trial = wanted - now.trialsBefore - 1;
    return now;
}

std::pair<double, double> RecordedSessionView::rangeOf(const Shown& shown) const {
    const double begin = toSeconds(shown.record().begin());
    const double end = toSeconds(shown.record().end());
    const double size = (end - begin) / m_zoom;
    const RecordedTrial& trial = shown.record().trials()[shown.trial];
    const double from =
        std::max(begin, std::min(toSeconds(trial.start + trial.length / 2) - size / 2, end - size));
    return {from, from + size};
}

double RecordedSessionView::xOf(const Shown& shown, Micros time) const {
    const auto [from, to] = rangeOf(shown);
    const double room = width() - TimeAxis::leftMargin - TimeAxis::rightMargin;
    return TimeAxis::leftMargin +
           room * std::clamp((toSeconds(time) - from) / (to - from), -0.01, 1.01);
}

QRectF RecordedSessionView::sessionTab(const Shown& shown, int session) const {
    const double pitch = (width() - TimeAxis::leftMargin - TimeAxis::rightMargin) /
                         static_cast<double>(shown.subject->sessions.size());
    return {TimeAxis::leftMargin + session * pitch, 2, std::max(pitch - 2, 1.0), tabHeight};
}

void RecordedSessionView::paintLanes(const Canvas& canvas, const Shown& shown) const {
    const std::vector<Stimulus>& stimuli = m_document.protocol().stimuli;
    const SessionRecord& record = shown.record();
    const double bottom = height() - rulerHeight;
    const double pitch = std::min((bottom - lanesTop) / static_cast<double>(stimuli.size()), 30.0);
    for (std::size_t lane = 0; lane < stimuli.size() && pitch > 0.8 * canvas.look.em(); ++lane)
        canvas.text(canvas.look.elide(stimuli[lane].symbol, TimeAxis::leftMargin - 8),
                    {4, lanesTop + (static_cast<double>(lane) + 0.5) * pitch}, Qt::AlignVCenter,
                    canvas.look.ink);
    canvas.painter.setClipRect(QRectF(QPointF(TimeAxis::leftMargin, lanesTop),
                                      QPointF(width() - TimeAxis::rightMargin, bottom)));
    const auto box = [&](Micros from, Micros duration, double top, double tall) {
        const double x = xOf(shown, from);
        return QRectF(x, top, std::max(xOf(shown, from + duration) - x, 1.0), tall);
    };
    for (int i = 0; const RecordedTrial& trial : record.trials())
        canvas.painter.fillRect(box(trial.start, trial.length, lanesTop, bottom - lanesTop),
                                i++ == shown.trial ? palette().highlight() : palette().window());
    for (std::size_t i = 0; i < record.trials().size(); ++i) {
        for (const RecordedEvent& event : record.eventsOf(i)) {
            const int lane = indexOf(stimuli, event.stimulus).value();
            const double tall = pitch * (event.background ? 0.35 : 0.7);
            if (event.delivered)
                canvas.painter.fillRect(box(record.trials()[i].start + event.onset, event.duration,
                                            lanesTop + (lane + 0.85) * pitch - tall, tall),
                                        canvas.look.colourOf(stimuli[lane].colour, 1));
        }
    }
    canvas.painter.setClipping(false);
}

void RecordedSessionView::paintEvent(QPaintEvent*) {
    const std::optional<Shown> now = shown();
    if (!now)
        return;
    QPainter painter(this);
    const Look look = screenLook(*this);
    const Canvas canvas{painter, look};
    canvas.text(
        look.elide(fill(Tr::tr("Subject %1"), now->subject->name), TimeAxis::leftMargin - 8),
        {4, 2 + tabHeight / 2}, Qt::AlignVCenter, look.faint);
    for (int session = 0; session < std::ssize(now->subject->sessions); ++session) {
        const QRectF tab = sessionTab(*now, session);
        painter.fillRect(tab, session == now->session ? palette().highlight() : palette().window());
        const Session& own = now->subject->sessions[session];
        canvas.text(look.elide(tab.width() > 10 * look.em() ? fill(Tr::tr("Session %1"), own.name)
                                                            : asText(own.number),
                               tab.width()),
                    tab.center(), Qt::AlignCenter, look.ink);
    }
    paintLanes(canvas, *now);
    const auto [from, to] = rangeOf(*now);
    const QPointF ruler(TimeAxis::leftMargin, height() - rulerHeight / 2);
    canvas.text(secondsText(toMicros(std::round(from))), ruler, Qt::AlignVCenter, look.faint);
    canvas.text(secondsText(toMicros(std::round(to))),
                {1.0 * width() - TimeAxis::rightMargin, ruler.y()},
                Qt::AlignRight | Qt::AlignVCenter, look.faint);
    canvas.text(look.elide(fill(Tr::tr("%1 in %2. Short marks are outside the trials."),
                                Tr::tr("%n trial(s)", nullptr,
                                       static_cast<int>(now->record().trials().size())),
                                durationText(now->record().end() - now->record().begin())),
                           width() - TimeAxis::leftMargin - 12 * look.em()),
                {(width() + TimeAxis::leftMargin - TimeAxis::rightMargin) / 2.0, ruler.y()},
                Qt::AlignCenter, look.faint);
}

/// The session is one subject's, so the charts turn from the mean to that subject.
void RecordedSessionView::showTrial(const Shown& shown, int trial) {
    m_document.changeView([&](ChartView& view) {
        view.subject = m_document.protocol().mostSubjects() > 1 ? shown.number : 0;
        view.trial = std::clamp(trial, 1, static_cast<int>(shown.subject->trialCount()));
    });
}

void RecordedSessionView::mousePressEvent(QMouseEvent* event) {
    const std::optional<Shown> now = shown();
    if (!now || event->button() != Qt::LeftButton)
        return;
    int last = 0;
    for (int session = 0; session < std::ssize(now->subject->sessions); ++session) {
        last += static_cast<int>(now->subject->sessions[session].record->trials().size());
        if (sessionTab(*now, session).contains(event->position()))
            return showTrial(*now, last);
    }
    const std::vector<RecordedTrial>& trials = now->record().trials();
    const auto nearest = std::ranges::min_element(trials, {}, [&](const RecordedTrial& trial) {
        return std::abs(xOf(*now, trial.start + trial.length / 2) - event->position().x());
    });
    showTrial(*now, now->trialsBefore + static_cast<int>(nearest - trials.begin()) + 1);
}

void RecordedSessionView::wheelEvent(QWheelEvent* event) {
    const std::optional<Shown> now = shown();
    const double most = now ? static_cast<double>(now->record().trials().size()) * 4 : 1;
    m_zoom = std::clamp(m_zoom * std::pow(1.5, event->angleDelta().y() / 120.0), 1.0, most);
    update();
}

void RecordedSessionView::keyPressEvent(QKeyEvent* event) {
    const int direction = event->key() == Qt::Key_Left ? -1 : event->key() == Qt::Key_Right ? 1 : 0;
    if (const std::optional<Shown> now = shown(); now && direction != 0)
        showTrial(*now, now->trialsBefore + now->trial + 1 + direction);
    else
        QWidget::keyPressEvent(event);
}

} // namespace cuebook
