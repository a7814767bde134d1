#pragma once

#include "ui/document/document.h"

namespace cuebook {

/// Asks for a file of observations and how to read it, and adds it as one undo step.
void importDataFile(Document& document, QWidget* window);

/// The same for a data set's own file, starting from the way it was read before. It asks for the
/// file only if that is neither where it was nor beside the project.
void reloadDataFile(Document& document, DataSetId id, QWidget* window);

} // namespace cuebook
