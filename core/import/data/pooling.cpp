#include "core/import/data/pooling.h"

#include "core/base/progress.h"

namespace cuebook {

void checkPooling(const DelimitedTable& table, std::vector<RowPlace> places, bool ofSubjectsTrials,
                  bool pooled, Account& account) {
    if (!std::ranges::is_sorted(places))
        std::ranges::sort(places);
    std::vector<int> alike = table.unusedColumns();
    std::vector<int> differing;
    std::pair<int, int> lines;
    int repeats = 0;
    for (std::size_t i = 1; i < places.size(); ++i) {
        stopIfCancelled();
        if (places[i].trial != places[i - 1].trial || places[i].time != places[i - 1].time)
            continue;
        const TextRow& first = table.rows()[places[i - 1].row];
        const TextRow& second = table.rows()[places[i].row];
        const bool known = !differing.empty();
        std::erase_if(alike, [&](int column) {
            const bool differs = !sameName(DelimitedTable::text(first, column),
                                           DelimitedTable::text(second, column));
            if (differs)
                differing.push_back(column);
            return differs;
        });
        if (++repeats == 1 || (!known && !differing.empty()))
            lines = {first.line, second.line};
    }
    if (repeats == 0)
        return;
    // A column with few values is likelier to be a key than one with a value for each row.
    constexpr qsizetype few = 50;
    std::ranges::stable_sort(differing, {},
                             [&](int column) { return table.valuesIn(column, few).size(); });
    QStringList columns;
    for (const int column : differing)
        columns << fill(
            "%1 (%2)", table.heading(column),
            someOf(table.valuesIn(column, 3).mid(0, 3)) +
                (table.valuesIn(column, 3).size() > 3 ? QStringLiteral("…") : QString()));
    if (!pooled && !differing.empty())
        throw UndecidedImport(
            fill(Tr::tr("lines %1 and %2 fall on one observation, and such rows differ in %3. Keep "
                        "one kind of row, give that column a role, or pool them."),
                 lines.first, lines.second, columns.mid(0, 5).join(u", ")),
            UndecidedImport::Setting::Pooling);
    if (!pooled && ofSubjectsTrials && 2 * repeats >= std::ssize(places))
        throw UndecidedImport(
            fill(Tr::tr("lines %1 and %2 are one subject's values for one trial, and most trials "
                        "have several. If the numbers start again, add a column for the session or "
                        "phase. Otherwise pool them."),
                 lines.first, lines.second),
            UndecidedImport::Setting::Pooling);
    account.say(fill(Tr::tr("%n row(s) fall on the observation of an earlier one, and count as "
                            "repeats of it, from line %1.",
                            nullptr, repeats),
                     lines.second));
    if (!columns.isEmpty())
        account.say(fill(Tr::tr("Those rows differ in %1."), columns.mid(0, 5).join(u", ")));
}

} // namespace cuebook
