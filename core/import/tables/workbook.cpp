#include "core/import/tables/workbook.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/progress.h"
#include "core/base/text.h"
#include "core/base/zip.h"
#include "core/import/tables/workbook_cells.h"

#include <QDir>
#include <QXmlStreamReader>

namespace cuebook {

namespace {

constexpr int sheetRows = 1'048'576;
constexpr int sheetColumns = 16'384;

InputError damagedWorkbook(const QString& cause) {
    return InputError(fill(Tr::tr("this workbook cannot be read: %1."), cause));
}

InputError hugeWorkbook() {
    return InputError(fill(Tr::tr("this workbook unpacks to over %1 MB, which is the limit. Save "
                                  "the sheet alone, or as CSV."),
                           limits::tableBytes / 1'000'000));
}

/// One XML part of a workbook, unpacked as it is read.
class WorkbookPart {
public:
    WorkbookPart(const ZipReader& zip, const QString& name) : m_name(name) {
        try {
            m_source = zip.open(name.toStdString(), limits::tableBytes);
        } catch (const InputError& error) {
            throw damagedWorkbook(error.message());
        }
    }

    /// Goes to the next start tag. False at the end.
    bool next() {
        for (auto token = read(); token != QXmlStreamReader::EndDocument; token = read())
            if (token == QXmlStreamReader::StartElement) {
                m_attributes = m_xml.attributes();
                return true;
            }
        return false;
    }

    bool is(QStringView tag) const { return m_xml.name() == tag; }

    /// Of the latest start tag, by its name without any prefix.
    QStringView view(QStringView name) const {
        const auto found = std::ranges::find(m_attributes, name, &QXmlStreamAttribute::name);
        return found == m_attributes.end() ? QStringView() : found->value();
    }
    QString attribute(QStringView name) const { return view(name).toString(); }

    /// Reads to the element's end, and joins the values and the runs of text in it.
    QString content() {
        QString text;
        bool wanted = false;
        int phonetic = 0; // The depth of a guide to pronunciation, which is no part of the text.
        for (int depth = 1; depth > 0;) {
            const auto token = read();
            if (token == QXmlStreamReader::StartElement) {
                ++depth;
                phonetic = phonetic == 0 && is(u"rPh") ? depth : phonetic;
                wanted = phonetic == 0 && (is(u"v") || is(u"t"));
            } else if (token == QXmlStreamReader::EndElement) {
                phonetic = phonetic == depth-- ? 0 : phonetic;
                wanted = false;
            } else if (wanted && token == QXmlStreamReader::Characters) {
                text += m_xml.text();
            }
        }
        return text;
    }

private:
    QXmlStreamReader::TokenType read() {
        m_attributes = {}; // While they are shared, the reader must make a new list for each tag.
        auto token = m_xml.readNext();
        while (m_xml.error() == QXmlStreamReader::PrematureEndOfDocumentError && feed())
            token = m_xml.readNext();
        if (m_xml.hasError() || token == QXmlStreamReader::DTD)
            throw damagedWorkbook(fill(Tr::tr("its part “%1” is missing or damaged"), m_name));
        return token;
    }

    bool feed() {
        QByteArray piece(1 << 16, Qt::Uninitialized);
        try {
            piece.truncate(m_source(piece.data(), piece.size()));
        } catch (const InputError& error) {
            throw damagedWorkbook(error.message());
        }
        m_xml.addData(piece);
        return !piece.isEmpty();
    }

    QString m_name;
    ByteSource m_source;
    QXmlStreamReader m_xml;
    QXmlStreamAttributes m_attributes;
};

struct SheetCell {
    int row = 0; ///< From 1, as is the column.
    int column = 0;
    QString text;
    bool isNumber = false;

    std::pair<int, int> place() const { return {row, column}; }
};

/// As in “AB12”. Zeros for what it lacks, and anything beyond a sheet is just beyond it.
SheetCell cellAt(QStringView reference) {
    SheetCell cell;
    for (const QChar each : reference) {
        if (each >= u'A' && each <= u'Z')
            cell.column =
                std::min(26 * cell.column + (each.unicode() - u'A' + 1), sheetColumns + 1);
        else if (each.isDigit())
            cell.row = std::min(10 * cell.row + each.digitValue(), sheetRows + 1);
    }
    return cell;
}

class Workbook {
public:
    struct Sheet {
        QString name;
        QString part;
        bool hidden = false;
    };

    explicit Workbook(const QByteArray& bytes) : m_zip(open(bytes)) {
        if (m_zip.unpackedSize() > limits::tableBytes)
            throw hugeWorkbook();
        if (!m_zip.has("xl/workbook.xml"))
            throw InputError(
                Tr::tr("this is a zip archive, and no .xlsx workbook. Unpack it first."));
        std::map<QString, QString> sheetParts; // By id.
        for (WorkbookPart links(m_zip, "xl/_rels/workbook.xml.rels"); links.next();) {
            const QString kind = links.attribute(u"Type").section(u'/', -1);
            const QString target = links.attribute(u"Target");
            const QString part =
                QDir::cleanPath(target.startsWith(u'/') ? target.mid(1) : "xl/" + target);
            if (kind == u"worksheet")
                sheetParts[links.attribute(u"Id")] = part;
            else if (kind == u"sharedStrings" && m_strings.isEmpty() &&
                     m_zip.has(part.toStdString()))
                readStrings(part);
            else if (kind == u"styles" && m_formats.empty())
                readFormats(part);
        }
        for (WorkbookPart book(m_zip, "xl/workbook.xml"); book.next();) {
            if (book.is(u"workbookPr"))
                m_from1904 = QStringList{"1", "true"}.contains(book.attribute(u"date1904"));
            else if (const auto part =
                         sheetParts.extract(book.is(u"sheet") ? book.attribute(u"id") : QString()))
                m_sheets.push_back(
                    {book.attribute(u"name"), part.mapped(),
                     book.attribute(u"state").contains(u"hidden", Qt::CaseInsensitive)});
        }
    }

    const std::vector<Sheet>& sheets() const { return m_sheets; }

    /// Those that hold something, in order, up to about `most`.
    std::vector<SheetCell> cellsOf(const Sheet& sheet, std::size_t most) const {
        std::vector<SheetCell> cells;
        std::vector<std::pair<SheetCell, int>> merged; // The top cell, and the last row.
        SheetCell last;
        for (WorkbookPart xml(m_zip, sheet.part); cells.size() < most && xml.next();) {
            if (xml.is(u"c")) {
                const SheetCell given = cellAt(xml.view(u"r"));
                last.column = given.column > 0 ? given.column : last.column + 1;
                last.row = given.row > 0 ? given.row : last.row;
                if (last.row < 1 || last.row > sheetRows || last.column > sheetColumns)
                    throw damagedWorkbook(Tr::tr("a cell lies outside the sheet"));
                if (SheetCell cell = readCell(xml, last); !cell.text.isEmpty())
                    cells.push_back(std::move(cell));
            } else if (xml.is(u"row")) {
                const int row = cellAt(xml.view(u"r")).row;
                last = {row > 0 ? row : std::min(last.row, sheetRows) + 1};
            } else if (xml.is(u"mergeCell")) {
                const QString range = xml.attribute(u"ref");
                merged.emplace_back(cellAt(range.section(u':', 0, 0)),
                                    cellAt(range.section(u':', 1)).row);
            }
        }
        sortCells(cells);
        fillMerged(cells, merged);
        return cells;
    }

private:
    static ZipReader open(const QByteArray& bytes) {
        try {
            return ZipReader(bytes, ZipReader::Check::Leniently);
        } catch (const InputError& error) {
            throw damagedWorkbook(error.message());
        }
    }

    static void sortCells(std::vector<SheetCell>& cells) {
        if (!std::ranges::is_sorted(cells, {}, &SheetCell::place))
            std::ranges::stable_sort(cells, {}, &SheetCell::place);
    }

    /// A name that is merged down beside its rows belongs to each of them.
    static void fillMerged(std::vector<SheetCell>& cells,
                           const std::vector<std::pair<SheetCell, int>>& merged) {
        std::vector<SheetCell> added;
        for (const auto& [top, lastRow] : merged) {
            const auto found = std::ranges::lower_bound(cells, top.place(), {}, &SheetCell::place);
            if (found == cells.end() || found->place() != top.place())
                continue;
            for (int row = top.row + 1; row <= std::min(lastRow, cells.back().row); ++row)
                added.push_back({row, top.column, found->text, found->isNumber});
            if (added.size() > limits::observations)
                throw hugeWorkbook();
        }
        cells.insert(cells.end(), added.begin(), added.end());
        sortCells(cells);
    }

    void readStrings(const QString& part) {
        for (WorkbookPart xml(m_zip, part); xml.next();)
            if (xml.is(u"si"))
                m_strings << xml.content();
    }

    void readFormats(const QString& part) {
        std::map<int, QString> codes;
        bool ofCells = false;
        for (WorkbookPart xml(m_zip, part); xml.next();) {
            const int id = xml.attribute(u"numFmtId").toInt();
            if (xml.is(u"numFmt"))
                codes.try_emplace(id, xml.attribute(u"formatCode"));
            else if (xml.is(u"cellXfs") || xml.is(u"cellStyleXfs"))
                ofCells = xml.is(u"cellXfs");
            else if (ofCells && xml.is(u"xf"))
                m_formats.push_back(numberFormatOf(id, codes[id]));
        }
    }

    SheetCell readCell(WorkbookPart& xml, SheetCell cell) const {
        const QString type = xml.attribute(u"t");
        const std::size_t style = xml.view(u"s").toUInt();
        cell.text = xml.content();
        if (cell.text.isEmpty())
            return cell;
        if (type == u"s") {
            bool whole = false;
            const qsizetype index = cell.text.toUInt(&whole);
            if (!whole || index >= m_strings.size())
                throw damagedWorkbook(Tr::tr("some of its text is missing"));
            cell.text = m_strings[index];
        } else if (type == u"b") {
            cell.text = cell.text == u"0" ? QStringLiteral("FALSE") : QStringLiteral("TRUE");
        } else if (type == u"e") {
            cell.text = QStringLiteral("#N/A");
        } else if (type.isEmpty() || type == u"n") {
            cell.isNumber = true;
            if (style < m_formats.size())
                cell.text = formattedNumber(cell.text, m_formats[style], m_from1904);
        }
        return cell;
    }

    ZipReader m_zip;
    std::vector<Sheet> m_sheets;
    QStringList m_strings;
    std::vector<NumberFormat> m_formats; ///< By the index of a cell's style.
    bool m_from1904 = false;
};

QByteArray csvOf(const std::vector<SheetCell>& cells) {
    QByteArray csv;
    SheetCell last{1, 1};
    for (const SheetCell& cell : cells) {
        stopIfCancelled();
        if (cell.place() == last.place() && &cell != cells.data())
            continue;
        if (cell.row > last.row)
            csv.append(cell.row - last.row, '\n');
        csv.append(cell.column - (cell.row > last.row ? 1 : last.column), ',');
        const QByteArray text = cell.text.toUtf8();
        csv += cell.isNumber ? text : '"' + text.simplified().replace('"', "\"\"") + '"';
        last = {cell.row, cell.column};
        if (csv.size() > limits::tableBytes)
            throw hugeWorkbook();
    }
    return csv + '\n';
}

/// A sheet of notes beside the data is no table, and so leaves nothing to choose.
const Workbook::Sheet& onlyTable(const Workbook& book, const QStringList& names) {
    constexpr std::size_t enough = 2000; // Cells.
    std::vector<const Workbook::Sheet*> filled;
    std::vector<const Workbook::Sheet*> tables;
    for (const Workbook::Sheet& sheet : book.sheets()) {
        const std::vector<SheetCell> cells =
            sheet.hidden ? std::vector<SheetCell>() : book.cellsOf(sheet, enough);
        if (!cells.empty())
            filled.push_back(&sheet);
        if (std::ranges::count_if(cells, [](const SheetCell& cell) {
                return cell.isNumber || parseNumber(cell.text);
            }) > 2)
            tables.push_back(&sheet);
    }
    if (filled.empty())
        throw InputError(Tr::tr("it holds no table."));
    if (filled.size() > 1 && tables.size() != 1) {
        QStringList offered; // Tables first.
        for (const Workbook::Sheet* sheet : tables)
            offered << sheet->name;
        (offered += names).removeDuplicates();
        throw UndecidedImport(fill(Tr::tr("choose one of its sheets: %1."), someOf(names, 30)),
                              UndecidedImport::Setting::Sheet, offered);
    }
    return *(filled.size() == 1 ? filled : tables)[0];
}

} // namespace

QByteArray sheetAsCsv(const QByteArray& bytes, const QString& sheet, Account& account) {
    const Workbook book(bytes);
    QStringList names;
    for (const Workbook::Sheet& each : book.sheets())
        names << each.name;
    qsizetype index =
        std::ranges::find_if(names, [&](const QString& name) { return sameName(name, sheet); }) -
        names.begin();
    if (sheet.isEmpty())
        index = &onlyTable(book, names) - book.sheets().data();
    else if (index == names.size())
        index = qsizetype{sheet.toInt()} - 1;
    if (index < 0 || index >= names.size())
        throw UndecidedImport(
            fill(Tr::tr("it has no sheet “%1”. Its sheets are %2."), sheet, someOf(names, 30)),
            UndecidedImport::Setting::Sheet, names);
    const QString name = names.takeAt(index);
    account.say(names.isEmpty()
                    ? fill(Tr::tr("The sheet is “%1”."), name)
                    : fill(Tr::tr("The sheet is “%1”. Sheets left out: %2."), name, someOf(names)));
    return csvOf(book.cellsOf(book.sheets()[index], std::numeric_limits<std::size_t>::max()));
}

} // namespace cuebook
