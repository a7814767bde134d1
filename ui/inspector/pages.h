#pragma once

#include "ui/inspector/form.h"

/// The inspector's pages. Each fills a form for the document's selection.
namespace cuebook {

class Exporter;
class Runner;

void buildExperimentPage(Form& form);
void buildStimulusPage(Form& form);
void buildTrialTypePage(Form& form);
void buildEventsPage(Form& form);
void buildCellPage(Form& form);
void buildGroupPage(Form& form);
void buildPhasePage(Form& form);
/// `openExample` gets the id of an effect that the user has chosen.
void buildModelPage(Form& form, const std::function<void(const QString&)>& openExample);
void buildFigurePage(Form& form);
void buildPanelPage(Form& form, const Runner& runner);
void buildNotebookPagePage(Form& form);
void buildNotebookCellPage(Form& form, const Runner& runner, Exporter& exporter);
void buildKeptRunPage(Form& form, Exporter& exporter);
void buildDataPage(Form& form, const std::function<void()>& reload);
void buildAnalysisPage(Form& form);
void buildMazePage(Form& form);

/// How a planned cell's trials fall into sessions, and the rest before them.
void addSessionSettings(Form& form, GroupId group, PhaseId phase);
/// For the experiment's page: the timing that all cues share, and the counterbalancing.
void addCueTiming(Form& form);
void addCounterbalancing(Form& form);
/// A recorded group's subjects and sessions, and how its logs are cut.
void addRecordedSubjects(Form& form, GroupId group);

/// What a chart shows, wherever in the project it is held.
void addChartSettings(Form& form, const Binding<Chart>& chart, bool kindIsFixed);

/// Which of the models' columns, of the steps table if `timed` and otherwise of the trials table.
void addMeasureField(Form& form, const Binding<QString>& measure, bool timed);

/// What a panel shows and, if `styled`, its title, axes, series and notes.
void addPanelSettings(Form& form, const Runner& runner, PanelId id, bool styled);

/// A folded list of the effects that a rule shows and fails to show, each a link to its example.
void addKnownEffects(Form& form, const RuleInfo& rule,
                     const std::function<void(const QString&)>& openExample);

void addMoveButtons(Form& form, const QString& earlier, const QString& later);

/// The colour that a group or a model has in every chart. `key` is from `keyOf`.
void addColourField(Form& form, const QString& key, HueKind kind);
/// Buttons that duplicate and delete what is selected.
void addEntityButtons(Form& form, bool duplicable);

} // namespace cuebook
