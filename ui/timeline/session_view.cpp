#include "ui/timeline/session_view.h"

#include "core/base/limits.h"
#include "core/plot/palette.h"
#include "core/protocol/design/editing.h"
#include "core/protocol/design/notation.h"
#include "core/protocol/schedule/sessions.h"
#include "ui/commands/commands.h"
#include "ui/render/legend.h"
#include "ui/widgets/colours.h"
#include "ui/widgets/plain_text.h"
#include "ui/widgets/time_axis.h"

#include <QMenu>
#include <QMouseEvent>
#include <QToolTip>

namespace cuebook {
namespace {

constexpr int blockHeight = 24;
constexpr int stripTop = blockHeight + 9;
constexpr int stripHeight = 20;
constexpr double pixelsPerSession = 12; // Of a drag.

} // namespace

SessionView::SessionView(Document& document, const Runner& runner)
    : m_document(document), m_runner(runner) {
    setObjectName("session");
    setAccessibleName(Tr::tr("Session"));
    setFocusPolicy(Qt::StrongFocus);
    setMinimumHeight(stripTop + stripHeight + 30);
    const auto forget = [this] {
        m_sequence.reset();
        update();
    };
    connect(&document, &Document::projectChanged, this, forget);
    connect(&document, &Document::viewChanged, this, forget);
    connect(&document, &Document::selectionChanged, this, qOverload<>(&QWidget::update));
}

int SessionView::subject() const {
    return std::clamp(m_document.view().subject, 1, std::max(m_document.protocol().subjects, 1));
}

const SessionView::Sequence& SessionView::sequence() const {
    if (m_sequence)
        return *m_sequence;
    Sequence& sequence = m_sequence.emplace();
    const Protocol& protocol = m_document.protocol();
    const std::optional<int> group = m_document.view().groupIndex(protocol);
    if (!group || protocol.groups[*group].isRecorded() ||
        m_runner.state() == Runner::State::Blocked)
        return sequence;
    const GroupPlan plan(protocol, *group);
    std::map<QString, std::size_t> categories;
    const Palette palette(m_document.project());
    for (const TrialKind& kind : plan.kinds) {
        sequence.kindLabels << typeset(kind.label);
        const std::size_t category =
            categories.emplace(kind.label, categories.size()).first->second;
        const Tone tone = palette.toneOf(keyOf(kind.type->id), HueKind::Stimulus).value();
        using enum Marker; // Shapes tell the types apart without their colours.
        sequence.kindStrokes.push_back(
            {.colour = tone.colour,
             .tint = tone.tint * (kind.probe ? 0.6 : 1),
             .marker = std::array{None, Square, Triangle, Diamond, Circle}.at(category % 5),
             .bar = true});
    }
    Schedule schedule;
    schedule.draw(plan, subject() - 1);
    for (const ScheduledTrial& trial : schedule.trials())
        sequence.trials.push_back({trial.kind,
                                   std::ranges::any_of(schedule.eventsOf(trial),
                                                       [](const ScheduledEvent& event) {
                                                           return event.kind ==
                                                                      StimulusKind::Outcome &&
                                                                  event.delivered &&
                                                                  !event.background;
                                                       }),
                                   plan.stages[plan.kinds[trial.kind].stage].session});
    for (const ScheduledSession& session : schedule.sessions()) {
        const ScheduledTrial& last = schedule.trialsOf(session).back();
        sequence.durations[session.number] = last.start + last.length + last.interval;
    }
    return sequence;
}

std::vector<int> SessionView::phaseStarts() const {
    const Protocol& protocol = m_document.protocol();
    const std::optional<int> group = m_document.view().groupIndex(protocol);
    std::vector<int> starts{0};
    for (std::size_t phase = 0; phase < protocol.phases.size(); ++phase) {
        const std::int64_t count = !group ? 0 : protocol.groups[*group].cells[phase].trialCount();
        starts.push_back(
            static_cast<int>(std::min<std::int64_t>(starts.back() + count, 1'000'000'000)));
    }
    return starts;
}

/// Widths follow the trial counts, but even a one-trial test gets room for its name.
QRectF SessionView::phaseBlock(int phase) const {
    const std::vector<int> starts = phaseStarts();
    const auto phases = static_cast<double>(starts.size() - 1);
    const double room = width() - TimeAxis::leftMargin - TimeAxis::rightMargin;
    const double least = starts.back() == 0 ? room / phases : std::min(64.0, 0.8 * room / phases);
    const auto edge = [&](int index) {
        return TimeAxis::leftMargin + index * least +
               (room - phases * least) * starts[index] / std::max(starts.back(), 1);
    };
    return {QPointF(edge(phase) + 1, 3), QPointF(edge(phase + 1) - 1, 3 + blockHeight)};
}

QRectF SessionView::sessionGrip(int phase) const {
    const QRectF block = phaseBlock(phase);
    return {block.right() - 12, block.top(), 12, block.height()};
}

const Cell* SessionView::cellOf(int phase) const {
    const std::optional<int> group = m_document.view().groupIndex(m_document.protocol());
    const Cell* cell =
        group && phase >= 0 ? &m_document.protocol().groups[*group].cells[phase] : nullptr;
    return cell && !cell->entries.empty() ? cell : nullptr;
}

QString SessionView::titleOf(int phase) const {
    const Protocol& protocol = m_document.protocol();
    QStringList parts{protocol.phaseTitle(phase)};
    if (const Cell* cell = cellOf(phase)) {
        if (cell->restBefore)
            parts << fill(Tr::tr("after %1"), restText(*cell->restBefore));
        if (cell->sessions > 0)
            parts << fill(Tr::tr("%n session(s) of %1", nullptr, cell->sessions),
                          durationText(usualSessionLength(protocol, *cell)));
    }
    return parts.join(u" · ");
}

QRectF SessionView::strip(int phase) const {
    const QRectF block = phaseBlock(phase);
    return {block.left(), stripTop, block.width(), stripHeight};
}

int SessionView::phaseAt(double x) const {
    for (int phase = 0; phase < std::ssize(m_document.protocol().phases); ++phase)
        if (x >= phaseBlock(phase).left() - 1 && x <= phaseBlock(phase).right() + 1)
            return phase;
    return -1;
}

QPointF SessionView::trialCentre(int trial) const {
    const std::vector<int> starts = phaseStarts();
    const int phase =
        static_cast<int>(std::ranges::lower_bound(starts, trial) - starts.begin()) - 1;
    const QRectF area = strip(phase);
    return {area.left() +
                area.width() * (trial - starts[phase] - 0.5) / (starts[phase + 1] - starts[phase]),
            area.center().y()};
}

int SessionView::trialAt(QPointF point) const {
    const int phase = phaseAt(point.x());
    if (phase < 0 || point.y() < stripTop - 3 || sequence().trials.empty())
        return 0;
    const std::vector<int> starts = phaseStarts();
    const int count = starts[phase + 1] - starts[phase];
    const int within =
        static_cast<int>((point.x() - strip(phase).left()) / strip(phase).width() * count);
    return count == 0 ? 0 : starts[phase] + std::clamp(within, 0, count - 1) + 1;
}

void SessionView::paintStrip(const Canvas& canvas, int phase) const {
    const std::vector<int> starts = phaseStarts();
    const int count = starts[phase + 1] - starts[phase];
    const QRectF area = strip(phase);
    // With more trials than pixels, each pixel shows the trial at its place.
    const int cells = std::min(count, static_cast<int>(area.width()));
    const double pitch = area.width() / std::max(cells, 1);
    int session = sequence().trials[std::max(starts[phase] - 1, 0)].session;
    for (int i = 0; i < cells; ++i) {
        const Trial& trial = sequence().trials[starts[phase] + std::int64_t{i} * count / cells];
        const Stroke& stroke = sequence().kindStrokes[trial.kind];
        // Reinforced trials stand taller, so that colour is not the only sign.
        const QRectF cell(
            QPointF(area.left() + i * pitch, trial.reinforced ? area.top() : area.center().y() - 1),
            QPointF(area.left() + (i + 1) * pitch - (pitch >= 3 ? 1 : 0), area.bottom()));
        canvas.painter.fillRect(cell, canvas.look.colourOf(stroke.colour, stroke.tint));
        if (pitch > 0.6 * canvas.look.em())
            canvas.marker(stroke.marker, cell.center(), canvas.look.paper, 0.7);
        if (std::exchange(session, trial.session) != trial.session &&
            area.width() > 4.0 * cellOf(phase)->repeats())
            canvas.hairline({cell.left() - 0.5, area.top() - 5},
                            {cell.left() - 0.5, area.bottom() + 3}, canvas.look.ink);
    }
}

void SessionView::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const Look look = screenLook(*this);
    const Canvas canvas{painter, look};
    const Protocol& protocol = m_document.protocol();
    const Sequence& shown = sequence();
    canvas.text(Tr::tr("Phases"), {4, 3 + blockHeight / 2.0}, Qt::AlignVCenter, look.faint);
    canvas.text(fill(Tr::tr("Subject %1"), subject()), {4, stripTop + stripHeight / 2.0},
                Qt::AlignVCenter, look.faint);
    for (int phase = 0; phase < std::ssize(protocol.phases); ++phase) {
        const QRectF block = phaseBlock(phase);
        const bool selected = protocol.phases[phase].id == m_document.selection().phase;
        painter.setPen(selected && hasFocus() ? palette().link().color() : palette().mid().color());
        painter.setBrush(selected ? palette().highlight() : palette().window());
        painter.drawRoundedRect(QRectF(block.toRect()).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
        const QString title = titleOf(phase);
        const QPointF grip = sessionGrip(phase).center();
        for (const double x : {grip.x() - 1.5, grip.x() + 1.5})
            if (cellOf(phase) && block.width() >= 45)
                canvas.hairline({x, grip.y() - 5}, {x, grip.y() + 5}, look.faint);
        canvas.text(
            block.width() < 45 ? QString::number(phase + 1) : look.elide(title, block.width() - 16),
            block.center() - QPointF(block.width() < 45 ? 0 : 4, 0), Qt::AlignCenter, look.ink);
        if (!shown.trials.empty())
            paintStrip(canvas, phase);
    }
    const QPointF below(TimeAxis::leftMargin, stripTop + stripHeight + 10);
    if (shown.trials.empty())
        return canvas.text(Tr::tr("The trials show here once the design can run."), below,
                           Qt::AlignLeft, look.faint);
    const int total = static_cast<int>(shown.trials.size());
    const int chosen = m_document.view().trial;
    canvas.marker(Marker::Triangle,
                  trialCentre(chosen > 0 ? std::min(chosen, total) : total) +
                      QPointF(0, stripHeight / 2.0 + 5),
                  look.ink);
    std::vector<LegendEntry> entries;
    std::set<QString> listed;
    for (int kind = 0; kind < shown.kindLabels.size(); ++kind)
        if (listed.insert(shown.kindLabels[kind]).second)
            entries.push_back({"type", shown.kindLabels[kind], shown.kindStrokes[kind]});
    entries.push_back({{}, Tr::tr("(tall: reinforced)")});
    Legend::layOut(look, entries, width() - below.x(), height() - below.y()).paint(canvas, below);
}

bool SessionView::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    QString text;
    if (const int trial = trialAt(help->pos()); trial > 0) {
        const Trial& own = sequence().trials[trial - 1];
        text = fill(Tr::tr("Trial %1, %2, in session %3, which lasts %4"), trial,
                    sequence().kindLabels[own.kind], own.session,
                    durationText(sequence().durations.at(own.session)));
    } else if (const int phase = phaseAt(help->pos().x()); phase >= 0) {
        text = fill(Tr::tr("%1. Drag to reorder the phases, drag its right end to add sessions, or "
                           "right-click for a rest."),
                    titleOf(phase));
    }
    QToolTip::showText(help->globalPos(), plainToolTip(text), this);
    return true;
}

/// The strip is one subject's, so the charts turn from the mean to that subject.
void SessionView::showTrial(int trial) {
    if (trial < 1 || trial > std::ssize(sequence().trials))
        return;
    m_document.changeView([&](ChartView& view) {
        view.subject = m_document.protocol().subjects > 1 ? subject() : 0;
        view.trial = trial;
    });
}

void SessionView::mousePressEvent(QMouseEvent* event) {
    const int phase = phaseAt(event->position().x());
    if (event->button() != Qt::LeftButton || phase < 0)
        return;
    if (!phaseBlock(phase).adjusted(-1, -3, 1, 2).contains(event->position()))
        return showTrial(trialAt(event->position()));
    if (cellOf(phase) && sessionGrip(phase).contains(event->position())) {
        m_grip = {phase, event->position().x(), cellOf(phase)->sessions};
        return;
    }
    m_dragged = phase;
    m_dropEdges.clear();
    for (int each = 0; each + 1 < std::ssize(m_document.protocol().phases); ++each)
        m_dropEdges.push_back(phaseBlock(each).right() + 1);
    m_document.select(m_document.protocol().phases[phase].id);
}

void SessionView::mouseMoveEvent(QMouseEvent* event) {
    if (m_grip) {
        const auto added = static_cast<int>((event->position().x() - m_grip->x) / pixelsPerSession);
        const int group = m_document.view().groupIndex(m_document.protocol()).value();
        return m_document.preview(Tr::tr("Change sessions"), [&](Project& p) {
            p.protocol.groups[group].cells[m_grip->phase].sessions =
                std::clamp(m_grip->sessions + added, 0, limits::sessions);
        });
    }
    if (m_dragged < 0)
        return showTrial(trialAt(event->position()));
    const int to = static_cast<int>(std::ranges::lower_bound(m_dropEdges, event->position().x()) -
                                    m_dropEdges.begin());
    m_document.preview(Tr::tr("Reorder phases"),
                       [&](Project& p) { movePhase(p.protocol, m_dragged, to); });
}

void SessionView::mouseReleaseEvent(QMouseEvent*) {
    m_dragged = -1;
    m_grip.reset();
    m_document.commitGesture();
}

void SessionView::contextMenuEvent(QContextMenuEvent* event) {
    const int phase = phaseAt(event->pos().x());
    if (!cellOf(phase) || m_document.inGesture())
        return;
    const Cell now = *cellOf(phase);
    const int group = m_document.view().groupIndex(m_document.protocol()).value();
    const auto add = [&](QMenu& to, const QString& label, const QString& undoName,
                         const Cell& changed) {
        QAction* action = to.addAction(label, [=, this] {
            m_document.edit(undoName,
                            [&](Project& p) { p.protocol.groups[group].cells[phase] = changed; });
        });
        action->setCheckable(true);
        action->setChecked(changed == now);
    };
    QMenu menu(this);
    QMenu& sessions = *menu.addMenu(Tr::tr("Sessions"));
    for (Cell changed = now; const int count : {0, 1, 2, 3, 4, 5, 6, 8, 10, 12, 16, 20}) {
        changed.sessions = count;
        add(sessions, count == 0 ? Tr::tr("None") : asText(count), Tr::tr("Change sessions"),
            changed);
    }
    QMenu& rests = *menu.addMenu(Tr::tr("Rest before"));
    for (Cell changed = now;
         const Micros rest : {Micros{0}, 10 * oneMinute, oneHour, oneDay, 2 * oneDay, 7 * oneDay,
                              14 * oneDay, 21 * oneDay}) {
        changed.restBefore = rest > 0 ? std::optional(rest) : std::nullopt;
        add(rests, rest > 0 ? restText(rest) : Tr::tr("None"), Tr::tr("Change rest"), changed);
    }
    menu.exec(event->globalPos());
}

void SessionView::keyPressEvent(QKeyEvent* event) {
    const int direction = event->key() == Qt::Key_Left ? -1 : event->key() == Qt::Key_Right ? 1 : 0;
    if (event->key() == Qt::Key_Escape) {
        m_dragged = -1;
        m_grip.reset();
        m_document.cancelGesture();
    } else if (direction == 0 || m_dragged >= 0 || m_grip) {
        QWidget::keyPressEvent(event);
    } else if (event->modifiers().testFlag(Qt::ControlModifier)) {
        m_document.select(m_document.selection().phase);
        commands::moveSelected(m_document, direction);
    } else {
        const int chosen = m_document.view().trial;
        showTrial((chosen > 0 ? chosen : static_cast<int>(sequence().trials.size())) + direction);
    }
}

} // namespace cuebook
