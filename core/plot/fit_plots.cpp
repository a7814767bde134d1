// Charts of a fit's own results: its estimates, and how its models compare.

#include "core/analysis/comparison.h"
#include "core/analysis/fit.h"
#include "core/analysis/statistics.h"
#include "core/plot/chart_source.h"
#include "core/plot/data_scene.h"

namespace cuebook {

namespace {

/// One mean with its interval for each category, beside its subjects.
class MeansBesideSubjects {
public:
    explicit MeansBesideSubjects(Plot& plot) : m_plot(plot), m_series(m_set.get({}, {dataKey})) {}

    void add(const Trait& category, double mean, Extent interval,
             const std::vector<SubjectPoint>& subjects) {
        for (SubjectPoint each : subjects) {
            each.mark = static_cast<int>(m_series.x.size());
            m_series.subjects.push_back(each);
        }
        m_series.x.push_back(static_cast<double>(m_plot.x.categories.size()) +
                             (subjects.empty() ? 0 : 0.2));
        m_series.y.push_back(mean);
        m_series.intervals.push_back(interval);
        m_plot.x.categories << category.label;
        m_plot.categoryKeys << category.key;
    }

    void finish() {
        m_plot.context = m_series.subjects.empty() ? Tr::tr("With 95% intervals")
                                                   : Tr::tr("Subjects, mean and 95% interval");
        if (m_series.x.empty())
            return;
        m_set.addTo(m_plot);
        m_plot.x.low = -0.55;
        m_plot.x.high = static_cast<double>(m_plot.x.categories.size()) - 0.45;
        fitToSeries(m_plot);
    }

private:
    Plot& m_plot;
    SeriesSet m_set;
    Series& m_series;
};

} // namespace

const Analysis& requireFit(const Project& project, const Chart& chart) {
    const Analysis* fit = fitOf(project, chart);
    if (!fit)
        throw InputError(chart.fit ? Tr::tr("This chart's fit was deleted.")
                                   : Tr::tr("There is no fit yet. Make one on the Analysis tab."));
    if (fit->fits.empty())
        throw InputError(fill(Tr::tr("This chart shows once “%1” has run."), fit->name));
    requireCurrentData(project, *fit);
    return *fit;
}

QString nameOfFitted(const Project& project, const Analysis& fit, ModelId id) {
    if (const Model* model = find(project.models, id))
        return modelName(project, *model);
    const Model* model = find(fit.models, id);
    return model ? modelName({.models = fit.models}, *model) : Tr::tr("A deleted model");
}

std::vector<NamedMeasure> estimatesIn(const Project& project, const Analysis& fit) {
    std::vector<NamedMeasure> all;
    for (const ModelFit& each : fit.fits)
        for (const Estimate& estimate : each.estimates)
            if (const QString key = estimateName(estimate, project.protocol);
                std::ranges::count(all, key, &NamedMeasure::key) == 0)
                all.push_back({key, estimateLabel(project, each.model, estimate)});
    return all;
}

void buildEstimates(const Project& project, const ResultSet&, const Chart& chart, Plot& plot) {
    const Analysis& fit = requireFit(project, chart);
    const std::vector<NamedMeasure> all = estimatesIn(project, fit);
    if (all.empty())
        throw InputError(fit.fits[0].failure);
    const auto named = std::ranges::find(all, chart.output, &NamedMeasure::key);
    const NamedMeasure& shown = named == all.end() ? all[0] : *named;
    const auto isShown = [&](const Estimate& each) {
        return estimateName(each, project.protocol) == shown.key;
    };
    std::vector<GroupId> groups = groupsFitted(fit);
    groups.resize(std::max<std::size_t>(groups.size(), 1));
    const std::vector<Standing> standings = compareModels(fit.fits).standings;
    MeansBesideSubjects means(plot);
    for (const Standing& standing : standings) {
        for (const GroupId group : groups) {
            const std::vector<Estimate> common = commonEstimates(fit, standing.model, group);
            const auto estimate = std::ranges::find_if(common, isShown);
            if (estimate == common.end() || (chart.model && chart.model != standing.model))
                continue;
            std::vector<SubjectPoint> subjects;
            for (const ModelFit& each : fit.fits)
                if (const auto own = std::ranges::find_if(each.estimates, isShown);
                    each.subject && each.model == standing.model &&
                    (!group || each.group == group) && own != each.estimates.end())
                    subjects.push_back({0, *each.subject, own->value});
            Trait category{keyOf(standing.model), nameOfFitted(project, fit, standing.model)};
            if (const std::optional<int> index = indexOf(project.protocol.groups, group))
                category = category + Trait{keyOf(group), project.protocol.groupTitle(*index)};
            if (estimate->flag != Estimate::Flag::None)
                category.label = fill(Tr::tr("%1 (%2)"), category.label, flagText(*estimate));
            means.add(category, estimate->value,
                      estimate->low && estimate->high ? Extent{*estimate->low, *estimate->high}
                                                      : Extent{missing, missing},
                      subjects);
        }
    }
    plot.y.title = shown.label;
    means.finish();
    if (!plot.hasAxes())
        plot.message = Tr::tr("This model has no such estimate.");
}

void buildComparison(const Project& project, const ResultSet&, const Chart& chart, Plot& plot) {
    const Analysis& fit = requireFit(project, chart);
    const Comparison comparison = compareModels(fit.fits);
    const auto reference = std::ranges::find(
        comparison.standings, chart.model ? chart.model : comparison.preferred, &Standing::model);
    if (comparison.standings.size() < 2 || reference == comparison.standings.end())
        throw InputError(
            fill(Tr::tr("A comparison takes two fitted models and %1 subjects."), leastSubjects));
    MeansBesideSubjects means(plot);
    for (const Standing& rival : comparison.standings) {
        if (&rival == &*reference || rival.scores.empty() ||
            rival.scores.size() != reference->scores.size())
            continue;
        std::vector<SubjectPoint> subjects;
        for (std::size_t i = 0; i < rival.scores.size(); ++i)
            subjects.push_back({0,
                                comparison.overSubjects ? rival.scores[i].subject : asText(i + 1),
                                reference->scores[i].nll - rival.scores[i].nll});
        const Tally gain = differences(*reference, rival);
        const double margin = marginOf(gain).value_or(missing);
        means.add({keyOf(rival.model),
                   fill(Tr::tr("%1\nbetter in %2 of %3"), nameOfFitted(project, fit, rival.model),
                        std::ranges::count_if(
                            subjects, [](const SubjectPoint& each) { return each.value > 0; }),
                        subjects.size())},
                  gain.mean, {gain.mean - margin, gain.mean + margin}, subjects);
    }
    plot.y.title = fill(Tr::tr("Held-out log likelihood, less that of %1"),
                        nameOfFitted(project, fit, reference->model));
    means.finish();
    plot.annotations.push_back({Annotation::Kind::HorizontalLine});
    if (!comparison.overSubjects)
        plot.context = Tr::tr("Stretches of trials, mean and 95% interval");
}

} // namespace cuebook
