#include "core/plot/series_set.h"

namespace cuebook {
namespace {

Dash nthDash(int index) {
    return static_cast<Dash>(index % 4);
}

QString joined(const QString& a, const QString& b, QStringView between) {
    return a.isEmpty() || b.isEmpty() ? a + b : a + between.toString() + b;
}

} // namespace

Trait Trait::operator+(const Trait& other) const {
    return {joined(key, other.key, u"/"), joined(label, other.label, u", ")};
}

int SeriesSet::Known::indexOf(const Trait& trait) {
    const auto [found, added] = indices.emplace(trait.key, static_cast<int>(traits.size()));
    if (added)
        traits.push_back(trait);
    return found->second;
}

Series& SeriesSet::get(const Trait& hue, const Trait& pattern, std::optional<Rgb> colour) {
    const int index = m_hues.indexOf(hue);
    if (colour)
        m_ownColours[index] = *colour;
    return m_series[{m_patterns.indexOf(pattern), index}];
}

void SeriesSet::addTo(Plot& plot, bool asBars) {
    constexpr int markers = 5;
    // Colour is the clearer sign, so it goes to the second trait when the first has one value.
    const bool byPattern = m_hues.traits.size() == 1 && m_ownColours.empty();
    const bool twoWays = m_patterns.traits.size() > 1 && !byPattern;
    const auto hueStroke = [&](int index) {
        const auto own = m_ownColours.find(index);
        return Stroke{.colour = own == m_ownColours.end() ? categoryColour(index) : own->second,
                      .dash = twoWays ? Dash::Solid : nthDash(index / markers),
                      .marker = asBars ? Marker::None : categoryMarker(index),
                      .bar = asBars,
                      .sparse = true};
    };
    const auto withPattern = [&](Stroke stroke, int index) {
        stroke.dash = nthDash(index);
        stroke.rings = index % 3;
        stroke.tint =
            asBars ? 1 - 0.65 * index / static_cast<double>(m_patterns.traits.size() - 1) : 1;
        return stroke;
    };

    for (auto& [indices, series] : m_series) {
        const auto [pattern, hue] = indices;
        series.name = (m_hues.traits[hue] + m_patterns.traits[pattern]).label;
        series.keys = {m_hues.traits[hue].key, m_patterns.traits[pattern].key};
        series.stroke = hueStroke(byPattern ? pattern : hue);
        if (twoWays)
            series.stroke = withPattern(series.stroke, pattern);
        plot.series.push_back(std::move(series));
    }
    const bool patternsLead = byPattern && m_patterns.traits.size() > 1;
    const std::vector<Trait>& coloured = patternsLead ? m_patterns.traits : m_hues.traits;
    for (int i = 0; i < std::ssize(coloured); ++i)
        plot.legend.push_back({coloured[i].key, coloured[i].label, hueStroke(i)});
    for (int i = 0; twoWays && i < std::ssize(m_patterns.traits); ++i)
        plot.legend.push_back({m_patterns.traits[i].key, m_patterns.traits[i].label,
                               withPattern({.colour = 0x555555, .bar = asBars}, i)});
    // An entry whose series are all single points shows a point.
    for (LegendEntry& entry : plot.legend) {
        if (!asBars && std::ranges::all_of(plot.series, [&](const Series& series) {
                return !series.keys.contains(entry.key) || series.x.size() == 1;
            }))
            entry.stroke = entry.stroke.asPoint();
    }
}

} // namespace cuebook
