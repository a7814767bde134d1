#include "core/plot/dressing.h"

#include <set>

namespace cuebook {

namespace {

constexpr Rgb neutralColour = 0x444444;
constexpr double omittedTint = 0.5;
constexpr std::array kindsOfThing{HueKind::Stimulus, HueKind::Group, HueKind::Model};

bool mentions(const Trait& trait, QStringView part) {
    return trait.key.split(u'/').contains(part);
}

/// Without what has a look of its own, whatever the colours stand for.
QStringList namingPartsOf(const Trait& trait) {
    QStringList parts = trait.colourKey().split(u'/', Qt::SkipEmptyParts);
    parts.removeIf([](const QString& part) {
        return part == u"delivered" || part == u"omitted" || part == u"kept" || part == dataKey;
    });
    return parts;
}

/// The parts of the traits' keys that name no thing in the project, if those tell any apart.
QStringList outputsAmong(const std::vector<Trait>& traits, const Palette& palette,
                         std::vector<QString>& ofEach) {
    QStringList all;
    for (const Trait& trait : traits) {
        QStringList own = namingPartsOf(trait);
        own.removeIf([&](const QString& part) {
            return std::ranges::any_of(
                kindsOfThing, [&](HueKind kind) { return palette.toneOf(part, kind).has_value(); });
        });
        if (const QString& key = ofEach.emplace_back(own.join(u'/'));
            !key.isEmpty() && !all.contains(key))
            all << key;
    }
    return all.size() > 1 ? all : QStringList();
}

std::vector<std::optional<Tone>> tonesOf(const std::vector<Trait>& traits, const Palette& palette,
                                         HueKind kind, const QStringList& ofFigure = {}) {
    std::vector<QString> own;
    QStringList outputs =
        kind == HueKind::Output ? outputsAmong(traits, palette, own) : QStringList();
    if (!outputs.isEmpty() && !ofFigure.isEmpty())
        outputs = ofFigure;
    std::vector<std::optional<Tone>> tones;
    for (std::size_t i = 0; i < traits.size(); ++i)
        tones.push_back(outputs.isEmpty() || own[i].isEmpty()
                            ? palette.toneOf(traits[i].colourKey(), kind)
                            : Tone{kind, categoryColour(outputs.indexOf(own[i]))});
    return tones;
}

/// What one trait adds to the stroke of its series.
struct Part {
    std::optional<Tone> tone;
    double tint = 1;
    int rank = 0;  ///< Among the traits that would otherwise look the same.
    int alike = 1; ///< How many those are.
};

std::vector<Part> partsOf(const std::vector<Trait>& traits, const Palette& palette, HueKind kind,
                          bool bars, const QStringList& outputs) {
    const std::vector<std::optional<Tone>> tones = tonesOf(traits, palette, kind, outputs);
    std::vector<Part> parts;
    std::map<std::tuple<Rgb, double, bool>, std::vector<std::size_t>> alike;
    for (std::size_t i = 0; i < traits.size(); ++i) {
        const Part& part = parts.emplace_back(
            Part{tones[i], (tones[i] ? tones[i]->tint : 1) *
                               (mentions(traits[i], u"omitted") ? omittedTint : 1)});
        // Data are points, and so need no dash of their own.
        alike[{part.tone.value_or(Tone()).colour, part.tint, !bars && mentions(traits[i], dataKey)}]
            .push_back(i);
    }
    for (const auto& [look, members] : alike)
        for (int rank = 0; const std::size_t i : members)
            std::tie(parts[i].rank, parts[i].alike) =
                std::pair(rank++, static_cast<int>(members.size()));
    return parts;
}

bool needsRanks(const std::vector<Part>& parts) {
    return std::ranges::any_of(parts, [](const Part& part) { return part.alike > 1; });
}

double lightnessOf(const Part& part) {
    return part.alike < 2
               ? 1
               : 1 - std::min(0.65, 0.5 * (part.alike - 1)) * part.rank / (part.alike - 1);
}

/// `shared`: both traits need more than colour, so the first has lightness and the second dashes.
void addPart(Stroke& stroke, const Part& part, int side, bool shared) {
    using enum Marker;
    stroke.colour = part.tone ? part.tone->colour : stroke.colour;
    stroke.tint *= part.tint;
    if (stroke.bar || (shared && side == 0)) {
        stroke.tint *= lightnessOf(part);
    } else if (part.alike > 1) {
        stroke.dash = stroke.weight == 0 ? Dash::Solid : static_cast<Dash>(part.rank % 4);
        const int round = part.rank / 4;
        stroke.tint *= std::max(0.3, 1 - 0.35 * round);
    }
    if (stroke.weight == 0 && side == 0 && !stroke.open)
        stroke.marker = std::array{Circle, Square, Triangle, Diamond}.at(part.rank % 4);
}

class Dresser {
public:
    Dresser(const Plot& plot, const Palette& palette, HueKind kind, const QStringList& outputs)
        : m_palette(palette), m_kind(kind), m_common(palette.commonTone(plot.about, kind)) {
        const bool bars = !plot.series.empty() && plot.series[0].stroke.bar;
        for (const int side : {0, 1}) {
            m_parts.at(side) = partsOf(plot.traits.at(side), palette, kind, bars, outputs);
            for (int i = 0; const Trait& trait : plot.traits.at(side))
                m_places.at(side)[trait.key] = i++;
        }
        m_shared = needsRanks(m_parts[0]) && needsRanks(m_parts[1]);
    }

    const Part* partOf(int side, const QString& key) const {
        const auto found = m_places.at(side).find(key);
        return found == m_places.at(side).end() ? nullptr : &m_parts.at(side)[found->second];
    }

    /// With the series' own form, and the colour of `key` or else of what the whole plot is about.
    Stroke plainStroke(Stroke form, const QString& key, bool toned) const {
        const std::optional<Tone> own = m_palette.toneOf(key, m_kind);
        const Tone tone = (own ? own : m_common).value_or(Tone{m_kind, neutralColour});
        form.colour = tone.colour;
        form.tint = toned ? 1 : tone.tint;
        form.dash = Dash::Solid;
        return form;
    }

    /// Either part may be left out, for a legend.
    Stroke strokeOf(const Stroke& form, std::array<const Part*, 2> parts,
                    const QString& category = {}) const {
        const auto toned = [](const Part* part) { return part && part->tone; };
        Stroke stroke = plainStroke(form, category, std::ranges::any_of(parts, toned));
        for (const int side : {0, 1})
            if (parts.at(side))
                addPart(stroke, *parts.at(side), side, m_shared);
        return stroke;
    }

private:
    const Palette& m_palette;
    HueKind m_kind;
    std::optional<Tone> m_common;
    std::array<std::vector<Part>, 2> m_parts;
    std::array<std::map<QString, int>, 2> m_places;
    bool m_shared = false;
};

void dressEntry(LegendEntry& entry, const Plot& plot, const Dresser& dresser) {
    std::vector<const Series*> own;
    for (const Series& series : plot.series)
        if (series.keys.contains(entry.key))
            own.push_back(&series);
    if (own.empty())
        return;
    const int side = static_cast<int>(own[0]->keys.indexOf(entry.key));
    std::set<Rgb> colours;
    for (const Series* series : own) {
        colours.insert(series->stroke.colour);
        for (const Stroke& bar : series->bars)
            colours.insert(bar.colour);
    }
    if (side > 1 || (own.size() == 1 && colours.size() == 1)) {
        entry.stroke = own[0]->stroke;
    } else {
        std::array<const Part*, 2> parts{};
        parts.at(side) = dresser.partOf(side, entry.key);
        entry.stroke = dresser.strokeOf(own[0]->stroke, parts);
        if (side == 1 && own[0]->isPoints())
            entry.stroke.marker = Marker::Circle;
    }
    entry.stroke.colour = colours.size() > 1 ? neutralColour : *colours.begin();
}

/// Whether `over`, a solid line, passes through the i-th point of `under`.
bool covers(const Series& over, const Series& under, std::size_t i, double tolerance) {
    const auto at = std::ranges::lower_bound(over.x, under.x[i]);
    const std::size_t k = at - over.x.begin();
    if (at == over.x.end() || (k == 0 && *at != under.x[i]))
        return false;
    const double y = *at == under.x[i] ? over.y[k]
                                       : std::lerp(over.y[k - 1], over.y[k],
                                                   (under.x[i] - at[-1]) / (*at - at[-1]));
    return std::abs(y - under.y[i]) <= tolerance;
}

} // namespace

HueKind hueKindFor(std::span<const Plot* const> plots, const Palette& palette) {
    const auto needOf = [&](HueKind kind) {
        double need = 0;
        for (const Plot* plot : plots) {
            for (const std::vector<Trait>& traits : plot->traits) {
                std::set<std::pair<Rgb, double>> looks;
                for (const std::optional<Tone>& tone : tonesOf(traits, palette, kind))
                    if (tone)
                        looks.emplace(tone->colour, tone->tint);
                need += std::max(0.0, static_cast<double>(looks.size()) - 1);
            }
            // An axis names its categories, and a title what the plot is about, so those count
            // less.
            if (plot->categoryKeys.size() > 1 && palette.toneOf(plot->categoryKeys[0], kind))
                need += 1;
            if (!plot->series.empty() && palette.commonTone(plot->about, kind))
                need += 0.001;
        }
        return need;
    };
    return std::ranges::max({HueKind::Stimulus, HueKind::Group, HueKind::Model, HueKind::Output},
                            {}, needOf);
}

void dress(Plot& plot, const Palette& palette, HueKind kind, std::span<const Plot* const> figure) {
    QStringList outputs;
    std::vector<QString> ofEach;
    for (const Plot* each : figure)
        for (const std::vector<Trait>& traits : each->traits)
            outputs +=
                kind == HueKind::Output ? outputsAmong(traits, palette, ofEach) : QStringList();
    outputs.removeDuplicates();
    const Dresser dresser(plot, palette, kind, outputs);
    for (Series& series : plot.series) {
        const std::array parts{dresser.partOf(0, series.keys.value(0)),
                               dresser.partOf(1, series.keys.value(1))};
        series.bars.clear();
        if (!series.colourKey.isEmpty())
            series.stroke.colour = dresser.plainStroke({}, series.colourKey, true).colour;
        if (!parts[0] || !parts[1])
            continue;
        series.stroke = dresser.strokeOf(series.stroke, parts);
        for (std::size_t i = 0; !plot.categoryKeys.isEmpty() && i < series.x.size(); ++i)
            series.bars.push_back(dresser.strokeOf(
                series.stroke, parts, plot.categoryKeys.value(std::lround(series.x[i]))));
    }
    for (LegendEntry& entry : plot.legend)
        dressEntry(entry, plot, dresser);
}

void findCoveredStretches(Plot& plot) {
    constexpr std::size_t mostLines = 16;
    constexpr std::size_t mostChecks = 500;
    const double tolerance = 0.004 * (plot.y.high - plot.y.low); // Under half a line's width.
    const auto isLine = [](const Series& each) { return !each.stroke.bar && !each.isPoints(); };
    if (plot.series.size() > mostLines)
        return;
    for (auto under = plot.series.begin(); under != plot.series.end(); ++under) {
        under->covered.clear();
        const auto isHidden = [&](std::size_t i) {
            return std::any_of(under + 1, plot.series.end(), [&](const Series& over) {
                return isLine(over) && covers(over, *under, i, tolerance) &&
                       (over.stroke.dash == Dash::Solid || over.stroke.dash == under->stroke.dash ||
                        over.stroke.colour == under->stroke.colour);
            });
        };
        std::vector<Extent> runs(1);
        bool wholly = isLine(*under) && !under->x.empty();
        for (std::size_t i = 0; isLine(*under) && i < under->x.size();
             i += 1 + under->x.size() / mostChecks) {
            const bool hidden = isHidden(i);
            wholly = wholly && (hidden || std::isnan(under->y[i]));
            // Traces that rest on 0 between events hide nothing that a reader would miss.
            if (hidden && (under->held == 0 || std::abs(under->y[i]) > 10 * tolerance))
                runs.back().include(under->x[i]);
            else if (!runs.back().isEmpty())
                runs.emplace_back();
        }
        if (wholly)
            runs = {{under->x.front(), under->x.back()}};
        std::ranges::copy_if(runs, std::back_inserter(under->covered), [&](const Extent& run) {
            return wholly ||
                   run.size() > (under->held > 0 ? 0.1 : 0.2) * (plot.x.high - plot.x.low);
        });
    }
}

} // namespace cuebook
