// Charts with one point per trial or presentation: learning curves and cue strengths.

#include "core/plot/chart_source.h"

#include <numeric>
#include <set>

namespace cuebook {
namespace {

/// Lines the phases up, since groups may spend different numbers of trials in them.
class SessionAxis {
public:
    explicit SessionAxis(const ChartSource& source)
        : m_source(source), m_unit(unitOf(source.chart, source.protocol())) {
        for (const Layer& layer : source.layers) {
            const TrialRows rows = layer.rows();
            std::map<int, std::set<int>> labels;
            for (std::size_t i = 0; i < rows.size(); ++i) {
                const TrialRow row = rows[i];
                const int place = placeOf(row);
                int& before =
                    m_before.try_emplace({layer.results, row.phase}, place - 1).first->second;
                before = std::min(before, place - 1);
                PhaseSpan& span = m_phases.try_emplace(row.phase, PhaseSpan{before}).first->second;
                if (m_unit == CurveUnit::Session) { // Sessions keep their numbers.
                    const int end = std::max(span.before + span.trials, place);
                    span.before = std::min(span.before, before);
                    span.trials = end - span.before;
                } else {
                    span.trials = std::max(span.trials, place - before);
                }
                if (labels[row.phase].insert(row.label).second)
                    span.types.insert(ChartSource::traitOf(layer, row).label);
                m_mixed = m_mixed || labels[row.phase].size() > 1;
            }
        }
        for (auto& [phase, span] : m_phases) {
            span.before = m_unit == CurveUnit::Session ? span.before : m_trials;
            m_overlap = m_overlap || (m_trials > 0 && span.before < m_trials);
            m_first = std::min(m_first, span.before + 1);
            m_trials = std::max(m_trials, span.before + span.trials);
        }
    }

    /// Its trial, block or session.
    int placeOf(const TrialRow& row) const {
        return m_unit == CurveUnit::Trial ? row.position : row.pool;
    }

    /// Whether any group meets several trial types in one phase.
    bool mixed() const { return m_mixed; }

    double xOf(const Layer& layer, int phase, double position) const {
        const auto before = m_before.find({layer.results, phase});
        return before == m_before.end() || m_unit == CurveUnit::Session
                   ? position
                   : m_phases.at(phase).before + position - before->second;
    }

    void applyTo(Plot& plot) const {
        const Protocol& protocol = m_source.protocol();
        const double air = std::max(0.5, 0.02 * m_trials);
        plot.x = {.title = m_unit == CurveUnit::Session ? Tr::tr("Session")
                           : m_unit == CurveUnit::Block
                               ? Tr::tr("Block of %n trial(s)", nullptr, m_source.chart.blockSize)
                               : Tr::tr("Trial"),
                  .low = std::max(m_first - air, m_first - 0.99),
                  .high = m_trials + air,
                  .whole = true};
        for (const auto& [phase, span] : m_phases) {
            // A kept run may have more phases than the project.
            const bool byType = phase >= std::ssize(protocol.phases) ||
                                (protocol.phases[phase].name.isEmpty() && span.types.size() == 1);
            if (m_phases.size() > 1 && !m_overlap)
                plot.shades.push_back({span.before + 0.5, span.before + span.trials + 0.5,
                                       byType ? *span.types.begin() : protocol.phaseTitle(phase)});
        }
    }

private:
    struct PhaseSpan {
        int before = 0;
        int trials = 0;
        std::set<QString> types;
    };

    const ChartSource& m_source;
    CurveUnit m_unit;
    std::map<int, PhaseSpan> m_phases;
    std::map<std::pair<const GroupResults*, int>, int> m_before;
    int m_first = 1;
    int m_trials = 0;
    bool m_overlap = false; ///< Of phases, which can share a session.
    bool m_mixed = false;
};

/// An association is the same quantity on every type of trial, so it is one line through them all.
bool isOfSubject(const std::vector<NamedMeasure>& measures) {
    const QStringList lasting{"association", "covariance",      "reward_rate",   "baseline", "prc",
                              "src",         "net_contingency", "causal_weight", "cause"};
    return std::ranges::all_of(
        measures, [&](const NamedMeasure& each) { return lasting.contains(each.key); });
}

void addCueSeries(SeriesSet& set, const SessionAxis& axis, const Layer& layer,
                  const Layer::Member& member, const TrialType* only) {
    const Table& cues = layer.results->cues;
    const Measured column(cues, member.column);
    const auto phases = cues["phase"];
    const auto labels = cues["label"];
    const auto stimuli = cues["stimulus"];
    const auto positions = cues["position"];
    const Trait pattern = member.trait + layer.group + layer.model;
    std::map<int, std::pair<Series*, int>> lastOf; // By label: its series and latest phase.
    for (std::size_t i = 0; i < cues.rows(); ++i) {
        if (!column.exists(i) ||
            (only &&
             (stimuli[i] < 0 ||
              std::ranges::count(only->events,
                                 layer.protocol->stimuli[static_cast<std::size_t>(stimuli[i])].id,
                                 &Event::stimulus) == 0)))
            continue;
        const int phase = static_cast<int>(phases[i]);
        auto& [series, lastPhase] = lastOf[static_cast<int>(labels[i])];
        if (!series && stimuli[i] >= 0) {
            const Stimulus& cue = layer.protocol->stimuli[static_cast<std::size_t>(stimuli[i])];
            series = &set.get({keyOf(cue.id), fullName(cue)}, pattern);
        } else if (!series) {
            const QString& name = layer.results->labels[static_cast<int>(labels[i])];
            series = &set.get({name, name}, pattern);
        }
        column.append(*series, axis.xOf(layer, phase, positions[i]), i,
                      phase > std::exchange(lastPhase, phase) + 1);
    }
}

} // namespace

void Measured::append(Series& series, double x, std::size_t row, bool afterBreak) const {
    const auto add = [&](double y, double error) {
        // Mean positions of rare presentations need not rise, and a line's x must.
        series.x.push_back(series.x.empty() ? x : std::max(x, series.x.back()));
        series.y.push_back(y);
        if (!m_errors.empty())
            series.error.push_back(error);
    };
    if (afterBreak && !series.x.empty())
        add(missing, missing);
    add(m_values[row], m_errors.empty() ? missing : m_errors[row]);
}

std::vector<std::pair<Measured, Trait>> columnsOf(const Layer& layer,
                                                  const std::vector<NamedMeasure>& measures) {
    std::vector<std::pair<Measured, Trait>> columns;
    for (const NamedMeasure& measure : measures)
        for (const auto& [column, member] : layer.membersOf(&GroupResults::trials, measure.key))
            columns.emplace_back(
                Measured(layer.results->trials, column),
                Trait{measure.key, measures.size() > 1 ? measure.label : QString()} + member);
    return columns;
}

std::vector<NamedMeasure> ChartSource::chosenMeasures() const {
    std::vector<NamedMeasure> chosen = trialMeasures(project.models);
    std::erase_if(chosen,
                  [&](const NamedMeasure& each) { return !chart.measures.contains(each.key); });
    return chosen;
}

void fitValues(Plot& plot, const std::vector<NamedMeasure>& measures) {
    const auto all = [&](QStringView part) {
        return std::ranges::all_of(
            measures, [&](const NamedMeasure& each) { return each.key.contains(part); });
    };
    plot.y.title = measures.size() == 1 ? measures[0].label
                   : all(u"error")      ? Tr::tr("Error")
                                        : Tr::tr("Value");
    fitToSeries(plot);
}

void buildLearningCurves(const ChartSource& source, Plot& plot) {
    const SessionAxis axis(source);
    const std::vector<NamedMeasure> measures = source.chosenMeasures();
    const bool byType = !isOfSubject(measures);
    std::set<TrialTypeId> types;
    if (measures.size() == 1 && !byType)
        plot.title = measures[0].label;
    SeriesSet set;
    for (const Layer& layer : source.layers) {
        const TrialRows rows = layer.rows();
        // Recorded subjects start with different types, which must keep their colours.
        std::vector<std::size_t> order(rows.size());
        std::iota(order.begin(), order.end(), 0);
        if (byType && axis.mixed() && layer.protocol->groups[layer.groupIndex].isRecorded())
            std::ranges::stable_sort(
                order, {},
                [labels = layer.results->trials["label"]](std::size_t i) { return labels[i]; });
        for (const auto& [column, measure] : columnsOf(layer, measures)) {
            std::map<std::pair<int, std::optional<bool>>, Series*> seriesOf;
            std::map<const Series*, TrialRow> previous;
            for (const std::size_t i : order) {
                TrialRow row = rows[i];
                if (!column.exists(i) || !source.shows(layer, row))
                    continue;
                if (byType)
                    types.insert(layer.protocol->trialTypes[row.trialType].id);
                row.label = byType ? row.label : 0;
                Series*& series = seriesOf[{row.label, row.delivered}];
                if (!series)
                    series = &set.get(
                        layer.group +
                            (byType && axis.mixed() ? ChartSource::traitOf(layer, row) : Trait()) +
                            ChartSource::deliveryOf(row) + measure,
                        layer.model);
                const bool begun = previous.contains(series);
                const TrialRow before = std::exchange(previous[series], row);
                if (begun && before.label == row.label && before.phase == row.phase &&
                    axis.placeOf(before) == axis.placeOf(row))
                    continue; // All of a pool's rows hold its mean.
                column.append(*series, axis.xOf(layer, row.phase, axis.placeOf(row)), i,
                              before.label != row.label || row.phase > before.phase + 1);
            }
        }
    }
    set.addTo(plot);
    axis.applyTo(plot);
    fitValues(plot, measures);
    if (measures.size() == 1 && measures[0].key == u"cause") { // Causes are numbered from 1.
        plot.y.whole = true;
        plot.y.low = 0.5;
    }
    for (const TrialTypeId type : types)
        plot.about << keyOf(type);
}

void buildCueStrengths(const ChartSource& source, Plot& plot) {
    const SessionAxis axis(source);
    NamedMeasure measure = source.output().value_or(NamedMeasure{"after", Tr::tr("Strength")});
    plot.title = source.output() ? measure.label : plot.title;
    if (measure.key == u"compounds")
        measure = {"after", Tr::tr("Strength")};
    SeriesSet set;
    for (const Layer& layer : source.layers)
        for (const Layer::Member& member : layer.membersOf(&GroupResults::cues, measure.key))
            addCueSeries(set, axis, layer, member,
                         find(layer.protocol->trialTypes, source.chart.trialType));
    set.addTo(plot);
    axis.applyTo(plot);
    fitValues(plot, {measure});
}

void fitToSeries(Plot& plot) {
    Extent values = valueExtent(plot.series, false);
    values.include(0);
    fitAxis(plot.y, values, 0.05);
}

} // namespace cuebook
