#include "core/import/tables/table_text.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/import/tables/workbook.h"

namespace cuebook {

namespace {

/// Empty for a file that may be text.
QString adviceOn(const QByteArray& bytes, const QString& suffix) {
    if (suffix == u"mat")
        return Tr::tr("this is a MATLAB file. Export its table as CSV with writetable.");
    if (suffix == u"nwb")
        return Tr::tr("this is a Neurodata Without Borders file. Export its trials or events as "
                      "CSV, as with nwb.trials.to_dataframe().to_csv() in PyNWB.");
    if (suffix == u"ppd")
        return Tr::tr("this is a pyPhotometry file. Export it as CSV, with a column of times and "
                      "one for each signal.");
    // Some rigs call plain text .xls. A real one is an OLE container, as a workbook with a password
    // is.
    if (bytes.startsWith("\xD0\xCF\x11\xE0") ||
        (suffix == u"xls" &&
         (bytes.contains('\0') ? !bytes.startsWith("\xFF\xFE") : !bytes.contains('\t'))))
        return Tr::tr("this is an old Excel workbook (.xls), or one with a password. Save it as "
                      ".xlsx with no password, or as CSV.");
    if (suffix == u"ods")
        return Tr::tr("this is an OpenDocument spreadsheet. Save it as .xlsx or as CSV.");
    return {};
}

} // namespace

QByteArray tableText(const QByteArray& bytes, const QString& path, const TextOptions& options,
                     Account& account) {
    if (const QString advice = adviceOn(bytes, suffixOf(path)); !advice.isEmpty())
        throw InputError(advice);
    if (bytes.startsWith("PK\x03\x04"))
        return sheetAsCsv(bytes, options.sheet, account);
    if (options.encoding.isEmpty())
        return bytes;
    return decodeText(bytes, options.encoding).toUtf8();
}

} // namespace cuebook
