#pragma once

#include "core/import/tables/account.h"
#include "core/project/data_set.h"

namespace cuebook {

/// The keys of a value, as its file has them. Names are positions in lists.
struct ListedTrial {
    static constexpr int unnumbered = -1;
    static constexpr int beforeFirst = -2;

    int subject = 0;
    int group = 0;
    int phase = 0;
    int type = 0;
    int session = 0;
    int block = 0;
    int number = unnumbered;
    auto operator<=>(const ListedTrial&) const = default;
};

/// What a table's numbers are, and what is known of them beforehand.
struct ListedNumbers {
    QString role; ///< trial, occurrence or block. Empty if it has none.
    QStringList sessions;
    QStringList blocks;
    bool zeroIsTrial = false; ///< Whether a row numbered 0 has a value.
    bool fromZero = false;    ///< Whether its program always counts from 0.
    bool hasNames = false;    ///< Of phases or trial types.
    bool designHasSessions = false;
};

struct TrialNumbers {
    DataSet::Counting counting = DataSet::Counting::Trial;
    bool fromZero = false; ///< As found, not as the user said.
    bool restartsInSessions = false;
    bool suited = true; ///< Whether the numbers look as the options say that they are.
    /// Where sessions or blocks were joined, the last trial of each count. The join is surely right
    /// only if a phase of the design ends there, since rows or whole sessions may be lacking.
    std::vector<ListedTrial> lastTrials;
};

/// What `tone 01` and `Tone 2` have in common.
QString lettersOf(QString label);

/// Works out what the numbers count, and rewrites them from 1 as the design counts. Trials with a
/// missing value must be listed too. Throws UndecidedImport.
TrialNumbers numberTrials(std::vector<ListedTrial>& trials, const ListedNumbers& listed,
                          const DataOptions& options, Account& account);

} // namespace cuebook
