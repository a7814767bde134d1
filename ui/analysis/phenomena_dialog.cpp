#include "ui/analysis/phenomena_dialog.h"

#include "core/api/scoreboard.h"
#include "ui/analysis/preview_charts.h"
#include "ui/document/background_job.h"
#include "ui/widgets/plain_text.h"

#include <QBoxLayout>
#include <QDialog>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QPainter>
#include <QPushButton>
#include <QScreen>
#include <QTableWidget>

namespace cuebook {
namespace {

/// Writes its labels upwards, so that there is room for every model.
class UprightHeader : public QHeaderView {
public:
    UprightHeader() : QHeaderView(Qt::Horizontal) {}

protected:
    void paintSection(QPainter* painter, const QRect& rect, int section) const override {
        painter->save();
        painter->fillRect(rect, palette().window());
        painter->setPen(palette().text().color());
        painter->translate(rect.bottomLeft());
        painter->rotate(-90);
        painter->drawText(
            QRect(6, 0, rect.height() - 6, rect.width()), Qt::AlignVCenter,
            fontMetrics().elidedText(model()->headerData(section, Qt::Horizontal).toString(),
                                     Qt::ElideRight, rect.height() - 6));
        painter->restore();
    }

    QSize sectionSizeFromContents(int) const override {
        return {fontMetrics().horizontalAdvance("−0.00") + 4,
                fontMetrics().horizontalAdvance("mackintosh-extended") + 12};
    }
};

/// The project's models that differ from their rule's defaults, and then every rule.
Project contenders(const Project& project) {
    Project all{.protocol = {.dt = project.protocol.dt, .ids = project.protocol.ids}};
    for (const Model& model : project.models) {
        const Rule* rule = findRule(model.rule);
        if (rule && model.enabled && makeModel(all.protocol, *rule).values != model.values &&
            std::ranges::all_of(model.values, [&](const auto& each) {
                return rule->parameter(each.first) &&
                       rule->parameter(each.first)->fault(each.second).isEmpty();
            }))
            all.models.emplace_back(model).name = fill(Tr::tr("your %1"), modelKey(project, model));
    }
    api::addContenders(all);
    return all;
}

class PhenomenaDialog : public QDialog {
public:
    PhenomenaDialog(QWidget* parent, const Project& project)
        : QDialog(parent), m_contenders(contenders(project)) {
        setWindowTitle(Tr::tr("Phenomena"));
        layOutTable();
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
        buttons->addButton(Tr::tr("&Open as a project"), QDialogButtonBox::AcceptRole)
            ->setObjectName("openPhenomenon");
        m_caption->setObjectName("caption");
        auto* foot = new QHBoxLayout;
        foot->addWidget(m_caption, 1);
        foot->addWidget(buttons);
        auto* column = new QVBoxLayout(this);
        column->addWidget(plainLabel(
            Tr::tr("Pearson's r between the animals' results and each model's, with one set of "
                   "values for all experiments. "
                   "Bold is above 0.8. A dash means that the model gives the same everywhere, or "
                   "diverges. The values of a tuned model were chosen on these data."),
            "hint"));
        column->addWidget(m_table, 3);
        column->addWidget(m_charts, 2);
        column->addLayout(foot);
        resize(QSize(1280, 860).boundedTo(screen()->availableSize() - QSize(40, 60)));
        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        connect(m_table, &QTableWidget::currentCellChanged, this, &PhenomenaDialog::showChosen);
        connect(m_table, &QTableWidget::cellDoubleClicked, this, &QDialog::accept);
        m_table->setCurrentCell(1, 0);
        m_job.start([models = m_contenders.models, dt = m_contenders.protocol.dt](
                        Progress& progress) { return api::scoreboard(models, dt, progress); },
                    std::bind_front(&PhenomenaDialog::fillTable, this));
    }

    Workspace chosen() const {
        return api::withModel(allPhenomena().at(std::max(m_table->currentRow() - 1, 0)),
                              m_contenders.models.at(std::max(m_table->currentColumn(), 0)),
                              m_contenders.protocol.dt);
    }

private:
    void layOutTable() {
        QStringList experiments{Tr::tr("Above 0.8, of the 25 with over two points")};
        std::ranges::transform(allPhenomena(), std::back_inserter(experiments), &Example::title);
        m_table->setObjectName("scoreboard");
        m_table->setAccessibleName(Tr::tr("Scoreboard"));
        m_table->setHorizontalHeader(new UprightHeader);
        m_table->setRowCount(static_cast<int>(experiments.size()));
        m_table->setColumnCount(static_cast<int>(m_contenders.models.size()));
        m_table->setVerticalHeaderLabels(experiments);
        for (int column = 0; const Model& model : m_contenders.models) {
            auto* header = new QTableWidgetItem(modelKey(m_contenders, model));
            header->setToolTip(plainToolTip(modelName(m_contenders, model)));
            m_table->setHorizontalHeaderItem(column++, header);
        }
        m_table->horizontalHeader()->setMinimumSectionSize(
            fontMetrics().horizontalAdvance("−0.00") + 8);
        m_table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
        m_table->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
        m_table->setEditTriggers(QAbstractItemView::NoEditTriggers);
        m_table->setSelectionMode(QAbstractItemView::SingleSelection);
        m_table->setTabKeyNavigation(false);
        m_table->setTextElideMode(Qt::ElideNone);
    }

    void fillTable(const std::vector<std::vector<Agreement>>& board) {
        const auto put = [this](int row, int column, const QString& text, bool bold) {
            auto* item = new QTableWidgetItem(text);
            QFont type = font();
            type.setBold(bold);
            item->setFont(type);
            item->setTextAlignment(Qt::AlignCenter);
            m_table->setItem(row, column, item);
            return item;
        };
        for (int column = 0; column < std::ssize(board); ++column) {
            int agreeing = 0;
            for (int row = 1; const Agreement& each : board[column]) {
                const QString text = std::isnan(each.r) ? QStringLiteral("–")
                                     : each.points == 2
                                         ? (each.agrees() ? Tr::tr("right") : Tr::tr("wrong"))
                                         : QString::number(each.r, 'f', 2).replace(u'-', u'−');
                QTableWidgetItem* item = put(row++, column, text, each.agrees());
                QColor tint = QColor::fromRgb(each.r > 0 ? okabe_ito::blue : okabe_ito::vermilion);
                tint.setAlphaF(each.agrees() ? 0.35F : each.r > 0 ? 0.08F : 0.2F);
                item->setBackground(tint);
                item->setToolTip(plainToolTip(each.failure));
                agreeing += each.points > 2 && each.agrees() ? 1 : 0;
            }
            put(0, column, QString::number(agreeing), true);
        }
    }

    void showChosen() {
        const Project project = chosen().project;
        m_caption->setText(fill(Tr::tr("%1, under %2. %3"), project.title,
                                modelName(project, project.models[0]), project.note));
        m_charts->showCharts(project, {{ChartKind::Observed}, {ChartKind::Predicted}});
    }

    Project m_contenders;
    QTableWidget* m_table = new QTableWidget;
    PreviewCharts* m_charts = new PreviewCharts(2);
    QLabel* m_caption = plainLabel({});
    BackgroundJob m_job;
};

} // namespace

std::optional<Workspace> showPhenomena(QWidget* parent, const Project& project) {
    PhenomenaDialog dialog(parent, project);
    return dialog.exec() == QDialog::Accepted ? std::optional(dialog.chosen()) : std::nullopt;
}

} // namespace cuebook
