#pragma once

#include "ui/timeline/timeline_view.h"

namespace cuebook {

/// The timeline under its header, which switches between a trial and the whole session.
class TimelinePanel : public QWidget {
    Q_OBJECT

public:
    TimelinePanel(Document& document, const Runner& runner, TimeAxis& axis);

    TimelineView& timeline() const { return *m_timeline; }
    QSize sizeHint() const override;

Q_SIGNALS:
    void wantedHeightChanged();
    void enlargeToggled();

private:
    TimelineView* m_timeline;
    QWidget* m_header;
    int m_wantedHeight = 0;
};

} // namespace cuebook
