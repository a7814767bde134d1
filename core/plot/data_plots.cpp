// Charts with marks at the points of a data set: what was observed, what a model gives there, and
// the difference.

#include "core/plot/data_plots.h"

#include "core/plot/chart_source.h"
#include "core/plot/data_marks.h"

#include <deque>

namespace cuebook {
namespace {

/// One chart of data, and the models that are set beside them.
class DataChart {
public:
    DataChart(const Project& project, const Chart& chart)
        : m_chart(chart), m_data(requireData(project, chart)), m_scene(sceneOf(project, m_data)),
          m_trials(*m_scene, chart),
          m_yTitle(m_data.label.isEmpty()   ? Tr::tr("Observed")
                   : m_data.label.isLower() ? m_data.label.left(1).toUpper() + m_data.label.mid(1)
                                            : m_data.label) {}

    const DataSet& data() const { return m_data; }

    /// `expected` must outlive this.
    void addModel(const Trait& model, std::span<const double> expected) {
        if (m_chart.kind == ChartKind::Residuals) {
            std::vector<double>& residuals = m_residuals.emplace_back(expected.size());
            std::ranges::transform(m_scene->observed, expected, residuals.begin(), std::minus());
            expected = residuals;
        }
        m_models.push_back({model, expected});
    }

    /// Models that have no scale are in units of their own, and so stand without the data.
    void leaveDataUnits(const QString& title) {
        m_yTitle = title;
        m_inDataUnits = false;
    }

    DataMarks marks() {
        const DataView view = viewOf(m_chart, *m_scene);
        DataMarks marks = marksOf(*m_scene, m_chart, m_trials, sources());
        marks.title = title();
        marks.context = context();
        marks.yTitle = yTitle();
        if (m_scene->overTime && view != DataView::OverTime) {
            const Stimulus* event = find(m_scene->protocol.stimuli, m_chart.alignOn);
            const QString window = secondsText(toMicros(m_chart.window)).replace(u' ', u'\u00A0');
            marks.yTitle =
                fill("%1,\n%2", marks.yTitle,
                     event ? fill(Tr::tr("mean of %1 from %2"), window, shortName(*event))
                           : fill(Tr::tr("mean of %1"), window));
        }
        for (const DataValues& model : m_models)
            marks.about << model.source.key;
        return marks;
    }

    void draw(Plot& plot) {
        if (viewOf(m_chart, *m_scene) == DataView::HeatMap) {
            m_models.resize(std::min<std::size_t>(m_models.size(), 1));
            plot.title = title();
            plot.context = context();
            plot.y.title = yTitle();
            drawDataMap(*m_scene, m_chart, m_trials,
                        m_models.empty() ? m_scene->observed : m_models[0].values, plot);
        } else {
            drawMarks(marks(), plot);
        }
        if (const QStringList unmatched = m_scene->setup.matching().unmatched();
            !unmatched.isEmpty())
            plot.message = unmatched[0];
        else if (!plot.hasAxes())
            plot.message = Tr::tr("The data have no values for these trials.");
    }

private:
    static const DataSet& requireData(const Project& project, const Chart& chart) {
        const DataSet* data = dataOf(project, chart);
        if (!data)
            throw InputError(Tr::tr("There are no data yet. Import some to see them here."));
        return *data;
    }

    std::vector<DataValues> sources() const {
        const DataView view = viewOf(m_chart, *m_scene);
        if (m_chart.kind ==
            ChartKind::Observed) // With no model to be taken for, a trace is a line.
            return {{{view == DataView::OverTime ? QString() : dataKey}, m_scene->observed}};
        std::vector<DataValues> all = m_models;
        if (m_chart.kind == ChartKind::Residuals || !m_chart.withData || !m_inDataUnits)
            return all;
        for (DataValues& model : all)
            model.withErrors = false;
        if (all.size() == 1 && view != DataView::Bars)
            all[0].source.label = Tr::tr("Model");
        all.insert(view == DataView::Bars ? all.begin() : all.end(),
                   {{dataKey, Tr::tr("Data")}, m_scene->observed});
        return all;
    }

    QString title() const {
        return m_chart.kind == ChartKind::Observed                   ? m_data.name
               : m_chart.kind == ChartKind::Predicted && m_chart.fit ? Tr::tr("Fitted models")
                                                                     : infoOf(m_chart).name;
    }

    QString yTitle() const {
        return m_chart.kind == ChartKind::Residuals ? Tr::tr("Observed − model") : m_yTitle;
    }

    QString context() const {
        QStringList parts = m_trials.description();
        if (m_models.size() == 1)
            parts.prepend(m_models[0].source.label);
        else if (m_models.empty() && !parts.isEmpty())
            parts.prepend(Tr::tr("Data"));
        return parts.join(u", ");
    }

    const Chart& m_chart;
    const DataSet& m_data;
    std::shared_ptr<const DataScene> m_scene;
    DataTrials m_trials;
    QString m_yTitle;
    bool m_inDataUnits = true;
    std::vector<DataValues> m_models;
    std::deque<std::vector<double>> m_residuals;
};

/// Calls `use(DataChart&)` for a chart that needs no run.
auto withDataChart(const Project& project, const Chart& chart, auto use) {
    const Analysis* fit = chart.isOfFit() ? &requireFit(project, chart) : nullptr;
    const auto expected = fit ? expectedBy(project, *fit) : nullptr;
    DataChart shown(project, chart);
    for (std::size_t i = 0; fit && i < fit->models.size(); ++i)
        if (const ModelId id = fit->models[i].id; !chart.model || chart.model == id)
            shown.addModel({keyOf(id), nameOfFitted(project, *fit, id)}, (*expected)[i]);
    if (fit && chart.model && !find(fit->models, chart.model))
        throw InputError(Tr::tr("This model was not in the fit."));
    return use(shown);
}

} // namespace

void buildDataPlot(const Project& project, const Chart& chart, Plot& plot) {
    withDataChart(project, chart, [&](DataChart& shown) { shown.draw(plot); });
}

DataMarks marksOfData(const Project& project, const Chart& chart) {
    return withDataChart(project, chart, [](DataChart& shown) { return shown.marks(); });
}

void buildModelsAtData(const ChartSource& source, Plot& plot) {
    DataChart shown(source.project, source.chart);
    const DataSet& data = shown.data();
    const Matching matching(data, *source.layers[0].owner);
    std::deque<std::vector<double>> values;
    for (const Results* last = nullptr; const Layer& layer : source.layers) {
        if (layer.protocol != &source.protocol() ||
            std::exchange(last, layer.owner.get()) == layer.owner.get())
            continue;
        const ModelId id = layer.owner->inputs.model.id;
        const std::vector<double> predictions = matching.predictions(*layer.owner);
        const DataScale scale = data.scaleFor(id);
        std::vector<double>& expected = values.emplace_back();
        for (const int point : matching.pointOfEach())
            expected.push_back(point < 0 ? missing : scale.expected(predictions[point]));
        const Model* model = find(source.project.models, id);
        shown.addModel({keyOf(id), model ? modelName(source.project, *model) : layer.model.label},
                       expected);
        for (const NamedMeasure& each : measuresFor(data.timed, source.project.models))
            if (each.key == data.measure && !data.hasScaleFor(id))
                shown.leaveDataUnits(each.label);
    }
    shown.draw(plot);
}

} // namespace cuebook
