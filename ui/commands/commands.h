#pragma once

#include "ui/document/document.h"

/// Edits that several parts of the window offer. Each is one undo step, and selects what it makes.
namespace cuebook::commands {

void newStimulus(Document& document, StimulusKind kind);
void newTrialType(Document& document);
void newEvent(Document& document, StimulusId stimulus);
void newGroup(Document& document);
void newPhase(Document& document);
void newModel(Document& document, const Rule& rule);
void newFigure(Document& document);

void newAnalysis(Document& document, const Analysis& like);
void newData(Document& document, const DataSet& data);

void newPage(Document& document);
void newMaze(Document& document);
/// Adds a maze too if there is none.
void newAgent(Document& document, const RuleInfo& rule);

/// Adds cells below the selected one, or at the end of the page, which is made if need be.
void addCells(Document& document, const std::vector<NotebookCell>& cells);

/// Records the current results as an entry in the notebook. Returns why it could not, or nothing.
QString keepThisRun(Document& document, const ResultSet& results);

/// Adds panels to a figure, or with no id to a new one.
void addPanels(Document& document, FigureId figure, const std::vector<Chart>& charts);

/// A new trial type. If the selected cell is empty it gets some of these trials, so that drawing
/// alone is enough to see a model learn.
TrialTypeId startTrialType(Project& project, const Selection& selection);

/// Whether any selected event follows its stimulus's usual timing.
bool sharesTiming(const Project& project, const Selection& at);
/// Detaches the selected events if any shares its timing, and otherwise returns them all to it.
void toggleSharing(Document& document);

void duplicateSelected(Document& document);
void deleteSelected(Document& document);

/// Moves the selected group, phase, model, panel, page or cell by some places.
void moveSelected(Document& document, int places);

} // namespace cuebook::commands
