#pragma once

#include "core/project/project.h"

namespace cuebook {

/// A project that ships with the program. Once built, it is an ordinary project.
struct Example {
    QString id;
    QString title;
    QString note;
    std::function<Workspace()> draft;
    bool isLesson = false; ///< It opens for reading.

    Workspace build() const;
};

const std::vector<Example>& allExamples();

/// Starting points for File ▸ New: designs with no notes or figures.
const std::vector<Example>& allTemplates();

/// An example, a phenomenon, or a rule's effect such as "rw/blocking". Throws InputError, which
/// lists the examples that there are.
Example requireExample(const QString& id);

} // namespace cuebook
