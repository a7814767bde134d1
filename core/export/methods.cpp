#include "core/export/methods.h"

#include "core/analysis/fitted_values.h"
#include "core/export/fit_methods.h"
#include "core/export/model_reference.h"
#include "core/learning/model/outputs.h"
#include "core/plot/chart_kinds.h"
#include "core/project/kept_runs.h"
#include "core/protocol/design/editing.h"
#include "core/protocol/design/prose.h"
#include "core/protocol/schedule/sessions.h"
#include "core/protocol/trial_timing.h"
#include "core/simulation/maze_run.h"

namespace cuebook {
namespace {

std::vector<const Model*> modelsIn(const Project& project, const Figure& figure) {
    std::vector<const Model*> models;
    for (const Model* model : everyModel(project))
        if (describeRule(model->rule) &&
            std::ranges::any_of(figure.panels, [&](const Panel& panel) {
                const Chart& chart = panel.chart;
                const bool ofProtocol = infoOf(chart).needsRuns() ||
                                        infoOf(chart).source == ChartKindInfo::Source::Parameters;
                return chart.shows(*model) &&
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

QString eventText(const TrialTiming& timing, const TimedEvent& timed) {
    QString text = timed.stimulus->symbol;
    if (timed.stimulus->kind == StimulusKind::Context) {
        text = fill(Tr::tr("%1 throughout"), text);
    } else {
        const QString onset = timeText(timed.timing->onset);
        if (timed.anchor < 0)
            text = fill(Tr::tr("%1 at %2"), text, onset);
        else
            text = fill(timed.timing->anchorEdge == Edge::Onset
                            ? Tr::tr("%1 at %2 from the onset of %3")
                            : Tr::tr("%1 at %2 from the end of %3"),
                        text, onset, timing.events()[timed.anchor].stimulus->symbol);
        if (timed.timing->duration.most() > 0)
            text = fill(Tr::tr("%1 for %2"), text, timeText(timed.timing->duration));
    }
    QStringList details{fill(Tr::tr("magnitude %1"), describe(timed.event->magnitude))};
    if (timed.event->probability < 1)
        details << fill(Tr::tr("probability %1"), timed.event->probability);
    return fill(Tr::tr("%1 (%2)"), text, details.join(u", "));
}

QString recordedTypeText(const Protocol& protocol, const TrialType& type) {
    const auto text = [](const TimeSpread& time) {
        const auto seconds = [](Micros each) { return roundedText(toSeconds(each), 4); };
        return time.varies() ? fill(Tr::tr("%1 s (%2 to %3)"), seconds(time.typical),
                                    seconds(time.least), seconds(time.most))
                             : fill(Tr::tr("%1 s"), seconds(time.typical));
    };
    const TrialTiming timing(protocol, type);
    QStringList events;
    for (const TimedEvent& timed : timing.events())
        if (timed.event->probability >= 0.5)
            events << (timed.offset.typical == timed.onset.typical
                           ? fill(Tr::tr("%1 at %2"), timed.stimulus->symbol, text(timed.onset))
                           : fill(Tr::tr("%1 at %2 for %3"), timed.stimulus->symbol,
                                  text(timed.onset),
                                  text(timing.gap(timed, Edge::Onset, timed, Edge::Offset))));
    return events.isEmpty() ? QString()
                            : u' ' + fill(Tr::tr("Recorded trials of type %1 usually had %2."),
                                          type.name, listed(events));
}

/// How logs were cut, how sessions were joined, and how stimuli were counterbalanced.
QStringList subjectSentences(const Protocol& protocol) {
    QStringList sentences;
    const SessionRecord* log = nullptr;
    forEachSession(protocol, [&](const Session& session) {
        log = session.record.lead ? &*session.record : log;
    });
    if (log)
        sentences << fill(
            Tr::tr("Each recorded subject's models met its own events on the session's clock. "
                   "Trials were windows from %1 before to %2 after each cut, "
                   "and outcomes outside them were background. An omitted outcome was due at its "
                   "median delay over the cue's last 15 reinforced trials."),
            secondsText(*log->lead()), secondsText(log->trials()[0].length - *log->lead()));
    if (hasSessions(protocol))
        sentences << Tr::tr("Between sessions, traces ended and what had been learned stayed.");
    for (const Counterbalancing& set : protocol.counterbalancing)
        sentences << fill(Tr::tr("Across each group's subjects, %1."),
                          describeCounterbalancing(protocol, set));
    return sentences;
}

QString subjectCountText(const Protocol& protocol) {
    if (protocol.mostSubjects() == 1)
        return Tr::tr("Each group had one subject.");
    QStringList counts;
    for (int group = 0; group < std::ssize(protocol.groups); ++group)
        counts << asText(protocol.subjectsIn(group));
    if (counts.isEmpty() || counts.count(counts[0]) == counts.size())
        return fill(Tr::tr("Each group had %1 subjects; results are means, and bands and error "
                           "bars are one standard error."),
                    protocol.mostSubjects());
    return fill(Tr::tr("The groups had %1 subjects; results are means, and bands and error bars "
                       "are one standard error."),
                listed(counts));
}

QString stimuliText(const Protocol& protocol) {
    QStringList stimuli;
    for (const Stimulus& stimulus : protocol.stimuli) {
        const std::array kinds{Tr::tr("cue"), Tr::tr("outcome"), Tr::tr("context"),
                               Tr::tr("stimulation")};
        QStringList details{kinds.at(static_cast<std::size_t>(stimulus.kind))};
        if (!stimulus.description.isEmpty())
            details.prepend(stimulus.description);
        if (stimulus.kind == StimulusKind::Stimulation)
            details << (stimulus.replacesError ? Tr::tr("replacing the error")
                                               : Tr::tr("added to the error"));
        stimuli << fill(Tr::tr("%1 (%2)"), stimulus.symbol, details.join(u", "));
    }
    QString text = fill(Tr::tr("The stimuli were %1."), listed(stimuli));
    constexpr int mostRecordedTypes = 8;
    for (int recorded = 0; const TrialType& type : protocol.trialTypes) {
        if (cellsUsing(protocol, type.id) == 0)
            continue;
        if (type.recorded) {
            text += ++recorded <= mostRecordedTypes ? recordedTypeText(protocol, type) : QString();
            continue;
        }
        const TrialTiming timing(protocol, type);
        QStringList events;
        for (const TimedEvent& timed : timing.events())
            events << eventText(timing, timed);
        text += u' ' + (events.isEmpty()
                            ? fill(Tr::tr("Trials of type %1 lasted %2, with no events."),
                                   type.name, secondsText(timing.length()))
                            : fill(Tr::tr("Trials of type %1 lasted %2, with %3."), type.name,
                                   secondsText(timing.length()), listed(events)));
    }
    return text;
}

QString designText(const Protocol& protocol) {
    QStringList sentences;
    for (int group = 0; group < std::ssize(protocol.groups); ++group) {
        QStringList phases;
        for (int phase = 0; phase < std::ssize(protocol.phases); ++phase)
            if (const Cell& cell = protocol.groups[group].cells[phase]; !cell.entries.empty())
                phases << fill(Tr::tr("in phase %1, %2"), protocol.phaseName(phase),
                               protocol.groups[group].isRecorded()
                                   ? describeRecorded(protocol, protocol.groups[group], phase)
                                   : describeCell(protocol, cell));
        if (!phases.isEmpty())
            sentences << fill(Tr::tr("Group %1 received, %2."), protocol.groupName(group),
                              phases.join(u"; "));
    }
    return sentences.join(u' ');
}

/// The fits that the figure shows, or whose values its models have.
std::vector<const Analysis*> fitsIn(const Project& project, const Figure& figure) {
    const std::vector<const Model*> models = modelsIn(project, figure);
    std::vector<const Analysis*> fits;
    for (const Analysis& analysis : project.analyses)
        if (!analysis.fits.empty() && (std::ranges::any_of(figure.panels,
                                                           [&](const Panel& each) {
                                                               return each.chart.isOfFit() &&
                                                                      each.chart.fit == analysis.id;
                                                           }) ||
                                       std::ranges::any_of(models, [&](const Model* model) {
                                           return isApplied(analysis, *model, project.protocol);
                                       })))
            fits.push_back(&analysis);
    return fits;
}

QString modelText(const Project& project, const Model& model,
                  const std::vector<const Analysis*>& fits = {}) {
    const RuleInfo& rule = *describeRule(model.rule);
    QStringList values;
    for (const Parameter& parameter : rule.parameters) {
        const Rule* learning = findRule(model.rule);
        if (!model.uses(parameter) ||
            (parameter.section == Parameter::Section::Dopamine && learning &&
             !learning->isRealTime() && !hasDopamineReadout(model)))
            continue;
        if (std::ranges::any_of(fits, [&](const Analysis* each) {
                return std::ranges::any_of(each->free,
                                           std::bind_front(&FreeParameter::sameTarget,
                                                           FreeParameter{model.id, parameter.key}));
            })) {
            values << fill(Tr::tr("%1 as fitted"), parameter.key);
            continue;
        }
        QStringList exceptions;
        for (const Override& each : model.overrides)
            if (each.key == parameter.key)
                exceptions << fill(Tr::tr("%1 for %2", "a value, and what it applies to"),
                                   asText(each.value), describeTarget(each, project.protocol));
        values << fill("%1 = %2 %3", parameter.key, asText(model.values.at(parameter.key)),
                       parameter.unit)
                      .trimmed();
        if (!exceptions.isEmpty())
            values.back() = fill(Tr::tr("%1 (%2)"), values.back(), exceptions.join(u"; "));
    }
    return fill(Tr::tr("The model %1 (rule %2; %3) had %4."), modelName(project, model), rule.id,
                rule.source.brief(), listed(values));
}

QString protocolText(const Protocol& protocol, const QString& version, bool withSubjects = true) {
    QStringList sentences{
        fill(
            Tr::tr("Simulations were run in Cuebook %1 with a time step of %2 and random seed %3."),
            version, secondsText(protocol.dt), protocol.seed),
        withSubjects ? subjectCountText(protocol) : QString(), stimuliText(protocol),
        designText(protocol)};
    sentences.removeAll(QString());
    return (sentences + subjectSentences(protocol)).join(u' ');
}

/// For each panel that makes one number of a phase's trials, how it does.
QStringList summarySentences(const Figure& figure) {
    const std::map<TrialSummary, QString> patterns{
        {TrialSummary::Mean,
         Tr::tr("%1 shows, for each subject, the mean of each type's trials in the phase.")},
        {TrialSummary::First, Tr::tr("%1 shows the first trial of each type in the phase.")},
        {TrialSummary::Last, Tr::tr("%1 shows the last trial of each type in the phase.")}};
    QStringList sentences;
    for (int i = 0; i < std::ssize(figure.panels); ++i) {
        const Chart& chart = figure.panels[i].chart;
        const QString letter = panelLetter(figure, i);
        if (infoOf(chart).has(ChartKindInfo::Summary))
            sentences << fill(patterns.at(summaryOf(chart)),
                              letter.isEmpty() ? fill(Tr::tr("The chart “%1”"), infoOf(chart).name)
                                               : fill(Tr::tr("Panel %1"), letter));
    }
    return sentences;
}

QString mazeMethods(const Maze& maze) {
    return fill(
        Tr::tr(
            "For each model, %1 agents ran %2 episodes of at most %3 steps in Cuebook %4, with "
            "random seed %5; bands are one standard "
            "error. Each step gave %6 and the goal a further %7. The maze, row by row, was: %8."),
        maze.agents, maze.episodes, maze.mostSteps, QStringLiteral(CUEBOOK_VERSION), maze.seed,
        maze.stepReward, maze.goalReward,
        mazeText(maze).trimmed().replace(u'\n', QStringLiteral(" / ")));
}

} // namespace

QString methodsText(const Project& project, const Figure& figure, const ResultSet& results) {
    const InLanguage own(figure.style.language);
    const auto any = [&](auto test) {
        return std::ranges::any_of(figure.panels, test, &Panel::chart);
    };
    const auto isOfMaze = [](const Chart& chart) { return infoOf(chart).isOfMaze(); };
    QStringList sentences;
    if (!any(isOfMaze) || any(std::not_fn(isOfMaze)))
        sentences << protocolText(project.protocol, QStringLiteral(CUEBOOK_VERSION),
                                  figure.panels.empty() || any(std::not_fn(&Chart::isOfFit)));
    if (project.maze && any(isOfMaze))
        sentences << mazeMethods(*project.maze);
    const std::vector<const Analysis*> fits = fitsIn(project, figure);
    for (const Model* model : modelsIn(project, figure)) {
        // A chart of predictions beside a fit that was not applied has the model's own values.
        std::vector<const Analysis*> shown = fits;
        if (any([](const Chart& chart) {
                return infoOf(chart).needsRuns() && !chart.isOfFit() && !chart.frozen &&
                       !chart.keptOnly && chart.kind != ChartKind::Observed;
            }))
            std::erase_if(shown, [&](const Analysis* each) {
                return !isApplied(*each, *model, project.protocol);
            });
        sentences << modelText(project, *model, shown);
        if (const SharedResults own = results.find(model->id, {}))
            sentences << cutShortText(modelName(project, *model), *own);
    }
    sentences.removeAll(QString());
    sentences << summarySentences(figure);
    QString text = sentences.join(u' ') + u'\n';
    for (const Analysis* fit : fits)
        text += u'\n' + fitMethods(project, *fit) + u'\n';
    for (const KeptRun& kept : project.keptRuns) {
        if (!any([&](const Chart& chart) { return chart.kept == kept.id; }))
            continue;
        const Project then = asProject(*kept.frozen);
        text += u'\n' + fill(Tr::tr("%1: %2"), kept.name,
                             protocolText(then.protocol, kept.frozen->version));
        for (const Model& model : then.models)
            text += describeRule(model.rule) ? u' ' + modelText(then, model) : QString();
        text += u'\n';
    }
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
