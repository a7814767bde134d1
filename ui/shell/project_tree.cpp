#include "ui/shell/project_tree.h"

#include "ui/commands/command_menus.h"
#include "ui/commands/commands.h"

#include <QApplication>
#include <QKeyEvent>
#include <QMenu>
#include <QPainter>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>

namespace cuebook {
namespace {

bool isHeading(const QModelIndex& index) {
    return index.isValid() && !index.parent().isValid() &&
           index.row() != ProjectTreeModel::Experiment;
}

class TreeDelegate : public QStyledItemDelegate {
public:
    explicit TreeDelegate(QTreeView* tree) : QStyledItemDelegate(tree), m_tree(tree) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        if (!isHeading(index))
            return QStyledItemDelegate::paint(painter, option, index);
        const QPalette palette = QApplication::palette();
        const QRect row = option.rect.adjusted(6, 8, -8, 0);
        const int hidden = m_tree->isExpanded(index) ? 0 : index.model()->rowCount(index);
        QFont font = option.font;
        font.setBold(true);
        painter->save();
        painter->setFont(font);
        painter->setPen(option.state.testFlag(QStyle::State_HasFocus)
                            ? palette.link().color()
                            : palette.placeholderText().color());
        painter->drawText(row, Qt::AlignVCenter,
                          hidden > 0 ? fill("%1 (%2)", index.data().toString(), hidden)
                                     : index.data().toString());
        font.setBold(false);
        font.setPointSizeF(font.pointSizeF() * 1.4);
        painter->setFont(font);
        painter->drawText(row, Qt::AlignVCenter | Qt::AlignRight, QStringLiteral("+"));
        painter->restore();
    }

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        return {40, option.fontMetrics.height() + (isHeading(index) ? 16 : 9)};
    }

private:
    QTreeView* m_tree;
};

} // namespace

ProjectTree::ProjectTree(Document& document, const Runner& runner)
    : m_document(document), m_model(new ProjectTreeModel(document, runner, this)) {
    setObjectName("tree");
    setAccessibleName(Tr::tr("Project"));
    setModel(m_model);
    setItemDelegate(new TreeDelegate(this));
    setHeaderHidden(true);
    setIndentation(0);
    setFrameShape(QFrame::NoFrame);
    setExpandsOnDoubleClick(false);
    setIconSize({14, 14});
    expandAll();
    connect(this, &QTreeView::pressed, this, &ProjectTree::choose);
    connect(this, &QTreeView::doubleClicked, this, [this](const QModelIndex& index) {
        if (index.parent().isValid())
            Q_EMIT renameRequested();
    });
    connect(&document, &Document::selectionChanged, this, &ProjectTree::mirrorSelection);
    connect(&document, &Document::projectChanged, this, &ProjectTree::mirrorSelection);
    // A long list starts folded, so that the sections below it stay in sight.
    connect(m_model, &QAbstractItemModel::rowsInserted, this, [this](const QModelIndex& heading) {
        constexpr int longList = 30;
        if (const int rows = m_model->rowCount(heading); rows == 1 || rows == longList)
            setExpanded(heading, rows == 1);
    });
    connect(&document, &Document::replaced, this, &QTreeView::expandAll);
    connect(&runner, &Runner::stateChanged, this, [this] {
        for (const int section :
             {ProjectTreeModel::Analyses, ProjectTreeModel::KeptRuns, ProjectTreeModel::Agents})
            setRowHidden(section, {}, !m_model->hasChildren(m_model->index(section, 0)));
    });
    mirrorSelection();
}

QRect ProjectTree::plusRect(ProjectTreeModel::Section section) const {
    QRect rect = visualRect(m_model->index(section, 0));
    rect.setLeft(rect.right() - 30);
    return rect;
}

void ProjectTree::choose(const QModelIndex& index) {
    if (const auto selection = m_model->selectionFor(index)) {
        m_document.setSelection(*selection);
        Q_EMIT chosen();
    }
}

void ProjectTree::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
    QTreeView::currentChanged(current, previous);
    if (m_steering)
        choose(current);
}

void ProjectTree::mirrorSelection() {
    const QModelIndex index = m_model->indexOfSelection();
    const QScopedValueRollback guard(m_steering, false);
    if (!index.isValid() || (index.parent().isValid() && !isExpanded(index.parent())))
        clearSelection();
    else if (index != currentIndex() || !selectionModel()->isSelected(index))
        selectionModel()->setCurrentIndex(index, QItemSelectionModel::ClearAndSelect);
}

void ProjectTree::addTo(const QModelIndex& heading) {
    QMenu menu(this);
    if (heading.row() == ProjectTreeModel::TrialTypes)
        return commands::newTrialType(m_document);
    if (heading.row() == ProjectTreeModel::Figures)
        return commands::newFigure(m_document);
    if (heading.row() == ProjectTreeModel::Pages)
        return commands::newPage(m_document);
    if (heading.row() == ProjectTreeModel::KeptRuns)
        return Q_EMIT keepRequested();
    if (heading.row() == ProjectTreeModel::Data)
        return Q_EMIT importRequested();
    if (heading.row() == ProjectTreeModel::Stimuli)
        listNewStimuli(m_document, menu);
    else if (heading.row() == ProjectTreeModel::Analyses)
        listNewAnalyses(m_document, menu);
    else if (heading.row() == ProjectTreeModel::Agents)
        listNewAgents(m_document, menu);
    else
        listNewModels(m_document, menu);
    menu.setActiveAction(menu.actions().front());
    menu.exec(viewport()->mapToGlobal(
        plusRect(static_cast<ProjectTreeModel::Section>(heading.row())).bottomLeft()));
}

void ProjectTree::mousePressEvent(QMouseEvent* event) {
    const QModelIndex index = indexAt(event->pos());
    if (!index.isValid())
        return;
    if (!isHeading(index))
        return QTreeView::mousePressEvent(event);
    if (plusRect(static_cast<ProjectTreeModel::Section>(index.row())).contains(event->pos()))
        addTo(index);
    else if (m_model->hasChildren(index))
        setExpanded(index, !isExpanded(index));
}

void ProjectTree::keyPressEvent(QKeyEvent* event) {
    const bool enter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (enter && isHeading(currentIndex()))
        return addTo(currentIndex());
    if (enter || event->key() == Qt::Key_F2) {
        choose(currentIndex());
        return Q_EMIT renameRequested();
    }
    // Space switches a model, and that edit must not count as a move of the current item.
    const QScopedValueRollback guard(m_steering, event->key() != Qt::Key_Space);
    QTreeView::keyPressEvent(event);
}

bool ProjectTree::perform(EditCommand command) {
    // Delete means what the tree highlights, which may be a whole trial type with events selected.
    if (command != EditCommand::Delete || !currentIndex().parent().isValid() ||
        !selectionModel()->isSelected(currentIndex()))
        return true;
    choose(currentIndex());
    return false;
}

void ProjectTree::contextMenuEvent(QContextMenuEvent* event) {
    if (!currentIndex().parent().isValid() || !selectionModel()->isSelected(currentIndex()))
        return;
    choose(currentIndex());
    QMenu menu(this);
    menu.addAction(Tr::tr("&Rename"), this, &ProjectTree::renameRequested);
    using enum Selection::Kind;
    if (const auto kind = m_document.selection().kind;
        kind == TrialType || kind == Model || kind == Figure || kind == Analysis)
        menu.addAction(Tr::tr("D&uplicate"), [this] { commands::duplicateSelected(m_document); });
    menu.addAction(Tr::tr("&Delete"), [this] { confirmAndDelete(m_document, this); });
    menu.exec(event->globalPos());
}

} // namespace cuebook
