#include "core/simulation/disagreement.h"

#include <cmath>

namespace cuebook {

namespace {

/// A number that exists in only one of them is as far off as can be.
double gapBetween(double stored, double fresh) {
    if (stored == fresh || (std::isnan(stored) && std::isnan(fresh)))
        return 0;
    const double gap = std::abs(stored - fresh) / std::max(1.0, std::abs(stored));
    return std::isnan(gap) ? std::numeric_limits<double>::infinity() : gap;
}

} // namespace

QString disagreement(const Results& stored, const Results& fresh, Columns compared) {
    if (!fresh.failure.isEmpty())
        return fresh.failure;
    double widest = 1e-9;
    QString place;
    for (int group = 0; group < std::ssize(stored.groups); ++group) {
        for (const auto& [name, table, per] : GroupResults::tables) {
            for (const Column& column : (stored.groups[group].*table).columns()) {
                if (compared == Columns::Unrevised &&
                    stored.provenance.isRevised(stored.inputs.model.rule, per,
                                                QString::fromStdString(column.name)))
                    continue;
                const std::span<const double> again = (fresh.groups.at(group).*table)[column.name];
                const QString where = fill(Tr::tr("group %1, table %2, column %3"), group + 1,
                                           QString(name), QString::fromStdString(column.name));
                if (again.size() != column.values.size())
                    return fill(Tr::tr("%1 has %2 rows stored, and %3 now."), where,
                                column.values.size(), again.size());
                for (std::size_t row = 0; row < again.size(); ++row) {
                    if (const double gap = gapBetween(column.values[row], again[row]);
                        gap > widest) {
                        widest = gap;
                        place = fill(Tr::tr("%1, row %2 is %3 as stored, and %4 now."), where,
                                     row + 1, column.values[row], again[row]);
                    }
                }
            }
        }
    }
    return place;
}

} // namespace cuebook
