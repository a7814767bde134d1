#pragma once

namespace cuebook {

class TimelineView;

/// Has every timeline show its events to screen readers, as the items of a list.
void exposeTimelineEvents();

/// Tells them that the keyboard has moved to the event at this position in the layout's boxes.
void announceEvent(TimelineView& view, int position);

} // namespace cuebook
