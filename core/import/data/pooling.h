#pragma once

#include "core/import/data/trial_numbers.h"
#include "core/import/tables/delimited_table.h"

namespace cuebook {

/// Where one row's values fall.
struct RowPlace {
    ListedTrial trial;
    Micros time = 0;
    std::size_t row = 0; ///< In the table.
    auto operator<=>(const RowPlace&) const = default;
};

/// Rows that fall on one observation are repeats of it only if nothing tells them apart. This
/// throws UndecidedImport if an unused column does, or if a subject has most trials twice, unless
/// the user has said that they are `pooled`. The account has any that are.
void checkPooling(const DelimitedTable& table, std::vector<RowPlace> places, bool ofSubjectsTrials,
                  bool pooled, Account& account);

} // namespace cuebook
