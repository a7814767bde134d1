#pragma once

#include "core/base/table_sink.h"

#include <QTableView>

namespace cuebook {

class NumbersTable : public QTableView {
public:
    NumbersTable();

    void showTable(const TableProducer& produce);
};

/// Shows a table of numbers, which can be copied.
void showNumbers(QWidget* parent, const QString& title, const TableProducer& produce);

} // namespace cuebook
