#include "core/project/signal.h"

#include "core/base/limits.h"

namespace cuebook {

double Samples::timeOf(std::size_t index) const {
    if (times.size() == size())
        return times[index];
    return std::round(times[0] + (times[1] - times[0]) * static_cast<double>(index) /
                                     static_cast<double>(size() - 1));
}

std::size_t Samples::firstFrom(Micros time) const {
    std::size_t low = 0;
    for (std::size_t high = size(); low < high;) {
        const std::size_t middle = low + (high - low) / 2;
        if (timeOf(middle) < static_cast<double>(time))
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

bool Samples::isSound() const {
    return (times.size() == size() || (times.size() == 2 && size() > 2)) &&
           std::ranges::is_sorted(times) &&
           std::ranges::all_of(
               times,
               [](double time) { return std::abs(time) <= limits::clockSeconds * oneSecond; }) &&
           std::ranges::none_of(values,
                                [](double value) { return std::abs(value) > limits::magnitude; });
}

Samples makeSamples(std::vector<double> times, std::vector<double> values) {
    if (values.size() <= 2)
        return {std::move(times), std::move(values)};
    Samples samples{{times.front(), times.back()}, std::move(values)};
    for (std::size_t i = 0; i < times.size(); ++i) {
        if (std::abs(samples.timeOf(i) - times[i]) > 1) {
            samples.times = std::move(times);
            break;
        }
    }
    return samples;
}

bool SharedSamples::operator==(const SharedSamples& other) const {
    const auto same = [](double a, double b) { return a == b || (std::isnan(a) && std::isnan(b)); };
    return all == other.all || (all->times == other.all->times &&
                                std::ranges::equal(all->values, other.all->values, same));
}

} // namespace cuebook
