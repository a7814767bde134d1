#include "ui/charts/numbers_dialog.h"

#include "core/base/text.h"
#include "ui/widgets/sheet_dialog.h"
#include "ui/widgets/table_copy.h"

#include <QAbstractTableModel>
#include <QHeaderView>
#include <QTableView>

#include <cmath>
#include <variant>

namespace cuebook {
namespace {

/// Takes a table as a sink, and then serves it to a view. Its first row is the header.
class NumbersModel final : public QAbstractTableModel, public TableSink {
public:
    void text(const std::string& utf8) override {
        if (m_texts.empty() || m_texts.back() != utf8)
            m_texts.push_back(utf8);
        m_cells.emplace_back(m_texts.size() - 1);
    }
    void number(double value) override { m_cells.emplace_back(value); }
    void endRow() override {
        m_columns = m_columns == 0 ? static_cast<int>(m_cells.size()) : m_columns;
    }

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() || m_columns == 0
                   ? 0
                   : static_cast<int>(m_cells.size() / m_columns) - 1;
    }
    int columnCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : m_columns;
    }

    QVariant data(const QModelIndex& index, int role) const override {
        const std::size_t cell =
            static_cast<std::size_t>(index.row() + 1) * m_columns + index.column();
        const double* value = std::get_if<double>(&m_cells[cell]);
        if (role == Qt::DisplayRole && value && !std::isnan(*value))
            return roundedText(*value, 6); // A copy has every digit.
        return role == Qt::DisplayRole || role == Qt::EditRole ? textAt(cell) : QVariant();
    }
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        return role == Qt::DisplayRole && orientation == Qt::Horizontal ? textAt(section)
                                                                        : QVariant();
    }

private:
    QString textAt(std::size_t cell) const {
        if (const double* value = std::get_if<double>(&m_cells[cell]))
            return std::isnan(*value) ? QString() : exactText(*value);
        return QString::fromStdString(m_texts[std::get<std::size_t>(m_cells[cell])]);
    }

    std::vector<std::variant<double, std::size_t>> m_cells;
    std::vector<std::string> m_texts; ///< A series' name is kept once, not once a row.
    int m_columns = 0;
};

} // namespace

NumbersTable::NumbersTable() {
    setAccessibleName(Tr::tr("Numbers"));
    setProperty("role", "numbers");
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(fontMetrics().lineSpacing() + 7);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    setTabKeyNavigation(false);
}

void NumbersTable::showTable(const TableProducer& produce) {
    const std::unique_ptr<QAbstractItemModel> old(model());
    auto* numbers = new NumbersModel;
    numbers->setParent(this);
    produce(*numbers);
    setModel(numbers);
}

void showNumbers(QWidget* parent, const QString& title, const TableProducer& produce) {
    auto* table = new NumbersTable;
    table->showTable(produce);
    showSheet(parent, title, table, {720, 480},
              {{Tr::tr("C&opy all"), [&] { copyTable(produce); }}});
}

} // namespace cuebook
