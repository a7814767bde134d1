#include "core/import/tables/signal_table.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/import/tables/headings.h"
#include "core/import/tables/number_table.h"

namespace cuebook {

std::optional<QString> signalTimeColumn(const QByteArray& bytes) {
    try {
        const QString top = decodeText(bytes.left(2000));
        for (const QString name : {"time", "times", "timestamp", "timestamps", "t"}) {
            if (!hasColumns(top, {name}))
                continue;
            // Its first rows are enough to tell, and a fault further down is then reported.
            if (const QString rows = top.left(top.lastIndexOf(u'\n') + 1);
                !readNumberTable(rows.toUtf8(), name).lines.empty())
                return name;
        }
    } catch (const InputError&) {
        return std::nullopt;
    }
    return std::nullopt;
}

std::vector<NamedSamples> readSignals(const QByteArray& bytes, const QString& timeColumn,
                                      const QString& name) {
    NumberTable table = readNumberTable(bytes, timeColumn);
    const auto errorAt = [&](std::size_t row, std::size_t column, const QString& cause) {
        return InputError(fill(Tr::tr("line %1, column %2: %3"), table.lines[row],
                               table.header[static_cast<qsizetype>(column)], cause));
    };
    std::vector<double>& times = table.columns[table.keyColumn];
    for (std::size_t row = 0; row < times.size(); ++row) {
        times[row] = std::round(times[row] * table.microsPerUnit);
        if (!(std::abs(times[row]) <= limits::clockSeconds * oneSecond))
            throw errorAt(row, table.keyColumn,
                          std::isnan(times[row]) ? Tr::tr("this cell is empty.")
                                                 : fill(Tr::tr("this is beyond the limit of %1 s."),
                                                        limits::clockSeconds));
        if (row > 0 && times[row] < times[row - 1])
            throw errorAt(
                row, table.keyColumn,
                Tr::tr(
                    "the time goes backwards here. A signal's file holds one session, in order."));
    }
    std::vector<NamedSamples> found;
    const auto add = [&](const QString& own, std::vector<double> values) {
        values.shrink_to_fit();
        found.push_back(
            {own, {std::make_shared<const Samples>(makeSamples(times, std::move(values)))}});
    };
    for (std::size_t column = 0; column < table.columns.size(); ++column) {
        std::vector<double>& values = table.columns[column];
        const QString& heading = table.header[static_cast<qsizetype>(column)];
        if (&values == &times || heading.isEmpty())
            continue;
        if (const auto huge = std::ranges::find_if(
                values, [](double each) { return std::abs(each) > limits::magnitude; });
            huge != values.end())
            throw errorAt(huge - values.begin(), column,
                          fill(Tr::tr("this is beyond the limit of %1."), limits::magnitude));
        add(heading.simplified(), std::move(values));
    }
    if (found.empty())
        add(name, {});
    return found;
}

} // namespace cuebook
