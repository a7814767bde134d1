#include "ui/timeline/timeline_drag.h"

#include "core/protocol/design/editing.h"
#include "ui/commands/commands.h"

namespace cuebook {
namespace {

/// Puts an event on a lane, starting a trial type first if there is none.
Place drawEvent(Project& project, const Selection& selection, StimulusId stimulus, Micros onset,
                Micros duration) {
    Protocol& protocol = project.protocol;
    const TrialTypeId type =
        selection.trialType ? selection.trialType : commands::startTrialType(project, selection);
    if (protocol.stimulus(stimulus).kind == StimulusKind::Context)
        return {.trialType = type, .event = appendEvent(protocol, type, stimulus)};
    const Timing timing{Quantity::fixed(static_cast<double>(onset)),
                        Quantity::fixed(static_cast<double>(duration))};
    const EventId event = addEvent(protocol, *find(protocol.trialTypes, type), stimulus, timing).id;
    growTrialsToFit(protocol);
    return {.trialType = type, .event = event};
}

} // namespace

TimelineDrag::TimelineDrag(Document& document, std::shared_ptr<const TimelineLayout> layout,
                           QPointF from, Qt::KeyboardModifiers modifiers)
    : m_document(document), m_layout(std::move(layout)), m_from(from),
      m_extending(modifiers.testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier)),
      m_before(document.selection()), m_hit(m_layout->hitAt(from, m_before.events)) {
    select();
    collectTargets();
}

void TimelineDrag::select() {
    if (m_hit.part == Part::Label)
        m_document.select(m_layout->lanes()[m_hit.lane]->id);
    if (!m_hit.box)
        return;
    m_event = m_hit.box->timed->event->id;
    m_events = m_before.events;
    const bool wasSelected = std::ranges::count(m_events, m_event) > 0;
    if (m_extending && wasSelected)
        std::erase(m_events, m_event);
    else if (m_extending)
        m_events.push_back(m_event);
    else if (!wasSelected)
        m_events = {m_event};
    m_document.select(m_events);
}

void TimelineDrag::collectTargets() {
    const TrialTiming& timing = m_layout->timing();
    for (const TimedEvent& timed : timing.events()) {
        const auto leads = [&](EventId id) { return timing.follows(timed, id); };
        if (std::ranges::none_of(m_events, leads) && timed.stimulus->kind != StimulusKind::Context)
            m_targets.insert(m_targets.end(), {timed.onset.typical, timed.offset.typical});
    }
    // Drawing on the usual timing is how a new event comes to share it.
    if (m_hit.part == Part::Lane) {
        const Timing& usual = m_layout->lanes()[m_hit.lane]->usual;
        const Micros onset = std::llround(usual.onset.typical());
        m_targets.insert(m_targets.end(), {onset, onset + std::llround(usual.duration.typical())});
    }
}

Micros TimelineDrag::snapped(Micros shift, std::initializer_list<Micros> edges, bool free) {
    m_guide.reset();
    const Micros pixel = std::max<Micros>(
        m_layout->timeAt(m_layout->left() + 1) - m_layout->timeAt(m_layout->left()), 1);
    Micros grid = m_layout->grid();
    Micros nearest = 6 * pixel;
    Micros best = 0;
    if (free) {
        for (grid = 1; grid * 10 <= pixel;)
            grid *= 10;
        nearest = 0;
    }
    for (const Micros edge : edges) {
        for (const Micros target : m_targets) {
            if (std::abs(target - edge - shift) < nearest) {
                nearest = std::abs(target - edge - shift);
                best = target - edge;
                m_guide = target;
            }
        }
    }
    const Micros first = *edges.begin();
    return m_guide ? best
                   : std::llround(static_cast<double>(first + shift) / static_cast<double>(grid)) *
                             grid -
                         first;
}

void TimelineDrag::moveTo(QPointF point, Qt::KeyboardModifiers modifiers) {
    m_moved = m_moved || (point - m_from).manhattanLength() >= 3;
    if (!m_moved)
        return;
    const bool free = modifiers.testFlag(Qt::AltModifier);
    const TrialTypeId type = m_before.trialType;
    const Micros raw = m_layout->timeAt(point.x()) - m_layout->timeAt(m_from.x());
    const Micros onset = m_hit.box ? m_hit.box->timed->onset.typical : 0;
    const Micros offset = m_hit.box ? m_hit.box->timed->offset.typical : 0;
    switch (m_hit.part) {
    case Part::Body: {
        Micros shift = snapped(raw, {onset, offset}, free);
        // A reader's events stay within the trial and clear of each other, so that the page can
        // run.
        if (const Micros dt = m_layout->protocol().dt; m_document.view().reading) {
            shift = std::clamp(shift, std::min<Micros>(dt - onset, 0),
                               std::max<Micros>(m_layout->timing().length() - dt - offset, 0));
            for (const TimelineLayout::Box& other : m_layout->boxes())
                if (other.timed != m_hit.box->timed && other.lane == m_hit.box->lane &&
                    onset + shift < other.timed->offset.typical + dt &&
                    other.timed->onset.typical < offset + shift + dt)
                    return;
        }
        return m_document.preview(Tr::tr("Move events"), [&](Project& p) {
            moveEvents(p.protocol, type, m_events, shift);
        });
    }
    case Part::Onset:
    case Part::Offset: {
        const Edge edge = m_hit.part == Part::Onset ? Edge::Onset : Edge::Offset;
        const Micros shift = snapped(raw, {edge == Edge::Onset ? onset : offset}, free);
        return m_document.preview(Tr::tr("Resize events"), [&](Project& p) {
            resizeEvents(p.protocol, type, m_events, edge, shift);
        });
    }
    case Part::Top: {
        constexpr double pixelsPerUnit = 20;
        const double grain = free ? 0.05 : 0.1;
        const double change = std::round((m_from.y() - point.y()) / pixelsPerUnit / grain) * grain;
        // Up makes the box taller, also for an aversive outcome.
        const double sign = m_hit.box->timed->event->magnitude.typical() < 0 ? -1 : 1;
        return m_document.preview(Tr::tr("Change magnitude"), [&](Project& p) {
            changeMagnitudes(p.protocol, type, m_events, sign * change);
        });
    }
    case Part::TrialEnd: {
        const Micros length = m_layout->timing().length();
        const Micros wanted =
            std::max(length + snapped(raw, {length}, free), m_layout->protocol().dt);
        return m_document.preview(Tr::tr("Change trial length"), [&](Project& p) {
            (type ? lengthToEdit(p.protocol, *find(p.protocol.trialTypes, type))
                  : p.protocol.usualLength) = wanted;
        });
    }
    case Part::Lane:
        // Leaving the lane turns drawing into selecting.
        if (!m_extending &&
            m_layout->laneRect(m_hit.lane).adjusted(-1e4, -8, 1e4, 8).contains(point)) {
            const Micros from = snappedTimeAt(m_from, free);
            return draw(from, snappedTimeAt(point, free));
        }
        return sweep(point);
    case Part::Nothing:
        return sweep(point);
    default:
        return;
    }
}

Micros TimelineDrag::snappedTimeAt(QPointF point, bool free) {
    return std::max<Micros>(snapped(m_layout->timeAt(point.x()), {0}, free), 0);
}

void TimelineDrag::drawAtUsualDuration(Qt::KeyboardModifiers modifiers) {
    const Micros onset = snappedTimeAt(m_from, modifiers.testFlag(Qt::AltModifier));
    draw(onset, onset + std::llround(m_layout->lanes()[m_hit.lane]->usual.duration.typical()));
}

void TimelineDrag::draw(Micros from, Micros to) {
    m_band.reset();
    Place place;
    m_document.preview(Tr::tr("Draw event"), [&](Project& p) {
        place = drawEvent(p, m_before, m_layout->lanes()[m_hit.lane]->id, std::min(from, to),
                          std::abs(to - from));
    });
    m_event = place.event;
    m_document.select(place);
}

void TimelineDrag::sweep(QPointF point) {
    m_document.cancelGesture();
    m_guide.reset();
    m_event = {};
    m_band = QRectF(m_from, point).normalized().adjusted(0, 0, 1, 1);
    EventIds inside = m_extending ? m_before.events : EventIds();
    for (const TimelineLayout::Box& box : m_layout->boxes())
        if (box.rect.intersects(*m_band) && std::ranges::count(inside, box.timed->event->id) == 0)
            inside.push_back(box.timed->event->id);
    m_document.select(inside);
}

void TimelineDrag::finish() {
    m_document.commitGesture();
    if (m_moved || m_extending || m_hit.part == Part::Label)
        return;
    if (m_event)
        m_document.select(EventIds{m_event});
    else if (m_before.trialType)
        m_document.select(m_before.trialType);
}

void TimelineDrag::cancel() {
    m_document.cancelGesture();
    m_document.setSelection(m_before);
}

} // namespace cuebook
