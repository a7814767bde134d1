#include "ui/widgets/table_copy.h"

#include "core/base/table_sink.h"
#include "core/base/text.h"
#include "ui/widgets/edit_target.h"

#include <QApplication>
#include <QClipboard>
#include <QKeyEvent>

#include <set>

namespace cuebook {

namespace {

class CopyKey final : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() != QEvent::KeyPress ||
            !static_cast<QKeyEvent*>(event)->matches(QKeySequence::Copy))
            return false;
        const auto* table = qobject_cast<QTableView*>(watched);
        if (!table || dynamic_cast<const EditTarget*>(table))
            return false;
        copyCells(*table);
        return true;
    }
};

} // namespace

void copyCells(const QTableView& table) {
    const QAbstractItemModel* model = table.model();
    if (!model)
        return;
    const QItemSelection selection = table.selectionModel()->selection();
    const bool whole =
        selection.isEmpty() ||
        (selection.size() == 1 && selection[0].topLeft() == selection[0].bottomRight());
    std::set<int> rows;
    std::set<int> columns;
    for (const QItemSelectionRange& range :
         whole ? QItemSelection(model->index(0, 0),
                                model->index(model->rowCount() - 1, model->columnCount() - 1))
               : selection) {
        for (int row = range.top(); row <= range.bottom(); ++row)
            rows.insert(row);
        for (int column = range.left(); column <= range.right(); ++column)
            columns.insert(column);
    }
    const auto produce = [&](TableSink& sink) {
        const auto writeRow = [&](auto cellAt) {
            for (const int column : columns) {
                // A negative number would be taken for a formula, and a name such as 007 for a
                // number.
                const QString text = cellAt(column).toString();
                const std::optional<double> number = parseNumber(QString(text).replace(u'−', u'-'));
                number&&* number < 0 ? sink.number(*number) : sink.text(text.toStdString());
            }
            sink.endRow();
        };
        if (std::ssize(rows) == model->rowCount())
            writeRow([&](int column) { return model->headerData(column, Qt::Horizontal); });
        for (const int row : rows)
            writeRow([&](int column) {
                const QVariant exact = model->index(row, column).data(Qt::EditRole);
                return exact.isValid() ? exact : model->index(row, column).data();
            });
    };
    copyTable(produce);
}

void copyTable(const TableProducer& produce) {
    std::string text;
    writeCsv(
        produce, [&](std::string_view bytes) { text += bytes; }, '\t');
    QApplication::clipboard()->setText(QString::fromStdString(text));
}

void letTablesCopy() {
    static auto* const filter = new CopyKey(qApp);
    qApp->installEventFilter(filter); // A second time changes nothing.
}

} // namespace cuebook
