#include "core/export/methods.h"

#include "core/analysis/fitted_values.h"
#include "core/export/fit_methods.h"
#include "core/export/model_reference.h"
#include "core/export/protocol_methods.h"
#include "core/learning/model/outputs.h"
#include "core/plot/chart_kinds.h"
#include "core/plot/data_scene.h"
#include "core/project/kept_runs.h"
#include "core/protocol/design/prose.h"
#include "core/simulation/maze_run.h"

namespace cuebook {
namespace {

std::vector<const Model*> modelsIn(const Project& project, const Figure& figure) {
    std::vector<const Model*> models;
    for (const Model* model : everyModel(project))
        if (describeRule(model->rule) &&
            std::ranges::any_of(figure.panels, [&](const Panel& panel) {
                const Chart& chart = panel.chart;
                const bool ofProtocol = infoOf(chart).needsRuns() || chart.isOfFit() ||
                                        infoOf(chart).source == ChartKindInfo::Source::Parameters;
                return (chart.shows(*model) ||
                        (chart.kind == ChartKind::Comparison && model->enabled)) &&
                       (findRule(model->rule) ? ofProtocol && !(chart.kept && chart.keptOnly)
                                              : infoOf(chart).isOfMaze());
            }))
            models.push_back(model);
    return models;
}

std::vector<Source> sourcesIn(const Project& project, const Figure& figure) {
    std::map<QString, Source> byAuthors;
    for (const Model* model : modelsIn(project, figure)) {
        const Source& source = describeRule(model->rule)->source;
        byAuthors[source.authors + QString::number(source.year)] = source;
    }
    std::vector<Source> sources;
    sources.reserve(byAuthors.size());
    for (const auto& [authors, source] : byAuthors)
        sources.push_back(source);
    return sources;
}

/// The fits that the figure shows, or whose values its models have.
std::vector<const Analysis*> fitsIn(const Project& project, const Figure& figure) {
    const std::vector<const Model*> models = modelsIn(project, figure);
    std::vector<const Analysis*> fits;
    for (const Analysis& analysis : project.analyses)
        if (!analysis.fits.empty() && (std::ranges::any_of(figure.panels,
                                                           [&](const Panel& each) {
                                                               return each.chart.isOfFit() &&
                                                                      fitOf(project, each.chart) ==
                                                                          &analysis;
                                                           }) ||
                                       std::ranges::any_of(models, [&](const Model* model) {
                                           return isApplied(analysis, *model, project.protocol);
                                       })))
            fits.push_back(&analysis);
    return fits;
}

/// `whole`: with the values that are the defaults too.
QString modelText(const Project& project, const Model& model,
                  const std::vector<const Analysis*>& fits, bool whole) {
    const RuleInfo& rule = *describeRule(model.rule);
    const Rule* learning = findRule(model.rule);
    QStringList values;
    for (const Parameter& parameter : rule.parameters) {
        if (!model.uses(parameter) ||
            (parameter.section == Parameter::Section::Dopamine && learning &&
             !learning->isRealTime() && !hasDopamineReadout(model)))
            continue;
        if (std::ranges::any_of(fits, [&](const Analysis* each) {
                return std::ranges::any_of(each->free,
                                           std::bind_front(&FreeParameter::sameTarget,
                                                           FreeParameter{model.id, parameter.key}));
            })) {
            values << fill(Tr::tr("%1 as fitted"), midSentence(parameter.label));
            continue;
        }
        QStringList exceptions;
        for (const Override& each : model.overrides)
            if (each.key == parameter.key)
                exceptions << fill(Tr::tr("%1 for %2", "a value, and what it applies to"),
                                   parameter.valueText(each.value),
                                   describeTarget(each, project.protocol));
        const ParameterValue& value = model.values.at(parameter.key);
        if (!whole && exceptions.isEmpty() &&
            value == defaultValue(model, parameter, project.protocol.dt))
            continue;
        values << fill("%1 = %2", midSentence(parameter.label), parameter.valueText(value));
        if (constexpr int mostExceptions = 4; !whole && exceptions.size() > mostExceptions)
            exceptions = QStringList{fill(Tr::tr("with %1 exceptions"), exceptions.size())};
        if (!exceptions.isEmpty())
            values.back() = fill(Tr::tr("%1 (%2)"), values.back(), exceptions.join(u"; "));
    }
    const QString name = modelName(project, model);
    const QString source = name.contains(rule.name)
                               ? rule.source.brief()
                               : fill("%1; %2", rule.name, rule.source.brief());
    if (values.isEmpty())
        return fill(Tr::tr("The model %1 (%2) had its default values."), name, source);
    return fill(whole ? Tr::tr("The model %1 (%2) had %3.")
                      : Tr::tr("The model %1 (%2) had its default values, except for %3."),
                name, source, listed(values));
}

/// `fitsOf(model)` gives the fits whose values the model has.
Passage modelsPassage(const Project& project, const std::vector<const Model*>& models,
                      auto fitsOf) {
    std::array<QStringList, 3> forms;
    for (const Model* model : models) {
        forms[0] << modelText(project, *model, fitsOf(*model), true);
        forms[1] << modelText(project, *model, fitsOf(*model), false);
        forms[2] << modelName(project, *model);
    }
    if (models.empty())
        return {};
    return {forms[0].join(u' '), forms[1].join(u' '),
            fill(Tr::tr("The models were %1."), listed(forms[2])),
            fill(Tr::tr("There were %1 models."), models.size())};
}

/// What the marks of the panels stand for, with each statement made once.
Passage marksPassage(const Project& project, const Figure& figure) {
    const std::map<TrialSummary, QString> summaries{
        {TrialSummary::Mean,
         Tr::tr("%1 shows, for each subject, the mean of each type's trials in the phase.")},
        {TrialSummary::First, Tr::tr("%1 shows the first trial of each type in the phase.")},
        {TrialSummary::Last, Tr::tr("%1 shows the last trial of each type in the phase.")}};
    QStringList ofPanels;
    QStringList general;
    for (int i = 0; i < std::ssize(figure.panels); ++i) {
        const Chart& chart = figure.panels[i].chart;
        const ChartKindInfo& info = infoOf(chart);
        const QString letter = panelLetter(figure, i);
        const QString panel = letter.isEmpty() ? fill(Tr::tr("The chart “%1”"), info.name)
                                               : fill(Tr::tr("Panel %1"), letter);
        if (info.has(ChartKindInfo::Summary))
            ofPanels << fill(summaries.at(summaryOf(chart)), panel);
        if (info.has(ChartKindInfo::TrialsShown) && chart.trials == TrialChoice::Mean)
            ofPanels << fill(Tr::tr("%1 shows, for each subject, the mean of %2."), panel,
                             spanName(chart.span));
        if (info.source == ChartKindInfo::Source::Fit)
            general << Tr::tr("For estimates and model comparisons, grey points are subjects and "
                              "bars are 95% intervals.");
        const bool withData = info.data == ChartKindInfo::Data::Shown ||
                              (info.data == ChartKindInfo::Data::Overlaid && chart.data);
        if (const DataSet* data = withData ? dataOf(project, chart) : nullptr)
            general << (data->subjects.size() > 1 && chart.dataSubject.isEmpty()
                            ? Tr::tr(
                                  "Data are means over subjects of each subject's mean, and their "
                                  "bands and error bars are one standard error over subjects.")
                            : Tr::tr("Where data are of one subject, their bands and error bars "
                                     "are one standard error of its values."));
    }
    general.removeDuplicates();
    return {(general + ofPanels).join(u' '), general.join(u' ')};
}

Passage mazePassage(const Maze& maze) {
    const QString run =
        fill(Tr::tr("For each model, %1 agents ran %2 episodes of at most %3 steps in Cuebook %4, "
                    "with random seed %5; bands are one standard error. Each step gave %6 and the "
                    "goal a further %7."),
             maze.agents, maze.episodes, maze.mostSteps, QStringLiteral(CUEBOOK_VERSION), maze.seed,
             maze.stepReward, maze.goalReward);
    return {run + u' ' +
                fill(Tr::tr("The maze, row by row, was: %1."),
                     mazeText(maze).trimmed().replace(u'\n', QStringLiteral(" / "))),
            run};
}

Passage keptRunsPassage(const Project& project, const Figure& figure) {
    QStringList whole;
    QStringList brief;
    for (const KeptRun& kept : project.keptRuns) {
        if (std::ranges::none_of(figure.panels,
                                 [&](const Panel& each) { return each.chart.kept == kept.id; }))
            continue;
        const Project then = asProject(*kept.frozen);
        QStringList sentences;
        for (const Passage& passage : protocolPassages(then.protocol, kept.frozen->version, true))
            sentences << passage.value(0);
        QStringList models;
        for (const Model& model : then.models)
            if (describeRule(model.rule))
                models << modelText(then, model, {}, false);
        sentences.removeAll(QString());
        const bool sameDesign =
            RunInputs(then.protocol, {}, {}).protocol.groups == project.protocol.groups &&
            then.protocol.trialTypes == project.protocol.trialTypes;
        whole << fill(Tr::tr("%1: %2"), kept.name, (sentences + models).join(u' '));
        brief << fill(Tr::tr("%1: %2"), kept.name,
                      (sameDesign ? models : QStringList{Tr::tr("The design differed.")} + models)
                          .join(u' '));
    }
    if (whole.isEmpty())
        return {};
    return {whole.join(u' '), brief.join(u' '),
            Tr::tr("Some panels show earlier runs, with settings of their own.")};
}

qsizetype wordsIn(const QString& text) {
    return text.simplified().count(u' ') + 1;
}

/// Shortens whichever passage is longest, until the paragraph is short enough.
QString paragraphOf(std::vector<Passage> passages) {
    constexpr int mostWords = 399;
    for (QString closing;; closing = Tr::tr("The project file has every detail.")) {
        QStringList sentences;
        for (const Passage& passage : passages)
            sentences << passage.value(0);
        (sentences << closing).removeAll(QString());
        Passage& longest = *std::ranges::max_element(passages, {}, [](const Passage& each) {
            return each.size() > 1 ? wordsIn(each[0]) : 0;
        });
        if (wordsIn(sentences.join(u' ')) <= mostWords || longest.size() < 2)
            return sentences.join(u' ');
        longest.removeFirst();
    }
}

} // namespace

QString methodsText(const Project& present, const Figure& figure, const ResultSet& results) {
    const InLanguage own(figure.style.language);
    const auto any = [&](auto test) {
        return std::ranges::any_of(figure.panels, test, &Panel::chart);
    };
    const auto isOfMaze = [](const Chart& chart) { return infoOf(chart).isOfMaze(); };
    const bool live = any([](const Chart& chart) { return needsRuns(chart) && !chart.keptOnly; });
    const std::vector<const Analysis*> fits = fitsIn(present, figure);
    Project project = present;
    if (!live && fits.size() == 1 && !fits[0]->models.empty())
        project.models = fits[0]->models;

    std::vector<Passage> passages;
    if (!any(isOfMaze) || any(std::not_fn(isOfMaze)))
        passages = protocolPassages(project.protocol, QStringLiteral(CUEBOOK_VERSION),
                                    figure.panels.empty() || any(needsRuns));
    if (project.maze && any(isOfMaze))
        passages.push_back(mazePassage(*project.maze));
    const std::vector<const Model*> models = modelsIn(project, figure);
    passages.push_back(modelsPassage(project, models, [&](const Model& model) {
        // A chart of predictions beside a fit that was not applied has the model's own values.
        std::vector<const Analysis*> shown = fits;
        std::erase_if(shown, [&](const Analysis* each) {
            return live && !isApplied(*each, model, project.protocol);
        });
        return shown;
    }));
    for (const Model* model : models)
        if (const SharedResults run = results.find(model->id, {}))
            passages.push_back({cutShortText(modelName(project, *model), *run)});
    Passage fitted;
    for (const Analysis* fit : fits) {
        const Passage forms = fitPassage(project, *fit);
        fitted.resize(forms.size());
        std::ranges::transform(
            fitted, forms, fitted.begin(),
            [](const QString& a, const QString& b) { return QString(a + u' ' + b).trimmed(); });
    }
    passages.push_back(
        fits.size() > 1
            ? fitted << fill(Tr::tr("There were %1 fits, by maximum likelihood."), fits.size())
            : fitted);
    passages.push_back(keptRunsPassage(project, figure));
    passages.push_back(marksPassage(project, figure));
    QString text = paragraphOf(passages) + u'\n';
    for (const Source& source : sourcesIn(project, figure))
        text += u'\n' + referenceText(source) + u'\n';
    return text;
}

QString methodsBibtex(const Project& project, const Figure& figure) {
    QStringList entries;
    for (const Source& source : sourcesIn(project, figure)) {
        constexpr std::array<std::pair<const char*, const char*>, 4> forms{
            {{"article", "journal"},
             {"incollection", "booktitle"},
             {"book", "publisher"},
             {"misc", "howpublished"}}};
        const auto [type, container] = forms.at(static_cast<std::size_t>(source.form));
        const std::vector<std::pair<const char*, QString>> fields{
            {"author", source.authors},
            {"title", u'{' + source.title + u'}'},
            {container, source.publishedIn},
            {"volume", source.volume},
            {"pages", QString(source.pages).replace(u'–', QStringLiteral("--"))},
            {"year", QString::number(source.year)}};
        QString entry = fill("@%1{%2", QString(type), source.key);
        for (const auto& [name, value] : fields)
            if (!value.isEmpty())
                entry += fill(",\n  %1 = {%2}", QString(name), value);
        entries << entry + QStringLiteral("\n}\n");
    }
    return entries.join(u'\n');
}

} // namespace cuebook
