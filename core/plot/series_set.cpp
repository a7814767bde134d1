#include "core/plot/series_set.h"

namespace cuebook {

int SeriesSet::Known::indexOf(const Trait& trait) {
    const auto [found, added] = indices.emplace(trait.key, static_cast<int>(traits.size()));
    if (added)
        traits.push_back(trait);
    return found->second;
}

Series& SeriesSet::get(const Trait& what, const Trait& source) {
    const int index = m_whats.indexOf(what);
    return m_series[{m_sources.indexOf(source), index}];
}

void SeriesSet::addTo(Plot& plot, bool asBars) {
    plot.traits = {m_whats.traits, m_sources.traits};
    for (auto& [indices, series] : m_series) {
        const Trait& what = m_whats.traits[indices.second];
        const Trait& source = m_sources.traits[indices.first];
        series.name = (what + source).label;
        series.keys = {what.key, source.key};
        series.stroke.bar = asBars;
        if (!asBars && source.key.endsWith(dataKey))
            series.stroke = {.marker = Marker::Circle, .weight = 0};
        plot.series.push_back(std::move(series));
    }
    const bool severalSources = m_sources.traits.size() > 1;
    const bool listsWhats = !severalSources || m_whats.traits.size() > 1 ||
                            m_whats.traits[0].key.startsWith(u"stimulus");
    for (const Trait& trait : listsWhats ? m_whats.traits : std::vector<Trait>())
        plot.legend.push_back({trait.key, trait.label});
    for (const Trait& trait : severalSources ? m_sources.traits : std::vector<Trait>())
        plot.legend.push_back({trait.key, trait.label});
}

} // namespace cuebook
