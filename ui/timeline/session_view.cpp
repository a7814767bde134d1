#include "ui/timeline/session_view.h"

#include "core/protocol/design/editing.h"
#include "core/protocol/design/notation.h"
#include "ui/commands/commands.h"
#include "ui/render/legend.h"
#include "ui/widgets/colours.h"
#include "ui/widgets/plain_text.h"
#include "ui/widgets/time_axis.h"

#include <QMouseEvent>
#include <QToolTip>

namespace cuebook {
namespace {

constexpr int blockHeight = 24;
constexpr int stripTop = blockHeight + 9;
constexpr int stripHeight = 20;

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
    if (!group || m_runner.state() == Runner::State::Blocked)
        return sequence;
    const GroupPlan plan(protocol, *group);
    std::map<QString, std::size_t> categories;
    for (const TrialKind& kind : plan.kinds) {
        sequence.kindLabels << typeset(kind.label);
        const std::size_t category =
            categories.emplace(kind.label, categories.size()).first->second;
        sequence.kindStrokes.push_back({.colour = categoryColour(category),
                                        .tint = kind.probe ? 0.45 : 1,
                                        .marker = categoryMarker(category),
                                        .bar = true});
    }
    Schedule schedule;
    schedule.draw(plan, subject() - 1);
    for (const ScheduledTrial& trial : schedule.trials())
        sequence.trials.push_back(
            {trial.kind,
             std::ranges::any_of(schedule.eventsOf(trial), [](const ScheduledEvent& event) {
                 return event.kind == StimulusKind::Outcome && event.delivered && !event.background;
             })});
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
        const QString title = protocol.phaseTitle(phase);
        canvas.text(block.width() < 45 ? QString::number(phase + 1)
                                       : look.elide(title, block.width() - 6),
                    block.center(), Qt::AlignCenter, look.ink);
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
    if (const int trial = trialAt(help->pos()); trial > 0)
        text = fill(Tr::tr("Trial %1, %2"), trial,
                    sequence().kindLabels[sequence().trials[trial - 1].kind]);
    else if (const int phase = phaseAt(help->pos().x()); phase >= 0)
        text = fill(Tr::tr("%1. Drag to reorder the phases."),
                    m_document.protocol().phaseTitle(phase));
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
    m_dragged = phase;
    m_dropEdges.clear();
    for (int each = 0; each + 1 < std::ssize(m_document.protocol().phases); ++each)
        m_dropEdges.push_back(phaseBlock(each).right() + 1);
    m_document.select(m_document.protocol().phases[phase].id);
}

void SessionView::mouseMoveEvent(QMouseEvent* event) {
    if (m_dragged < 0)
        return showTrial(trialAt(event->position()));
    const int to = static_cast<int>(std::ranges::lower_bound(m_dropEdges, event->position().x()) -
                                    m_dropEdges.begin());
    m_document.preview(Tr::tr("Reorder phases"),
                       [&](Project& p) { movePhase(p.protocol, m_dragged, to); });
}

void SessionView::mouseReleaseEvent(QMouseEvent*) {
    m_dragged = -1;
    m_document.commitGesture();
}

void SessionView::keyPressEvent(QKeyEvent* event) {
    const int direction = event->key() == Qt::Key_Left ? -1 : event->key() == Qt::Key_Right ? 1 : 0;
    if (event->key() == Qt::Key_Escape) {
        m_dragged = -1;
        m_document.cancelGesture();
    } else if (direction == 0 || m_dragged >= 0) {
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
