#pragma once

#include <QRegularExpression>
#include <QStringList>

#include <cstdint>
#include <vector>

namespace cuebook {

/// A condition on one column's cells, such as `response=lp` or `trial>4`.
class RowFilter {
public:
    /// Those with = for one column become one filter. Throws InputError.
    static std::vector<RowFilter> parse(const QStringList& conditions, const QStringList& header);

    int column() const { return m_column; }
    const QString& text() const { return m_text; }
    bool passes(const QString& cell) const;

private:
    int m_column = 0;
    QString m_text;
    QString m_relation;
    std::vector<QRegularExpression> m_patterns;
    std::vector<double> m_numbers; ///< Of the values that are numbers, so that 1 equals 1.0.
};

} // namespace cuebook
