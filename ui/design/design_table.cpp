#include "ui/design/design_table.h"

#include "core/project/design_entry.h"
#include "ui/commands/command_menus.h"
#include "ui/commands/commands.h"

#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenu>
#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace cuebook {
namespace {

constexpr int cellPadding = 8;

/// Paints a cell's trials, and after them its other settings in grey.
class CellDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const QPalette palette = QApplication::palette();
        painter->save();
        if (option.state.testFlag(QStyle::State_Selected))
            painter->fillRect(option.rect, palette.highlight());
        if (option.state.testFlag(QStyle::State_HasFocus)) {
            painter->setPen(palette.link().color());
            painter->drawRect(option.rect.adjusted(0, 0, -1, -1));
        }
        QRect rest = option.rect.adjusted(cellPadding, 0, -cellPadding / 2, 0);
        const auto write = [&](const QString& text, const QColor& colour) {
            painter->setPen(colour);
            painter->drawText(rest, Qt::AlignVCenter | Qt::TextSingleLine,
                              option.fontMetrics.elidedText(text, Qt::ElideRight, rest.width()));
            rest.setLeft(
                rest.left() +
                (text.isEmpty() ? 0 : option.fontMetrics.horizontalAdvance(text) + cellPadding));
        };
        const QVariant colour = index.data(Qt::ForegroundRole);
        write(index.data().toString(),
              colour.isValid() ? colour.value<QColor>() : palette.text().color());
        if (rest.width() > 3 * cellPadding)
            write(index.data(DesignModel::extrasRole).toString(),
                  palette.placeholderText().color());
        painter->restore();
    }

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem&,
                          const QModelIndex&) const override {
        auto* editor = new QLineEdit(parent);
        editor->setMaxLength(
            std::numeric_limits<int>::max()); // By default it would cut a long cell short.
        editor->setPlaceholderText(Tr::tr("20A+ / 20AB-"));
        return editor;
    }

    /// Results that arrive while someone types must not reset the editor.
    void setEditorData(QWidget* editor, const QModelIndex& index) const override {
        if (!static_cast<QLineEdit*>(editor)->isModified())
            QStyledItemDelegate::setEditorData(editor, index);
    }
};

} // namespace

DesignTable::DesignTable(Document& document, const Runner& runner)
    : m_document(document), m_model(new DesignModel(document, runner, this)) {
    setObjectName("design");
    setAccessibleName(Tr::tr("Design"));
    setModel(m_model);
    setItemDelegate(new CellDelegate(this));
    setEditTriggers(DoubleClicked | EditKeyPressed | AnyKeyPressed);
    setSelectionMode(ContiguousSelection);
    setTabKeyNavigation(false);
    setCornerButtonEnabled(false);
    setHorizontalScrollMode(ScrollPerPixel);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 10);
    horizontalHeader()->setFixedHeight(fontMetrics().height() + 10);
    connectHeader(horizontalHeader());
    connectHeader(verticalHeader());
    connect(this, &QTableView::pressed, this, &DesignTable::selectCell);
    connect(&document, &Document::selectionChanged, this, &DesignTable::mirrorSelection);
    connect(&document, &Document::projectChanged, this, [this] {
        fitColumns();
        mirrorSelection();
    });
    connect(m_model, &DesignModel::rejectedChanged, this, [this] {
        Q_EMIT refused(m_model->rejected() ? m_model->rejected()->message : QString());
    });
    mirrorSelection();
}

void DesignTable::connectHeader(QHeaderView* header) {
    header->setSectionResizeMode(QHeaderView::Fixed);
    header->setHighlightSections(false);
    header->setTextElideMode(Qt::ElideRight);
    // A click selects the group or phase, and not its cells.
    disconnect(header, &QHeaderView::sectionPressed, this, nullptr);
    disconnect(header, &QHeaderView::sectionEntered, this, nullptr);
    const bool phases = header->orientation() == Qt::Horizontal;
    connect(header, &QHeaderView::sectionClicked, this, [this, phases](int section) {
        setFocus();
        if (phases && m_model->phaseAt(section))
            m_document.select(m_model->phaseAt(section));
        else if (phases)
            commands::newPhase(m_document);
        else if (m_model->groupAt(section))
            m_document.select(m_model->groupAt(section));
        else
            commands::newGroup(m_document);
    });
    connect(header, &QHeaderView::sectionDoubleClicked, this, &DesignTable::renameRequested);
}

QSize DesignTable::sizeHint() const {
    const int rows = std::min(m_model->rowCount(), 5);
    const bool scrolls = horizontalHeader()->length() > viewport()->width();
    return {400, horizontalHeader()->height() + rows * verticalHeader()->defaultSectionSize() +
                     2 * frameWidth() + (scrolls ? horizontalScrollBar()->sizeHint().height() : 0)};
}

QSize DesignTable::minimumSizeHint() const {
    return {200, horizontalHeader()->height() + 2 * verticalHeader()->defaultSectionSize()};
}

void DesignTable::fitColumns() {
    const QFontMetrics metrics = fontMetrics();
    const auto widthOf = [&](const QVariant& text, double stretch = 1) {
        return static_cast<int>(stretch * metrics.horizontalAdvance(text.toString().left(60))) +
               3 * cellPadding;
    };
    constexpr double boldStretch = 1.1;
    int names = 0;
    for (int row = 0; row < m_model->rowCount(); ++row)
        names = std::max(
            names, widthOf(m_model->headerData(row, Qt::Vertical, Qt::DisplayRole), boldStretch));
    verticalHeader()->setFixedWidth(std::clamp(names, 90, 180));
    updateGeometries();

    const int phases = m_model->columnCount() - 1;
    const int last = widthOf(m_model->headerData(phases, Qt::Horizontal, Qt::DisplayRole));
    std::vector<int> widths(phases);
    int spare = viewport()->width() - last;
    for (int column = 0; column < phases; ++column) {
        int& width = widths[column] =
            widthOf(m_model->headerData(column, Qt::Horizontal, Qt::DisplayRole), boldStretch);
        for (int row = 0; row < std::min(m_model->rowCount(), 30); ++row)
            width = std::max(width, widthOf(m_model->index(row, column).data()));
        width = std::clamp(width, 80, 280);
        spare -= width;
    }
    for (int column = 0; column < phases; ++column)
        setColumnWidth(column, widths[column] + (std::max(spare, 0) + column) / phases);
    setColumnWidth(phases, last);
    if (std::exchange(m_wantedHeight, sizeHint().height()) != sizeHint().height())
        Q_EMIT wantedHeightChanged(m_wantedHeight);
}

void DesignTable::resizeEvent(QResizeEvent* event) {
    QTableView::resizeEvent(event);
    fitColumns();
}

void DesignTable::selectCell(const QModelIndex& index) {
    const GroupId group = m_model->groupAt(index.row());
    const PhaseId phase = m_model->phaseAt(index.column());
    const QScopedValueRollback guard(m_mirroring, true);
    if (group && phase)
        m_document.select(group, phase);
}

void DesignTable::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
    QTableView::currentChanged(current, previous);
    if (!m_mirroring && !m_model->isSyncing() && hasFocus())
        selectCell(current);
}

void DesignTable::mirrorSelection() {
    const Selection& at = m_document.selection();
    const QModelIndex cell =
        m_model->index(indexOf(m_document.protocol().groups, at.group).value_or(-1),
                       indexOf(m_document.protocol().phases, at.phase).value_or(-1));
    if (m_mirroring || state() == EditingState ||
        (cell == currentIndex() && selectionModel()->hasSelection()))
        return;
    const QScopedValueRollback guard(m_mirroring, true);
    selectionModel()->setCurrentIndex(cell, QItemSelectionModel::ClearAndSelect);
}

void DesignTable::closeEditor(QWidget* editor, QAbstractItemDelegate::EndEditHint hint) {
    const auto rejected = m_model->rejected();
    const QPersistentModelIndex edited = m_model->lastEdited();
    if (hint == QAbstractItemDelegate::RevertModelCache)
        m_model->setRejected({});
    else if (rejected && rejected->cell == currentIndex() && editor->hasFocus())
        return static_cast<QLineEdit*>(editor)->setCursorPosition(rejected->position);
    const bool typedHere = editor->hasFocus();
    // Tab goes on to the next cell, as in a spreadsheet, but opens no editor there.
    QTableView::closeEditor(editor, QAbstractItemDelegate::NoHint);
    if (!typedHere)
        return;
    if (hint != QAbstractItemDelegate::RevertModelCache && edited.isValid())
        setCurrentIndex(edited);
    selectCell(currentIndex());
    if (hint == QAbstractItemDelegate::EditNextItem ||
        hint == QAbstractItemDelegate::EditPreviousItem)
        setCurrentIndex(
            moveCursor(hint == QAbstractItemDelegate::EditNextItem ? MoveRight : MoveLeft, {}));
}

void DesignTable::keyPressEvent(QKeyEvent* event) {
    if (state() != EditingState &&
        (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter))
        edit(currentIndex());
    else if (event->key() == Qt::Key_Escape)
        m_model->setRejected({});
    else
        QTableView::keyPressEvent(event);
}

void DesignTable::contextMenuEvent(QContextMenuEvent* event) {
    const GroupId group = m_model->groupAt(currentIndex().row());
    const PhaseId phase = m_model->phaseAt(currentIndex().column());
    QMenu menu(this);
    const auto add = [&](const QString& label, auto id, const std::function<void()>& act) {
        menu.addAction(label,
                       [=, this] {
                           m_document.select(id);
                           act();
                       })
            ->setEnabled(bool(id));
    };
    const auto moveBy = [this](int places) {
        return [this, places] { commands::moveSelected(m_document, places); };
    };
    const auto remove = [this] { confirmAndDelete(m_document, this); };
    add(Tr::tr("D&uplicate group"), group, [this] { commands::duplicateSelected(m_document); });
    add(Tr::tr("Move group u&p"), group, moveBy(-1));
    add(Tr::tr("Move group d&own"), group, moveBy(1));
    add(Tr::tr("Delete &group"), group, remove);
    menu.addSeparator();
    add(Tr::tr("Move phase &earlier"), phase, moveBy(-1));
    add(Tr::tr("Move phase &later"), phase, moveBy(1));
    add(Tr::tr("Delete p&hase"), phase, remove);
    menu.exec(event->globalPos());
}

QString DesignTable::selectedText() const {
    std::map<int, std::map<int, QString>> rows;
    for (const QModelIndex& index : selectedIndexes())
        rows[index.row()][index.column()] = index.data(Qt::EditRole).toString();
    QStringList lines;
    for (const auto& [row, cells] : rows) {
        QStringList line;
        for (const auto& [column, text] : cells)
            line << text;
        lines << line.join(u'\t');
    }
    return lines.join(u'\n');
}

void DesignTable::clearSelected() {
    m_model->setRejected({});
    m_document.edit(Tr::tr("Clear cells"), [this](Project& project) {
        for (const QModelIndex& index : selectedIndexes())
            if (m_model->groupAt(index.row()) && m_model->phaseAt(index.column()))
                typeIntoDesign(project, index.row(), index.column(), {});
    });
}

bool DesignTable::perform(EditCommand command) {
    const Selection::Kind kind = m_document.selection().kind;
    if (command == EditCommand::Delete &&
        (kind == Selection::Kind::Group || kind == Selection::Kind::Phase))
        return false;
    if (command == EditCommand::SelectAll)
        selectAll();
    if (command == EditCommand::Copy || command == EditCommand::Cut)
        QApplication::clipboard()->setText(selectedText());
    if (command == EditCommand::Delete || command == EditCommand::Cut)
        clearSelected();
    if (command == EditCommand::Paste && !selectedIndexes().isEmpty()) {
        const QModelIndex corner = std::ranges::min(selectedIndexes(), std::less());
        const QString refusal = m_document.edit(Tr::tr("Paste design"), [&](Project& project) {
            pasteIntoDesign(project, corner.row(), corner.column(),
                            QApplication::clipboard()->text());
        });
        m_model->setRejected(refusal.isEmpty()
                                 ? std::nullopt
                                 : std::optional(DesignModel::Rejected{.message = refusal}));
    }
    return true;
}

} // namespace cuebook
