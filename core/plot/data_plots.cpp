// Charts with one mark for each point of a data set: what was observed, what a model gives there,
// and the difference.

#include "core/analysis/matching.h"
#include "core/plot/chart_source.h"
#include "core/protocol/design/notation.h"

#include <set>

namespace cuebook {
namespace {

/// What a data set's points are laid out along.
class DataAxis {
public:
    DataAxis(const DataSet& data, const Matching& matching, const Protocol& protocol)
        : m_data(data), m_protocol(protocol), m_bySession(matching.isBySession()) {
        std::map<int, int> lastNumbers; // By phase.
        std::map<int, int> counts;      // By selection.
        for (const Matching::Point& point : matching.points()) {
            m_overTime = m_overTime || ++counts[point.selection] > 1;
            m_numbered = m_numbered || point.first.number >= 0;
            m_types.insert(point.first.type);
            int& last = lastNumbers[phaseOf(point)];
            last = std::max(last, point.first.number);
        }
        for (int before = 0; const auto& [phase, last] : lastNumbers) {
            m_before[phase] = data.countsAllTypes() || m_bySession ? 0 : before;
            before += last;
        }
    }

    bool isCategorical() const { return !m_overTime && !m_numbered; }

    /// Points that differ only in their trial are averaged over time.
    double xOf(const Matching::Point& point) const {
        return m_overTime ? toSeconds(point.steps.from * m_protocol.dt)
                          : m_before.at(phaseOf(point)) + point.first.number;
    }

    Trait typeOf(const Matching::Point& point) const {
        const auto& type = m_data.types[point.first.type];
        const TrialType* named = type.ids.size() == 1 && parseNumber(type.name)
                                     ? find(m_protocol.trialTypes, type.ids[0])
                                     : nullptr;
        Trait trait{fill("data type %1", point.first.type),
                    m_types.size() > 1 ? typeset(named ? named->name : type.name) : QString()};
        const bool byPhase =
            m_before.size() > 1 && (m_overTime || (!m_numbered && m_types.size() == 1));
        return byPhase && phaseOf(point) != anyPhase
                   ? trait + Trait{QString::number(phaseOf(point)),
                                   m_protocol.phaseTitle(phaseOf(point))}
                   : trait;
    }

    void applyTo(Plot& plot) const {
        Extent range;
        for (const Series& series : plot.series)
            range.include(series.x);
        const std::array titles{Tr::tr("Trial"), Tr::tr("Trial of its type"), Tr::tr("Block"),
                                Tr::tr("Trial")};
        const bool single = m_data.counting == DataSet::Counting::Block && m_data.blockSize == 1;
        plot.x.title = m_overTime ? Tr::tr("Time from trial start (s)")
                       : m_bySession
                           ? Tr::tr("Session")
                           : titles.at(single ? 0 : static_cast<std::size_t>(m_data.counting));
        plot.x.whole = !m_overTime;
        fitAxis(plot.x, range, m_overTime ? 0 : 0.04);
    }

private:
    static constexpr int anyPhase = -1; ///< Sorts before the phases.

    int phaseOf(const Matching::Point& point) const {
        const auto& ids = m_data.phases[point.first.phase].ids;
        return ids.empty() ? anyPhase : indexOf(m_protocol.phases, ids[0]).value_or(anyPhase);
    }

    const DataSet& m_data;
    const Protocol& m_protocol;
    bool m_bySession;
    bool m_overTime = false;
    bool m_numbered = false;
    std::set<int> m_types;
    std::map<int, int> m_before;
};

/// Whether a fit has given every model a scale.
bool inUnitsOf(const DataSet& data, const ChartSource& source) {
    return std::ranges::all_of(source.layers, [&](const Layer& layer) {
        return data.hasScaleFor(layer.owner->inputs.model.id);
    });
}

QString titleOf(const ChartSource& source, const DataSet& data) {
    const ChartKind kind = source.chart.kind;
    if (kind == ChartKind::Residuals)
        return Tr::tr("Observed − model");
    if (kind == ChartKind::Observed || inUnitsOf(data, source))
        return data.label.isEmpty() ? Tr::tr("Observed")
                                    : data.label.left(1).toUpper() + data.label.mid(1);
    for (const NamedMeasure& each : measuresFor(data.timed, source.project.models))
        if (each.key == data.measure)
            return each.label;
    return data.measure;
}

struct Marking {
    const ChartSource& source;
    const DataSet& data;
    const Matching& matching;
    const DataAxis& axis;
    Trait observedAs; ///< Empty unless the models and the observations share the chart.
};

void addMarks(const Marking& marking, ChartKind kind, SeriesSet& set, Plot& plot) {
    const auto& [source, data, matching, axis, observedAs] = marking;
    const bool byGroup = !source.layers[0].group.key.isEmpty();
    std::map<Series*, std::map<double, Tally>> marks;
    for (const Layer& layer : source.layers) {
        if (layer.protocol != &source.protocol() ||
            (kind == ChartKind::Observed && layer.owner != source.layers[0].owner))
            continue;
        const std::vector<double> predictions = matching.predictions(layer.owner->groups);
        const DataScale scale = data.scaleFor(layer.owner->inputs.model.id);
        const Trait model = kind == ChartKind::Observed ? observedAs
                            : layer.model.label.isEmpty() && !observedAs.key.isEmpty()
                                ? Trait{layer.model.key, Tr::tr("Model")}
                                : layer.model;
        // Types take their colours in the data's order of them, whichever trial came first.
        std::map<int, const Matching::Point*> firsts;
        for (const Matching::Point& point : matching.points())
            if (!axis.isCategorical() && &layer.owner->groups[point.part] == layer.results)
                firsts.try_emplace(point.first.type, &point);
        for (const auto& [type, point] : firsts)
            set.get(layer.group + axis.typeOf(*point), model);
        std::vector<Tally*> tallies(predictions.size());
        for (std::size_t i = 0; i < predictions.size(); ++i) {
            const Matching::Point& point = matching.points()[i];
            if (&layer.owner->groups[point.part] != layer.results)
                continue;
            const Trait type = axis.typeOf(point);
            if (!axis.isCategorical()) {
                tallies[i] = &marks[&set.get(layer.group + type, model)][axis.xOf(point)];
                continue;
            }
            const QString category = byGroup ? layer.group.label : type.label;
            if (!plot.x.categories.contains(category))
                plot.x.categories << category;
            tallies[i] = &marks[&set.get(byGroup ? type : Trait(), model)]
                               [static_cast<double>(plot.x.categories.indexOf(category))];
        }
        for (std::size_t i = 0; i < matching.pointOfEach().size(); ++i) {
            const int point = matching.pointOfEach()[i];
            const double observed = (*data.observations.all)[i].value;
            if (point >= 0 && tallies[point])
                tallies[point]->add(kind == ChartKind::Observed ? observed
                                    : kind == ChartKind::Predicted
                                        ? scale.expected(predictions[point])
                                        : observed - scale.expected(predictions[point]));
        }
    }
    for (const auto& [series, tallies] : marks) {
        for (const auto& [x, tally] : tallies) {
            series->x.push_back(x);
            series->y.push_back(tally.mean);
            if (kind != ChartKind::Predicted)
                series->error.push_back(tally.standardError());
        }
    }
}

} // namespace

void buildDataPoints(const ChartSource& source, Plot& plot) {
    const DataSet* data = source.data();
    if (!data) {
        plot.message = Tr::tr("There are no data yet. Import some to see them here.");
        return;
    }
    const ChartKind kind = source.chart.kind;
    const Matching matching(*data, *source.layers[0].owner);
    const DataAxis axis(*data, matching, source.protocol());
    SeriesSet set;
    const bool overlaid = kind == ChartKind::Predicted && inUnitsOf(*data, source);
    const Marking marking{source, *data, matching, axis,
                          overlaid ? Trait{"data", data->name} : Trait()};
    addMarks(marking, kind, set, plot);
    if (overlaid)
        addMarks(marking, ChartKind::Observed, set, plot);
    set.addTo(plot, axis.isCategorical());
    plot.y.title = titleOf(source, *data);
    fitToSeries(plot);
    if (axis.isCategorical())
        standBarsTogether(plot);
    else
        axis.applyTo(plot);
    if (kind == ChartKind::Observed) {
        plot.title = data->name;
        plot.context = source.chart.group ? plot.context : QString();
    }
    if (const QStringList unmatched = matching.unmatched(); !unmatched.isEmpty())
        plot.message = unmatched[0];
}

} // namespace cuebook
