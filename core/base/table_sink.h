#pragma once

#include "core/base/files.h"

#include <QStringList>

namespace cuebook {

/// Takes a table cell by cell, so that one producer serves CSV, xlsx, the clipboard and the
/// screen without holding millions of cells as text.
class TableSink {
public:
    TableSink() = default;
    TableSink(const TableSink&) = delete;
    TableSink& operator=(const TableSink&) = delete;
    virtual ~TableSink() = default;

    virtual void text(const std::string& utf8) = 0;
    /// NaN leaves the cell empty.
    virtual void number(double value) = 0;
    virtual void endRow() = 0;

    /// A whole row: texts, then numbers, then more texts.
    void row(const QStringList& texts, std::initializer_list<double> numbers = {},
             const QStringList& last = {}) {
        for (const QString& each : texts)
            text(each.toStdString());
        for (const double each : numbers)
            number(each);
        for (const QString& each : last)
            text(each.toStdString());
        endRow();
    }
};

using TableProducer = std::function<void(TableSink&)>;

struct Sheet {
    QString name;
    TableProducer produce;
};

/// A spreadsheet would run a name such as =A1 or -B, so CSV files give it a leading apostrophe.
/// Signs alone, as in the trial type `+`, are harmless, and scripts look for them as they are.
bool looksLikeFormula(std::string_view text);

/// UTF-8, with each number as the shortest text that reads back exactly.
void writeCsv(const TableProducer& produce, const ByteSink& write, char separator = ',');

/// Throws WriteError, also for a sheet past Excel's last row.
QByteArray makeXlsx(const std::vector<Sheet>& sheets);

/// As xlsx if the path ends so, else as CSV. Throws WriteError.
void exportTable(const QString& path, const Sheet& sheet);

} // namespace cuebook
