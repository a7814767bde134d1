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

/// The steps trial by trial. Where they lie in their table says nothing of the run.
Table stepsInOrder(const GroupResults& group) {
    if (group.trials["first_step"].empty())
        return group.steps;
    const TrialRows trials(group.trials);
    std::vector<std::size_t> rows;
    for (std::size_t i = 0; i < trials.size(); ++i)
        for (std::size_t step = 0, count = trials[i].steps, first = trials[i].firstStep;
             step < count; ++step)
            rows.push_back(first + step);
    return group.steps.select(rows);
}

bool liesAlike(const GroupResults& a, const GroupResults& b) {
    return a.steps.rows() == b.steps.rows() &&
           std::ranges::equal(a.trials["first_step"], b.trials["first_step"]);
}

} // namespace

QString disagreement(const Results& stored, const Results& fresh, Columns compared) {
    if (!fresh.failure.isEmpty())
        return fresh.failure;
    double widest = 1e-9;
    QString place;
    for (int group = 0; group < std::ssize(stored.groups); ++group) {
        const GroupResults& then = stored.groups[group];
        const GroupResults& now = fresh.groups.at(group);
        const bool moved = !liesAlike(then, now);
        const std::array steps{moved ? stepsInOrder(then) : Table(),
                               moved ? stepsInOrder(now) : Table()};
        for (const auto& [name, table, per] : GroupResults::tables) {
            const bool reordered = moved && per == Output::Step;
            for (const Column& column : (reordered ? steps[0] : then.*table).columns()) {
                if (column.name == "first_step")
                    continue;
                if (compared == Columns::Unrevised &&
                    stored.provenance.isRevised(stored.inputs.model.rule, per,
                                                QString::fromStdString(column.name)))
                    continue;
                const std::span<const double> again =
                    (reordered ? steps[1] : now.*table)[column.name];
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
