#include "ui/analysis/phenomena_dialog.h"

#include "core/api/scoreboard.h"
#include "ui/analysis/preview_charts.h"
#include "ui/document/background_job.h"
#include "ui/widgets/plain_text.h"

#include <QBoxLayout>
#include <QDialog>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QPushButton>
#include <QScreen>
#include <QTableWidget>

#include <numeric>

namespace cuebook {
namespace {

using api::Contender;
using api::Score;

/// The project's models that differ from their rule's defaults, every rule, and the yardsticks.
std::vector<Contender> contendersFor(const Project& project) {
    Project all{.protocol = {.dt = project.protocol.dt, .ids = project.protocol.ids}};
    std::vector<Contender> contenders;
    for (const Model& model : project.models) {
        const Rule* rule = findRule(model.rule);
        if (rule && model.enabled && makeModel(all.protocol, *rule).values != model.values &&
            std::ranges::all_of(model.values, [&](const auto& each) {
                return rule->parameter(each.first) &&
                       rule->parameter(each.first)->fault(each.second).isEmpty();
            }))
            contenders.push_back(
                {.name = fill(Tr::tr("Your %1"), modelName(project, model)), .model = model});
    }
    for (const Rule& rule : allRules())
        addModel(all, rule);
    for (const auto& more : {api::contendersOf(all), api::yardsticks()})
        contenders.insert(contenders.end(), more.begin(), more.end());
    return contenders;
}

/// Has a row for each name, a number, and a result.
QTableWidget* scoreTable(const char* id, const QString& name, const QStringList& headers,
                         int rows) {
    auto* table = new QTableWidget(rows, 3);
    table->setObjectName(id);
    table->setAccessibleName(name);
    table->setHorizontalHeaderLabels(headers);
    for (int row = 0; row < rows; ++row)
        for (int column = 0; column < 3; ++column)
            table->setItem(row, column, new QTableWidgetItem);
    const QFontMetrics metrics = table->fontMetrics();
    QHeaderView* header = table->horizontalHeader();
    header->setHighlightSections(false);
    header->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    header->setSectionResizeMode(QHeaderView::Fixed);
    header->setSectionResizeMode(0, QHeaderView::Stretch);
    header->resizeSection(1, metrics.horizontalAdvance("−0.00") + 18);
    int widest = 0;
    for (const QString& text : {Tr::tr("Agrees"), Tr::tr("Poor fit"), Tr::tr("No effect"),
                                Tr::tr("Reversed"), Tr::tr("Diverges"), headers[2]})
        widest = std::max(widest, metrics.horizontalAdvance(text));
    header->resizeSection(2, widest + 18);
    table->verticalHeader()->hide();
    table->verticalHeader()->setMinimumSectionSize(metrics.height() + 2);
    table->verticalHeader()->setDefaultSectionSize(metrics.height() + 3);
    table->setShowGrid(false);
    table->setWordWrap(false);
    table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    table->setSelectionMode(QAbstractItemView::SingleSelection);
    table->setSelectionBehavior(QAbstractItemView::SelectRows);
    table->setTabKeyNavigation(false);
    return table;
}

void showResult(QTableWidgetItem& item, const Phenomenon& phenomenon, const Contender& contender,
                const Score& score) {
    const auto show = [&](const QString& text, Rgb colour = 0, float strength = 0) {
        QColor tint = QColor::fromRgb(colour);
        tint.setAlphaF(strength);
        item.setText(text);
        item.setBackground(tint);
    };
    const std::optional<ContrastResult> effect = score.agreement.effect;
    if (phenomenon.doubtful)
        show(QStringLiteral("–"));
    else if (contender.kind == Contender::Kind::Noise)
        show(fill(Tr::tr("%1%"), std::llround(100 * score.credit)));
    else if (!effect)
        show(Tr::tr("Diverges"));
    else if (effect == ContrastResult::Absent)
        show(Tr::tr("No effect"));
    else if (effect == ContrastResult::Reversed)
        show(Tr::tr("Reversed"), okabe_ito::vermilion, 0.25F);
    else if (score.agreement.agrees())
        show(Tr::tr("Agrees"), okabe_ito::blue, 0.35F);
    else
        show(Tr::tr("Poor fit"), okabe_ito::blue, 0.1F);
}

/// The models against the chosen experiment, beside the experiments under the chosen model.
class PhenomenaDialog : public QDialog {
public:
    PhenomenaDialog(QWidget* parent, const Project& project)
        : QDialog(parent), m_dt(project.protocol.dt), m_contenders(contendersFor(project)) {
        setWindowTitle(Tr::tr("Phenomena"));
        listNames();
        layOut();
        for (QTableWidget* table : {m_models, m_experiments}) {
            table->setCurrentCell(0, 0);
            connect(table, &QTableWidget::currentCellChanged, this, &PhenomenaDialog::showChosen);
            connect(table, &QTableWidget::cellDoubleClicked, m_open, &QPushButton::click);
        }
        showChosen();
        m_job.start([contenders = m_contenders, dt = m_dt](
                        Progress& progress) { return api::scoreboard(contenders, dt, progress); },
                    std::bind_front(&PhenomenaDialog::showBoard, this));
    }

    /// Its note says how the model did.
    Workspace chosen() const {
        if (contender().kind != Contender::Kind::Model)
            return phenomenon().build();
        Workspace workspace = api::withModel(phenomenon(), contender().model, m_dt);
        if (!m_board.empty())
            workspace.project.note +=
                QStringLiteral("\n\n") + fill(Tr::tr("On the scoreboard: %1"), verdict());
        return workspace;
    }

private:
    int modelRow() const { return std::max(m_models->currentRow(), 0); }
    std::size_t experiment() const { return m_order[std::max(m_experiments->currentRow(), 0)]; }
    const Contender& contender() const { return m_contenders[modelRow()]; }
    const Phenomenon& phenomenon() const { return allPhenomena()[experiment()]; }
    QString verdict() const {
        return api::verdictText(phenomenon(), contender(), m_board[modelRow()][experiment()]);
    }

    void listNames() {
        const std::vector<Phenomenon>& phenomena = allPhenomena();
        m_order.resize(phenomena.size());
        std::iota(m_order.begin(), m_order.end(), 0);
        std::ranges::stable_partition(m_order, [&](std::size_t i) { return phenomena[i].counted; });
        m_models = scoreTable(
            "scoreboard", Tr::tr("Scoreboard"),
            {Tr::tr("Model"),
             fill(Tr::tr("Of %1"), std::ranges::count(phenomena, true, &Phenomenon::counted)),
             Tr::tr("Result")},
            static_cast<int>(m_contenders.size()));
        m_experiments = scoreTable("experiments", Tr::tr("Experiments"),
                                   {Tr::tr("Experiment"), "r", Tr::tr("Result")},
                                   static_cast<int>(phenomena.size()));
        const auto name = [](QTableWidgetItem* item, const QString& text, bool apart) {
            QFont type = item->font();
            type.setItalic(apart);
            item->setFont(type);
            item->setText(text);
            item->setToolTip(plainToolTip(text));
        };
        for (int row = 0; const Contender& each : m_contenders)
            name(m_models->item(row++, 0), each.name, each.kind != Contender::Kind::Model);
        for (int row = 0; const std::size_t i : m_order)
            name(m_experiments->item(row++, 0),
                 phenomena[i].counted ? phenomena[i].title
                                      : phenomena[i].title + QStringLiteral(" *"),
                 !phenomena[i].counted);
    }

    void layOut() {
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
        m_open = buttons->addButton(Tr::tr("&Open as a project"), QDialogButtonBox::AcceptRole);
        m_open->setObjectName("openPhenomenon");
        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        m_caption->setObjectName("caption");
        m_caption->setAlignment(Qt::AlignTop);
        // The charts keep their place as the text changes.
        m_caption->setMinimumHeight(8 * fontMetrics().lineSpacing());
        auto* detail = new QVBoxLayout;
        detail->addWidget(m_caption);
        detail->addWidget(m_charts, 1);
        auto* row = new QHBoxLayout;
        row->addWidget(m_models, 6);
        row->addWidget(m_experiments, 7);
        row->addLayout(detail, 10);
        auto* foot = new QHBoxLayout;
        foot->addWidget(
            plainLabel(Tr::tr("A model agrees if it shows the experiment's effect and Pearson's r "
                              "is above 0.8; a poor fit has the effect alone. A model should beat "
                              "noise, and a leaky mean of the outcomes after each set of cues. "
                              "* Not counted: it has only two points, or a doubtful design."),
                       "hint"),
            1);
        foot->addWidget(buttons);
        auto* column = new QVBoxLayout(this);
        column->addLayout(row, 1);
        column->addLayout(foot);
        resize(QSize(1360, 800).boundedTo(screen()->availableSize() - QSize(40, 60)));
    }

    void showBoard(const std::vector<std::vector<Score>>& board) {
        m_board = board;
        for (int row = 0; row < std::ssize(board); ++row)
            m_models->item(row, 1)->setText(
                QString::number(api::totalOf(board[row]), 'f',
                                m_contenders[row].kind == Contender::Kind::Noise ? 1 : 0));
        showChosen();
    }

    void showResults() {
        for (int row = 0; row < std::ssize(m_board); ++row)
            showResult(*m_models->item(row, 2), phenomenon(), m_contenders[row],
                       m_board[row][experiment()]);
        for (int row = 0; row < std::ssize(m_order); ++row) {
            const Score& score = m_board[modelRow()][m_order[row]];
            const double r = score.agreement.r;
            m_experiments->item(row, 1)->setText(
                std::isnan(r) || score.agreement.points == 2
                    ? QStringLiteral("–")
                    : QString::number(std::round(100 * r) / 100 + 0.0, 'f', 2).replace(u'-', u'−'));
            showResult(*m_experiments->item(row, 2), allPhenomena()[m_order[row]], contender(),
                       score);
        }
    }

    void showChosen() {
        if (!m_board.empty())
            showResults();
        m_caption->setText(phenomenon().note + QStringLiteral("\n\n") +
                           (m_board.empty() ? Tr::tr("Scoring…") : verdict()));
        const bool isModel = contender().kind == Contender::Kind::Model;
        m_open->setEnabled(isModel);
        std::vector<Chart> charts{{ChartKind::Observed}};
        if (isModel)
            charts.push_back({ChartKind::Predicted});
        m_charts->showCharts(chosen().project, charts);
    }

    Micros m_dt;
    std::vector<Contender> m_contenders;
    std::vector<std::size_t> m_order; ///< Of the phenomena: those that are counted come first.
    std::vector<std::vector<Score>> m_board; ///< Empty until it has been worked out.
    QTableWidget* m_models = nullptr;
    QTableWidget* m_experiments = nullptr;
    PreviewCharts* m_charts = new PreviewCharts(2, Qt::Vertical);
    QLabel* m_caption = plainLabel({});
    QPushButton* m_open = nullptr;
    BackgroundJob m_job;
};

} // namespace

std::optional<Workspace> showPhenomena(QWidget* parent, const Project& project) {
    PhenomenaDialog dialog(parent, project);
    return dialog.exec() == QDialog::Accepted ? std::optional(dialog.chosen()) : std::nullopt;
}

} // namespace cuebook
