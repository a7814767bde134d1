#pragma once

#include "ui/render/page.h"

namespace cuebook {

/// A notebook's cells as they appear where nothing moves: text, or drawings side by side.
struct NotebookBlock {
    QString markdown;
    std::vector<std::shared_ptr<const Page>> drawings;
    bool startsPage = false;
    QString answer; ///< Folded away where it can be.
};

/// The width of a full row, in millimetres.
constexpr double notebookWidth = 170;

/// The workspace's results must be current.
std::vector<NotebookBlock> notebookBlocks(const Workspace& workspace);

/// When a run was kept and how the project now differs from it, in Markdown.
QString keptRunSummary(const Project& project, KeptRunId id);

} // namespace cuebook
