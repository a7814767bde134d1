#pragma once

#include "ui/export/exporter.h"

#include <QStackedWidget>

namespace cuebook {

/// The maze's editor, its agents and their learning curves; or, with no maze, the offer of one.
class MazeTab : public QStackedWidget {
public:
    MazeTab(Document& document, const Runner& runner, Exporter& exporter);
};

} // namespace cuebook
