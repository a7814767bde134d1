#include "core/base/table_sink.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/progress.h"
#include "core/base/text.h"

#include <xlsxwriter.h>

#include <QTemporaryDir>

#include <cmath>

namespace cuebook {
namespace {

void requireWritten(lxw_error error) {
    if (error == LXW_ERROR_ZIP_FILE_OPERATION || error == LXW_ERROR_ZIP_FILE_ADD ||
        error == LXW_ERROR_ZIP_CLOSE || error == LXW_ERROR_CREATING_TMPFILE)
        throw WriteError(
            fill(Tr::tr("Cannot write %1: %2."), QDir::tempPath(), qt_error_string(errno)));
    if (error != LXW_NO_ERROR)
        throw WriteError(fill(Tr::tr("Cannot write the spreadsheet: %1"),
                              QString::fromUtf8(lxw_strerror(error))));
}

/// Closing it would first spend seconds on compressing the rows so far.
void abandonWorkbook(lxw_workbook* book) {
    lxw_sheet* sheet = nullptr;
    STAILQ_FOREACH(sheet, book->sheets, list_pointers)
    std::fclose(std::exchange(sheet->u.worksheet->optimize_tmpfile, nullptr));
    lxw_workbook_free(book);
}

class XlsxSink final : public TableSink {
public:
    explicit XlsxSink(lxw_worksheet* sheet) : m_sheet(sheet) {
        requireWritten(sheet ? LXW_NO_ERROR : LXW_ERROR_CREATING_TMPFILE);
        worksheet_freeze_panes(m_sheet, 1, 0);
    }

    /// A string cell is never read as a formula.
    void text(const std::string& utf8) override {
        requireWritten(worksheet_write_string(m_sheet, row(), m_column++, utf8.c_str(), nullptr));
    }

    void number(double value) override {
        if (std::isfinite(value))
            requireWritten(worksheet_write_number(m_sheet, row(), m_column, value, nullptr));
        ++m_column;
    }

    void endRow() override {
        stopIfCancelled();
        ++m_row;
        m_column = 0;
    }

private:
    lxw_row_t row() const {
        if (m_row >= LXW_ROW_MAX)
            throw WriteError(
                fill(Tr::tr("A spreadsheet holds at most %1 rows. Export this table as CSV."),
                     LXW_ROW_MAX));
        return m_row;
    }

    lxw_worksheet* m_sheet;
    lxw_row_t m_row = 0;
    lxw_col_t m_column = 0;
};

} // namespace

QByteArray makeXlsx(const std::vector<Sheet>& sheets) {
    // The library writes only to a path, and not atomically.
    const QTemporaryDir folder;
    requireWritten(folder.isValid() ? LXW_NO_ERROR : LXW_ERROR_CREATING_TMPFILE);
    const QString path = folder.filePath(QStringLiteral("table.xlsx"));
    lxw_workbook_options options{.constant_memory = LXW_TRUE};
    std::unique_ptr<lxw_workbook, decltype(&abandonWorkbook)> book(
        workbook_new_opt(QFile::encodeName(path).constData(), &options), abandonWorkbook);
    lxw_doc_properties properties{.created = 946'684'800}; // A fixed date, for repeatable bytes.
    requireWritten(workbook_set_properties(book.get(), &properties));
    for (const Sheet& sheet : sheets) {
        const std::string name = sheet.name.toStdString();
        const bool usable = workbook_validate_sheet_name(book.get(), name.c_str()) == LXW_NO_ERROR;
        XlsxSink sink(workbook_add_worksheet(book.get(), usable ? name.c_str() : nullptr));
        sheet.produce(sink);
    }
    requireWritten(workbook_close(book.release()));
    return readFile(path, limits::projectBytes);
}

} // namespace cuebook
