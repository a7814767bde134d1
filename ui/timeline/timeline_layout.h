#pragma once

#include "core/plot/scale.h"
#include "core/protocol/trial_timing.h"
#include "ui/document/document.h"

namespace cuebook {

/// Where a trial type's lanes and events lie on the screen. Time becomes pixels here and nowhere
/// else. It keeps its own snapshot of the project, so it stays valid through edits.
class TimelineLayout {
public:
    static constexpr int rulerHeight = 22;
    static constexpr int laneHeight = 32;

    enum class Part : std::uint8_t {
        Nothing,
        Ruler,
        TrialEnd,
        Label,
        Lane,
        Body,
        Onset,
        Offset,
        Top
    };

    struct Box {
        const TimedEvent* timed = nullptr;
        int lane = 0;
        QRectF rect; ///< Of an instant too: it is never too thin to see or click.
        bool thin = false;
    };

    struct Hit {
        Part part = Part::Nothing;
        int lane = -1;
        const Box* box = nullptr;
    };

    /// `type` may be none. `scroll` is how far the lanes have moved up. `folded` leaves unused
    /// lanes out.
    TimelineLayout(Document::Snapshot project, TrialTypeId type, Extent seconds, int width,
                   int scroll, bool folded);
    TimelineLayout(const TimelineLayout&) = delete;
    TimelineLayout& operator=(const TimelineLayout&) = delete;
    ~TimelineLayout() = default;

    const Protocol& protocol() const { return m_project->protocol; }
    const TrialType& type() const { return *m_type; }
    const TrialTiming& timing() const { return m_timing; }
    const Axis& axis() const { return m_axis; }
    const std::vector<const Stimulus*>& lanes() const { return m_lanes; }
    const std::vector<Box>& boxes() const { return m_boxes; }
    const Box* boxOf(EventId id) const;

    double left() const { return m_left; }
    double right() const { return m_right; }
    double xOf(Micros time) const { return m_scale.map(toSeconds(time)); }
    Micros timeAt(double x) const;
    QRectF laneRect(int lane) const;
    /// -1 outside the lanes.
    int laneAt(double y) const;

    /// The grid that drags and nudges snap to: whole time steps, a few pixels apart or more.
    Micros grid() const;

    /// A thin event shows a handle for its end only while it is selected.
    Hit hitAt(QPointF point, const EventIds& selected) const;
    static QPointF thinHandle(const Box& box) {
        return {box.rect.right() + 8, box.rect.center().y()};
    }

private:
    Document::Snapshot m_project;
    TrialType m_none;
    const TrialType* m_type;
    TrialTiming m_timing;
    Axis m_axis;
    double m_left;
    double m_right;
    int m_scroll;
    Scale m_scale;
    std::vector<const Stimulus*> m_lanes;
    std::vector<Box> m_boxes;
};

} // namespace cuebook
