#pragma once

#include "core/plot/scale.h"
#include "ui/render/look.h"

#include <QChartView>

class QLineSeries;
class QValueAxis;

namespace cuebook {

/// The one place that uses Qt Charts, which is deprecated from Qt 6.10. It draws a plot's lines in
/// a given area. Its own labels are off: they are HTML, get elided, and choose poor ticks.
class LineView : public QChartView {
public:
    LineView();

protected:
    /// Shows the lines of `series` as `frame` maps them, up to `until` on the x axis.
    void showLines(const std::vector<Series>& series, const Frame& frame, const Look& look,
                   double until);

private:
    QLineSeries* lineAt(std::size_t index);

    QValueAxis* m_x;
    QValueAxis* m_y;
    std::vector<QLineSeries*> m_lines;
};

} // namespace cuebook
