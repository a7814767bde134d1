#include "ui/render/table_block.h"

#include <numeric>

namespace cuebook {
namespace {

constexpr double cellPadding = 0.3; // In em.

RichText cellContent(const std::vector<QStringList>& rows, std::size_t row, qsizetype column) {
    const RichText text(rows[row][column]);
    return row == 0 ? text.bolded() : text;
}

} // namespace

TableBlock::TableBlock(const Look& look, const std::vector<QStringList>& rows, double width) {
    const qsizetype columns = rows[0].size();
    const double gap = std::min(look.em(), width / static_cast<double>(columns) / 4);
    // Each column gets room for its longest word, and the rest goes where lines are longest.
    std::vector<double> least(columns);
    std::vector<double> wanted(columns);
    for (std::size_t row = 0; row < rows.size(); ++row) {
        for (qsizetype column = 0; column < columns; ++column) {
            wanted[column] =
                std::max(wanted[column], look.widthOf(cellContent(rows, row, column)) + gap + 1);
            for (const QString& word : rows[row][column].split(u' '))
                least[column] =
                    std::max(least[column],
                             look.widthOf(row == 0 ? RichText(word).bolded() : word) + gap + 1);
        }
    }
    const double leastTotal = std::accumulate(least.begin(), least.end(), 0.0);
    const double wantedTotal = std::accumulate(wanted.begin(), wanted.end(), 0.0);
    m_columnLefts = {0};
    for (qsizetype column = 0; column < columns; ++column) {
        double own = least[column] * width / leastTotal;
        if (wantedTotal <= width)
            own = wanted[column] + (width - wantedTotal) / static_cast<double>(columns);
        else if (leastTotal < width)
            own = least[column] + (wanted[column] - least[column]) * (width - leastTotal) /
                                      (wantedTotal - leastTotal);
        m_columnLefts.push_back(m_columnLefts.back() + own);
    }
    m_rowTops = {0};
    for (std::size_t row = 0; row < rows.size(); ++row) {
        auto& cells = m_cells.emplace_back();
        double height = look.lineHeight();
        for (qsizetype column = 0; column < columns; ++column) {
            cells.push_back(look.wrap(cellContent(rows, row, column),
                                      m_columnLefts[column + 1] - m_columnLefts[column] - gap));
            height = std::max(height, cells.back().size.height());
        }
        m_rowTops.push_back(m_rowTops.back() + height + 2 * cellPadding * look.em());
    }
}

void TableBlock::paint(const Canvas& canvas, QPointF topLeft) const {
    const Look& look = canvas.look;
    for (std::size_t row = 0; row < m_cells.size(); ++row)
        for (std::size_t column = 0; column < m_cells[row].size(); ++column)
            canvas.text(
                m_cells[row][column],
                topLeft + QPointF(m_columnLefts[column], m_rowTops[row] + cellPadding * look.em()),
                Qt::AlignLeft, look.ink);
    for (const double y : {0.0, m_rowTops[1], height()})
        canvas.hairline(topLeft + QPointF(0, y), topLeft + QPointF(m_columnLefts.back(), y),
                        look.ink);
}

} // namespace cuebook
