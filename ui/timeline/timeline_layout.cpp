#include "ui/timeline/timeline_layout.h"

#include "core/base/limits.h"
#include "ui/widgets/time_axis.h"

#include <QLineF>

namespace cuebook {
namespace {

/// An empty lane stays where the user is likely to draw next: in an empty trial type, for the
/// outcome, and for a stimulus that is in no trial yet.
bool invitesDrawing(const Protocol& protocol, const TrialType& type, const Stimulus& stimulus) {
    constexpr std::size_t fewStimuli = 8;
    return protocol.stimuli.size() <= fewStimuli && !type.recorded &&
           (type.events.empty() || &stimulus == protocol.firstOfKind(StimulusKind::Outcome) ||
            (stimulus.kind != StimulusKind::Context &&
             std::ranges::none_of(protocol.trialTypes, [&](const TrialType& each) {
                 return std::ranges::count(each.events, stimulus.id, &Event::stimulus) > 0;
             })));
}

/// Height shows magnitude, within limits that keep every event easy to grab.
double boxHeight(double magnitude) {
    return std::clamp(12 + 8 * std::abs(magnitude), 12.0, TimelineLayout::laneHeight - 4.0);
}

} // namespace

TimelineLayout::TimelineLayout(Document::Snapshot project, TrialTypeId type, Extent seconds,
                               int width, int scroll, bool folded)
    : m_project(std::move(project)), m_type(type ? find(protocol().trialTypes, type) : &m_none),
      m_timing(protocol(), *m_type), m_axis{.low = seconds.low, .high = seconds.high},
      m_left(TimeAxis::leftMargin),
      m_right(std::max(width - TimeAxis::rightMargin, TimeAxis::leftMargin + 10)), m_scroll(scroll),
      m_scale(m_axis, m_left, m_right) {
    const std::vector<Stimulus>& stimuli = protocol().stimuli;
    for (const Stimulus& stimulus : stimuli)
        if (m_timing.firstOf(stimulus.id) || !folded ||
            invitesDrawing(protocol(), *m_type, stimulus))
            m_lanes.push_back(&stimulus);
    std::ranges::stable_sort(m_lanes, {}, &Stimulus::kind);
    for (const TimedEvent& timed : m_timing.events()) {
        Box box{&timed,
                static_cast<int>(std::ranges::find(m_lanes, timed.stimulus) - m_lanes.begin())};
        const double height = boxHeight(timed.event->magnitude.typical());
        const double bottom = laneRect(box.lane).center().y() + std::max(height, boxHeight(1)) / 2;
        // Far enough out to be unseen, near enough for the painter's arithmetic.
        const auto x = [&](Micros time) {
            return std::clamp(xOf(time), m_left - 1000, m_right + 1000);
        };
        box.rect = {QPointF(x(timed.onset.typical), bottom - height),
                    QPointF(x(timed.offset.typical), bottom)};
        box.thin = box.rect.width() < 12;
        if (const double lack = 7 - box.rect.width(); lack > 0)
            box.rect.adjust(-lack / 2, 0, lack / 2, 0);
        m_boxes.push_back(box);
    }
    std::ranges::stable_sort(
        m_boxes, {}, [](const Box& box) { return std::pair(box.lane, box.timed->onset.typical); });
}

const TimelineLayout::Box* TimelineLayout::boxOf(EventId id) const {
    const auto found =
        std::ranges::find(m_boxes, id, [](const Box& box) { return box.timed->event->id; });
    return found == m_boxes.end() ? nullptr : &*found;
}

Micros TimelineLayout::timeAt(double x) const {
    return toMicros(std::clamp(m_scale.valueAt(x), -limits::seconds, limits::seconds));
}

QRectF TimelineLayout::laneRect(int lane) const {
    return {m_left, static_cast<double>(rulerHeight + lane * laneHeight - m_scroll),
            m_right - m_left, laneHeight};
}

int TimelineLayout::laneAt(double y) const {
    const int lane = static_cast<int>(std::floor((y - rulerHeight + m_scroll) / laneHeight));
    return y >= rulerHeight && lane >= 0 && lane < std::ssize(m_lanes) ? lane : -1;
}

Micros TimelineLayout::grid() const {
    for (Micros decade = protocol().dt;; decade *= 10)
        for (const int factor : {1, 2, 5})
            if (xOf(decade * factor) - xOf(0) >= 5)
                return decade * factor;
}

TimelineLayout::Hit TimelineLayout::hitAt(QPointF point, const EventIds& selected) const {
    constexpr double reach = 5;
    if (point.y() < rulerHeight)
        return {std::abs(point.x() - xOf(m_timing.length())) <= 2 * reach ? Part::TrialEnd
                                                                          : Part::Ruler};
    Hit hit{Part::Lane, laneAt(point.y())};
    if (hit.lane < 0)
        return {};
    if (point.x() < m_left - reach)
        return {Part::Label, hit.lane};
    for (const Box& box : m_boxes) {
        if (box.lane != hit.lane)
            continue;
        const QRectF& rect = box.rect;
        const bool timed = box.timed->stimulus->kind != StimulusKind::Context;
        const bool isSelected = std::ranges::count(selected, box.timed->event->id) > 0;
        if (box.thin && isSelected && QLineF(point, thinHandle(box)).length() <= reach)
            return {Part::Offset, hit.lane, &box};
        if (point.x() < rect.left() - reach + 1 || point.x() > rect.right() + reach - 1)
            continue;
        Part part = std::abs(point.y() - rect.top()) <= 3 ? Part::Top : Part::Body;
        if (timed && !box.thin && point.x() <= rect.left() + reach - 1)
            part = Part::Onset;
        else if (timed && !box.thin && point.x() >= rect.right() - reach + 1)
            part = Part::Offset;
        // Where two events meet, the selected one wins, or else the one under the pointer.
        if (isSelected || rect.contains(point.x(), rect.center().y()) || !hit.box)
            hit = {part, hit.lane, &box};
        if (isSelected)
            break;
    }
    return hit;
}

} // namespace cuebook
