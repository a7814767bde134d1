#pragma once

#include "ui/document/document.h"

class QMenu;
class QWidget;

/// The menus and the question that lead to the commands in commands.h.
namespace cuebook {

void listNewStimuli(Document& document, QMenu& menu);
void listNewEvents(Document& document, QMenu& menu);
void listNewModels(Document& document, QMenu& menu);
void listNewAgents(Document& document, QMenu& menu);
void listNewPanels(Document& document, QMenu& menu);
void listNewAnalyses(Document& document, QMenu& menu);
/// Ways to turn the selected panel into small multiples.
void listSplits(Document& document, QMenu& menu);
void listNewCells(Document& document, QMenu& menu);

/// The figures and the notebook, to add these charts to.
void listDestinations(Document& document, QMenu& menu, const std::vector<Chart>& charts);

/// Deletes the selection, first saying what else that would change, if anything.
void confirmAndDelete(Document& document, QWidget* parent);

} // namespace cuebook
