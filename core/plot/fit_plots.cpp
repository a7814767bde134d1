#include "core/plot/fit_plots.h"

#include "core/analysis/fitted_values.h"
#include "core/analysis/model_curve.h"
#include "core/plot/data_marks.h"
#include "core/project/digest.h"

namespace cuebook {

namespace {

/// Stored marks have English titles, and the names that the models had then.
DataMarks inPresentWords(DataMarks marks, const Project& project) {
    for (QString* title : {&marks.title, &marks.xTitle, &marks.yTitle})
        *title = Tr::tr(qUtf8Printable(*title));
    for (DataMarks::Line& line : marks.lines)
        for (const Model& model : project.models)
            if (line.patternKey == fill("model %1", model.id.value))
                line.patternLabel = modelName(project, model);
    return marks;
}

} // namespace

std::vector<DataMarks> marksOfFit(const Project& project, const Analysis& analysis,
                                  const QString& subject) {
    const std::vector<const Model*> models = modelsToFit(project);
    const DataSet* data = find(project.data, analysis.data);
    if (!data)
        throw InputError(Tr::tr("Choose the data to fit."));
    const Protocol& protocol = project.protocol;
    const FitSetup setup(protocol, *data);
    std::vector<double> observed(data->observations.all->size(), missing);
    for (const FitSetup::Subject& each : setup.subjects())
        if (subject.isEmpty() || each.label == subject)
            for (const std::size_t i : each.observations)
                observed[i] = (*data->observations.all)[i].value;
    std::map<int, Trait> groups;
    for (int index = 0; const Part& part : setup.trials().parts())
        groups[index++] = protocol.groups.size() > 1
                              ? Trait{fill("group %1", protocol.groups[part.group].id.value),
                                      protocol.groupTitle(part.group)}
                              : Trait();
    DataMarker fitted(*data, setup.matching(), protocol, groups);
    DataMarker residuals = fitted;
    for (const Model* model : models) {
        std::vector<double> expected = fittedValues(project, analysis, *model, setup);
        std::vector<double> errors(expected.size());
        for (std::size_t i = 0; i < expected.size(); ++i) {
            errors[i] = observed[i] - expected[i];
            expected[i] = std::isnan(errors[i]) ? missing : expected[i];
        }
        const Trait trait{fill("model %1", model->id.value), modelName(project, *model)};
        fitted.add(trait, expected, false);
        residuals.add(trait, errors, true);
    }
    fitted.add({"data", data->name}, observed, true);
    std::vector<DataMarks> both{fitted.marks(), residuals.marks()};
    both[0].title = Tr::tr("Fitted models");
    both[0].yTitle = observedTitle(*data);
    both[1].title = Tr::tr("Residuals");
    both[1].yTitle = Tr::tr("Observed − model");
    both[0].context = both[1].context =
        subject.isEmpty() ? QString() : fill(Tr::tr("subject %1"), subject);
    return both;
}

void buildFitPlot(const Project& project, const Chart& chart, Plot& plot) {
    const Analysis* analysis = find(project.analyses, chart.fit);
    const std::size_t which = chart.kind == ChartKind::Predicted ? 0 : 1;
    try {
        if (!analysis)
            plot.message = Tr::tr("This chart's fit was deleted.");
        else if (chart.fitSubject.isEmpty() && which < analysis->charts.size())
            drawMarks(inPresentWords(analysis->charts[which], project), plot);
        else if (analysis->digest != digestOf(project, *analysis))
            plot.message = Tr::tr("Run the fit again to see this chart.");
        else
            drawMarks(marksOfFit(project, *analysis, chart.fitSubject)[which], plot);
    } catch (const InputError& error) {
        plot.message = error.message();
    }
}

} // namespace cuebook
