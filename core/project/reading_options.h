#pragma once

#include <QStringList>

#include <cstdint>
#include <map>
#include <optional>

namespace cuebook {

/// The file's own header for each column that does not go by the usual name. An empty header says
/// that no column has that role.
using ColumnNames = std::map<QString, QString>;

/// How a file's bytes become the text of a table.
struct TextOptions {
    QString encoding; ///< Empty: UTF-8.
    QString sheet;    ///< Of a workbook, by name or number. Empty: its one table.
    bool operator==(const TextOptions&) const = default;
};

/// How to read a table of observations. A data set keeps this, for when its file has changed.
struct DataOptions {
    /// How the column `baseline` enters a value.
    enum class Combination : std::uint8_t {
        Difference, ///< observed − baseline
        Ratio,      ///< observed / (observed + baseline), as in a suppression ratio
        Quotient,   ///< observed / baseline
    };
    /// What the column `trial` counts.
    enum class Numbering : std::uint8_t {
        AsFound,
        Design, ///< All trials.
        Phase,  ///< All trials of a phase.
        Type,   ///< Those of one type in a phase.
        Order,  ///< Nothing in the design: it only puts each type's rows in order.
    };

    ColumnNames columns; ///< For the roles in `dataColumns`.
    /// In a wide table, the role that its value columns are headed by. Empty: from their headings.
    QString wide;
    /// Per second, where those headings number samples. The first is then at time 0.
    double sampleRate = 0;
    TextOptions text;
    QStringList filters; ///< As `DelimitedTable::filter` takes them.
    Combination combination = Combination::Difference;
    bool pooled = false; ///< Rows may fall on one observation though they differ in other columns.
    Numbering numbering = Numbering::AsFound;
    std::optional<int> firstTrial; ///< The number that the first trial has.
    int blockSize = 0;
    QStringList missing; ///< Further cells that stand for no value, such as −999.
    QStringList matches; ///< ROLE:NAME=DESIGN, for names that the design spells otherwise.
    bool operator==(const DataOptions&) const = default;
};

} // namespace cuebook
