#include "core/simulation/averages.h"

#include "core/base/lanes.h"
#include "core/base/parallel.h"

namespace cuebook {
namespace {

/// Welford's update. It has no branch, so that it vectorises: a missing value counts as the mean.
CUEBOOK_FOR_EACH_VECTOR_WIDTH void addValues(std::span<const double> values, double* mean,
                                             double* count, double* squares) {
    for (std::size_t i = 0; i < values.size(); ++i) {
        const bool exists = !std::isnan(values[i]);
        const double before = mean[i];
        const double value = exists ? values[i] : before;
        const double n = count[i] + (exists ? 1.0 : 0.0);
        const double after = before + (value - before) / (n < 1 ? 1.0 : n);
        squares[i] += (value - before) * (value - after);
        mean[i] = after;
        count[i] = n;
    }
}

CUEBOOK_FOR_EACH_VECTOR_WIDTH void countsToErrors(std::span<double> counts, const double* squares) {
    for (std::size_t i = 0; i < counts.size(); ++i) {
        const double n = counts[i];
        const double error = std::sqrt(squares[i] / (n - 1) / n);
        counts[i] = n < 2 ? missing : error;
    }
}

} // namespace

Averages::Averages(Record record, int subjects)
    : m_moments(record.measures.size()), m_identical(subjects) {
    for (std::size_t measure = 0; measure < m_moments.size(); ++measure)
        m_moments[measure].mean = std::move(record.measures[measure]);
    for (Record& view : record.views)
        m_views.emplace_back(std::move(view), subjects);
}

void Averages::add(std::span<const Record> records) {
    std::vector<const Record*> each(records.size());
    std::ranges::transform(records, each.begin(), [](const Record& record) { return &record; });
    addEach(each);
    m_views.resize(records[0].views.size());
    for (std::size_t view = 0; view < m_views.size(); ++view) {
        std::ranges::transform(records, each.begin(),
                               [view](const Record& record) { return &record.views[view]; });
        m_views[view].addEach(each);
    }
}

void Averages::addEach(const std::vector<const Record*>& records) {
    constexpr std::size_t cellsInCache = 1024;
    m_moments.resize(records[0]->measures.size());
    inParallel(static_cast<int>(m_moments.size()), [&](int measure) {
        Moments& moments = m_moments[measure];
        const std::size_t cells = records[0]->measures[measure].size();
        if (moments.mean.empty()) {
            const std::vector<double> zeros(cells);
            moments = {zeros, zeros, zeros};
        }
        inParallel(static_cast<int>((cells + cellsInCache - 1) / cellsInCache), [&](int part) {
            const std::size_t first = part * cellsInCache;
            for (const Record* record : records)
                addValues(std::span(record->measures[measure])
                              .subspan(first, std::min(cellsInCache, cells - first)),
                          &moments.mean[first], &moments.count[first], &moments.squares[first]);
        });
    });
}

std::vector<double> Averages::takeMeans(int measure) {
    Moments moments = std::move(m_moments[measure]);
    for (std::size_t i = 0; i < moments.count.size(); ++i)
        if (moments.count[i] == 0)
            moments.mean[i] = missing;
    return std::move(moments.mean);
}

std::vector<double> Averages::counts(int measure) const {
    const Moments& moments = m_moments[measure];
    if (m_identical == 0)
        return moments.count;
    std::vector<double> counts(moments.mean.size());
    std::ranges::transform(moments.mean, counts.begin(),
                           [this](double mean) { return std::isnan(mean) ? 0 : m_identical; });
    return counts;
}

std::vector<double> Averages::standardErrors(int measure) const {
    const std::vector<double>& squares = m_moments[measure].squares;
    std::vector<double> errors = counts(measure);
    if (squares.empty())
        std::ranges::transform(errors, errors.begin(),
                               [](double n) { return n < 2 ? missing : 0; });
    else
        countsToErrors(errors, squares.data());
    return errors;
}

} // namespace cuebook
