// The Test chart: a bar for each type of trial in one phase.

#include "core/plot/chart_source.h"
#include "core/plot/subject_values.h"

namespace cuebook {
namespace {

/// One type's last row in one layer, which in a summary stands for all its trials.
struct TestRow {
    const Layer* layer = nullptr;
    TrialRow keys;
    std::size_t row = 0;
};

std::vector<TestRow> testRows(const ChartSource& source) {
    const PhaseId testPhase = source.testPhase();
    std::vector<TestRow> found;
    for (const Layer& layer : source.layers) {
        const TrialRows rows = layer.rows();
        const std::optional<int> phase = indexOf(layer.protocol->phases, testPhase);
        std::map<std::pair<int, bool>, std::size_t> last;
        for (std::size_t i = 0; i < rows.size(); ++i)
            if (rows[i].phase == phase)
                last[{rows[i].label, !rows[i].delivered.value_or(true)}] = i;
        for (const auto& [key, row] : last)
            found.push_back({&layer, rows[row], row});
    }
    return found;
}

/// Takes the rows one by one: a group's mean each or, where subjects are apart, one subject's.
class TestBars {
public:
    TestBars(const ChartSource& source, const std::vector<TestRow>& rows, Plot& plot)
        : m_source(source), m_plot(plot), m_rows(rows),
          m_byGroup(!source.layers[0].group.key.isEmpty()) {
        for (const TestRow& each : rows)
            if (each.layer->protocol->trialTypes[each.keys.trialType].id == source.chart.less)
                m_references[{each.layer, each.keys.delivered}] = &each;
        m_mixed = std::ranges::adjacent_find(rows, [](const TestRow& a, const TestRow& b) {
                      return a.layer == b.layer && a.keys.label != b.keys.label;
                  }) != rows.end();
    }

    void addAll(const std::vector<NamedMeasure>& measures) {
        for (const TestRow& each : m_rows) {
            const auto reference = m_references.find({each.layer, each.keys.delivered});
            const TestRow* less = reference == m_references.end() ? nullptr : reference->second;
            if (m_source.shows(*each.layer, each.keys) &&
                (!m_source.chart.less || (less && less != &each)))
                for (const auto& [column, measure] : columnsOf(*each.layer, measures))
                    if (column.exists(each.row) && (!less || column.exists(less->row)))
                        add(each, less, column, measure);
        }
        for (const auto& [place, values] : m_apart)
            addMean(*place.first, place.second, values);
        m_set.addTo(m_plot, true);
    }

private:
    void add(const TestRow& each, const TestRow* less, const Measured& column,
             const Trait& measure) {
        const Layer& layer = *each.layer;
        Trait type = ChartSource::traitOf(layer, each.keys);
        m_plot.about << type.key;
        if (less)
            type = contrastOf(type, ChartSource::traitOf(layer, less->keys));
        const Trait& category = m_byGroup ? layer.group : type;
        if (!m_plot.x.categories.contains(category.label)) {
            m_plot.x.categories << category.label;
            m_plot.categoryKeys << category.colourKey();
        }
        const auto x = static_cast<double>(m_plot.x.categories.indexOf(category.label));
        Series& series = m_set.get((m_byGroup && m_mixed ? type : Trait()) +
                                       ChartSource::deliveryOf(each.keys) + measure,
                                   layer.model);
        if (layer.owner->inputs.recording.apart == Apart::None && !less)
            return column.append(series, x, each.row);
        const auto [subject, added] = m_subjects.try_emplace(layer.subject, m_names.size());
        if (added)
            m_names << layer.subject;
        m_apart[{&series, x}].add(subject->second,
                                  column[each.row] - (less ? column[less->row] : 0));
    }

    void addMean(Series& series, double x, const SubjectValues& values) const {
        for (const auto& [subject, own] : values.all())
            if (m_source.chart.withSubjects && values.all().size() > 1)
                series.subjects.push_back(
                    {static_cast<int>(series.x.size()), m_names[subject], own.mean});
        series.x.push_back(x);
        series.y.push_back(values.tally().mean);
        series.error.push_back(values.tally().standardError());
    }

    const ChartSource& m_source;
    Plot& m_plot;
    const std::vector<TestRow>& m_rows;
    bool m_byGroup;
    bool m_mixed = false; ///< Whether any group has several types here.
    SeriesSet m_set;
    std::map<std::pair<const Layer*, std::optional<bool>>, const TestRow*> m_references;
    std::map<std::pair<Series*, double>, SubjectValues> m_apart;
    std::map<QString, int> m_subjects;
    QStringList m_names;
};

} // namespace

Trait contrastOf(const Trait& type, const Trait& less) {
    const auto bare = [](const QString& label) {
        return label.endsWith(u'?') ? label.chopped(1) : label;
    };
    return {type.key + "/less", fill("%1 − %2", bare(type.label), bare(less.label)),
            type.colourKey()};
}

void buildTestBars(const ChartSource& source, Plot& plot) {
    const std::vector<NamedMeasure> measures = source.chosenMeasures();
    const std::vector<TestRow> rows = testRows(source);
    if (rows.empty())
        return;
    TestBars(source, rows, plot).addAll(measures);

    const Protocol& protocol = *rows[0].layer->protocol;
    QString shown = protocol.phaseTitle(rows[0].keys.phase);
    const Trait first = ChartSource::traitOf(*rows[0].layer, rows[0].keys);
    if (!source.layers[0].group.key.isEmpty() &&
        std::ranges::all_of(rows, [&](const TestRow& each) {
            return ChartSource::traitOf(*each.layer, each.keys).key == first.key;
        }))
        shown = fill(Tr::tr("%1, %2"), shown, first.label);
    const bool repeated =
        std::ranges::any_of(rows, [](const TestRow& each) { return each.keys.occurrence > 1; });
    plot.x.title =
        repeated ? fill(Tr::tr("%1 (%2)"), shown, summaryName(summaryOf(source.chart))) : shown;
    if ((source.chart.less || source.chart.withSubjects) &&
        protocol.mostSubjects() > mostSubjectsApart)
        plot.message =
            fill(Tr::tr("Subjects' points and the errors of contrasts are for up to %1 subjects."),
                 mostSubjectsApart);
    fitValues(plot, measures);
    standBarsTogether(plot);
}

void standBarsTogether(Plot& plot) {
    std::map<double, int> counts;
    int most = 1;
    for (const Series& series : plot.series)
        for (const double x : series.x)
            most = std::max(most, ++counts[x]);
    const double pitch = std::min(0.8 / most, 0.55);
    std::map<double, int> placed;
    for (Series& series : plot.series) {
        series.barWidth = pitch * 0.9;
        for (double& x : series.x)
            x += pitch * (placed[x]++ - (counts[x] - 1) / 2.0);
    }
    plot.x.low = -0.6;
    plot.x.high = static_cast<double>(plot.x.categories.size()) - 0.4;
    if (valueExtent(plot.series, false).low >= 0)
        plot.y.low = 0; // Bars stand on the axis.
}

} // namespace cuebook
