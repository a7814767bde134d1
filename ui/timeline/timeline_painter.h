#pragma once

#include "ui/render/canvas.h"
#include "ui/timeline/timeline_drag.h"

namespace cuebook {

/// What is painted on a timeline besides its trial type.
struct TimelineState {
    const EventIds& selected;
    const Problems& problems;
    const TimelineDrag* drag = nullptr;
    std::optional<double> cursor; ///< In seconds.
    int focusLane = -1;
    QColor accent;
    bool forReader = false; ///< Who needs no word on how timings are shared.
};

void paintTimeline(const Canvas& canvas, const QRectF& bounds, const TimelineLayout& layout,
                   const TimelineState& state);

/// "1 s to 3 s", with anything variable or uncertain about it.
QString describeEvent(const TimedEvent& timed);

} // namespace cuebook
