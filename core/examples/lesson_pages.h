#pragma once

#include "core/examples/draft.h"

/// Each lesson is an ordinary notebook page, so a teacher can build the like in the window. Every
/// instruction stands above its controls, and those above their chart.
namespace cuebook {

/// With a cue and a reward that are called so.
Draft lessonOf(const QString& design, const QStringList& rules);
/// On a line of its own.
QString displayed(const QString& formula);

Workspace orderMattersLesson();
Workspace rescorlaWagnerLesson();
Workspace discountingLesson();
Workspace timeStepLesson();
Workspace evolutionLesson();
Workspace usefulnessLesson();

} // namespace cuebook
