#pragma once

#include "ui/render/canvas.h"

namespace cuebook {

/// A table as journals set them: a bold header, and rules only above, below and under the header.
class TableBlock {
public:
    TableBlock() = default;
    TableBlock(const Look& look, const std::vector<QStringList>& rows, double width);

    double height() const { return m_rowTops.empty() ? 0 : m_rowTops.back(); }
    void paint(const Canvas& canvas, QPointF topLeft) const;

private:
    std::vector<std::vector<TextBlock>> m_cells;
    std::vector<double> m_columnLefts; ///< Each ends with the table's far edge.
    std::vector<double> m_rowTops;
};

} // namespace cuebook
