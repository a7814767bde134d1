#include "ui/shell/gallery.h"

#include "core/plot/view_charts.h"
#include "core/project/runs.h"
#include "ui/render/page_export.h"
#include "ui/widgets/plain_text.h"

#include <QBoxLayout>
#include <QDialog>
#include <QDialogButtonBox>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QTimer>

namespace cuebook {
namespace {

constexpr QSize cardPicture(224, 150);

/// Its maze, or the last chart of its lesson, or else whatever stands in the learning curve's
/// place.
Panel emblemOf(const Workspace& workspace) {
    Panel emblem{.chart = chartsIn(workspace.project, workspace.view, 2)[0]};
    for (const NotebookPage& page : workspace.project.pages)
        for (const NotebookCell& cell : page.cells)
            emblem = cell.kind == NotebookCell::Kind::Chart ? cell.panel : emblem;
    if (workspace.project.maze)
        emblem = {.chart = {ChartKind::MazeMap}};
    emblem.title = QString();
    emblem.legend = LegendPlace::None;
    return emblem;
}

QIcon pictureOf(const Example& example, double pixelRatio) {
    Workspace workspace = example.build();
    Project& project = workspace.project;
    project.protocol.subjects = std::min(project.protocol.subjects, 8);
    if (project.maze)
        project.maze->agents = 1;
    const Figure figure{.width = 62,
                        .height = 62.0 * cardPicture.height() / cardPicture.width(),
                        .panels = {emblemOf(workspace)}};
    Progress progress;
    project.figures = {figure};
    project.pages.clear();
    const Page page(project, completeRuns(planRuns(project, workspace.view), {}, progress), figure);
    const QPixmap picture = QPixmap::fromImage(toImage(
        page, static_cast<int>(cardPicture.width() * pixelRatio / figure.width * 25.4) + 1));
    QIcon icon(picture);
    icon.addPixmap(picture, QIcon::Selected);
    return icon;
}

/// A field that hides the list's rows, one for each example, that lack any of the words typed.
QLineEdit* searchOver(QListWidget* list, const std::vector<Example>& examples, const char* id) {
    auto* search = new QLineEdit;
    search->setObjectName(id);
    search->setPlaceholderText(Tr::tr("Search"));
    search->setAccessibleName(Tr::tr("Search the examples"));
    search->setClearButtonEnabled(true);
    auto* none = plainLabel(Tr::tr("No example has those words."), "hint");
    (new QVBoxLayout(list->viewport()))->addWidget(none, 0, Qt::AlignTop);
    none->hide();
    QObject::connect(search, &QLineEdit::textChanged, list, [=, &examples](const QString& typed) {
        int first = -1;
        for (int row = list->count(); row-- > 0;) {
            const QString text =
                examples[row].title + u' ' + examples[row].note + u' ' + examples[row].id;
            list->setRowHidden(row, !std::ranges::all_of(typed.split(u' ', Qt::SkipEmptyParts),
                                                         [&](const QString& word) {
                                                             return text.contains(
                                                                 word, Qt::CaseInsensitive);
                                                         }));
            first = list->isRowHidden(row) ? first : row;
        }
        list->setCurrentRow(first);
        none->setVisible(first < 0);
    });
    return search;
}

} // namespace

const Example* chooseExample(QWidget* parent, const QString& title,
                             const std::vector<Example>& examples) {
    QDialog dialog(parent);
    dialog.setWindowTitle(title);
    auto* cards = new QListWidget;
    cards->setObjectName("cards");
    cards->setAccessibleName(title);
    cards->setViewMode(QListView::IconMode);
    cards->setMovement(QListView::Static);
    cards->setResizeMode(QListView::Adjust);
    cards->setVerticalScrollMode(QListView::ScrollPerPixel);
    cards->setIconSize(cardPicture);
    cards->setSpacing(6);
    cards->setWordWrap(true);
    const QSize card = cardPicture + QSize(16, 2 * dialog.fontMetrics().lineSpacing() + 12);
    for (const Example& example : examples) {
        auto* item = new QListWidgetItem(example.title, cards);
        item->setSizeHint(card);
        // One at a time, so that the dialog opens at once.
        QTimer::singleShot(cards->count() * 5, cards, [=, &example] {
            item->setIcon(pictureOf(example, cards->devicePixelRatioF()));
        });
    }
    QLabel* note = plainLabel({});
    note->setMinimumHeight(2 * dialog.fontMetrics().lineSpacing());
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Open | QDialogButtonBox::Cancel);
    QObject::connect(cards, &QListWidget::currentRowChanged, note, [&](int row) {
        note->setText(row < 0 ? QString() : examples.at(row).note);
        buttons->button(QDialogButtonBox::Open)->setEnabled(row >= 0);
    });
    QObject::connect(cards, &QListWidget::itemDoubleClicked, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    cards->setCurrentRow(0);
    auto* column = new QVBoxLayout(&dialog);
    if (examples.size() > 4)
        column->addWidget(searchOver(cards, examples, "search"));
    column->addWidget(cards, 1);
    column->addWidget(note);
    column->addWidget(buttons);
    dialog.resize(4 * (card.width() + 12) + 44, examples.size() > 4 ? 620 : card.height() + 130);
    return dialog.exec() == QDialog::Accepted ? &examples.at(std::max(cards->currentRow(), 0))
                                              : nullptr;
}

ExampleList::ExampleList() {
    auto* list = new QListWidget;
    list->setObjectName("examples");
    list->setAccessibleName(Tr::tr("Examples"));
    list->setFrameShape(QFrame::NoFrame);
    list->setSelectionMode(QAbstractItemView::NoSelection);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->setWordWrap(true);
    for (const Example& example : allExamples())
        (new QListWidgetItem(example.title, list))->setToolTip(plainToolTip(example.note));
    const auto open = [this, list](QListWidgetItem* item) {
        Q_EMIT chosen(allExamples()[list->row(item)]);
    };
    QLineEdit* search = searchOver(list, allExamples(), "searchExamples");
    connect(search, &QLineEdit::returnPressed, this, [=] {
        if (list->currentItem())
            open(list->currentItem());
    });
    connect(list, &QListWidget::itemClicked, this, [=](QListWidgetItem* item) {
        open(item);
        list->setCurrentRow(-1); // Or it would stay marked beside whatever is opened next.
    });
    connect(list, &QListWidget::itemActivated, this, open);
    QToolButton* close =
        flatButton(QStringLiteral("×"), "hideExamples", Tr::tr("Hide the examples"));
    connect(close, &QToolButton::clicked, this, &ExampleList::dismissed);

    auto* heading = new QHBoxLayout;
    heading->setContentsMargins(12, 4, 6, 0);
    heading->addWidget(plainLabel(Tr::tr("Examples"), "group"));
    heading->addWidget(search, 1);
    heading->addWidget(close);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(heading);
    column->addWidget(list);
}

} // namespace cuebook
