#include "core/base/limits.h"
#include "core/base/table_sink.h"
#include "core/base/zip.h"
#include "core/export/schedule_table.h"
#include "core/import/tables/workbook.h"
#include "core/protocol/design/design.h"
#include "tests/support/importing.h"
#include "tests/support/suite.h"

#include <QtEndian>

namespace cuebook {

class WorkbookTest : public QObject {
    Q_OBJECT

    static QByteArray workbookOf(const QByteArray& sheet, const QByteArray& strings = "<sst/>") {
        return makeZip(
            {{"xl/workbook.xml",
              R"(<workbook xmlns:r="r"><sheet name="Rats" r:id="a"/></workbook>)"},
             {"xl/_rels/workbook.xml.rels",
              R"(<all><l Id="a" Type="t/worksheet" Target="/xl/one.xml"/><l Type="t/sharedStrings" Target="text.xml"/><l Type="t/styles" Target="styles.xml"/></all>)"},
             {"xl/one.xml", "<worksheet>" + sheet + "</worksheet>"},
             {"xl/text.xml", strings},
             {"xl/styles.xml",
              R"(<s><numFmt numFmtId="164" formatCode="0.0&quot; s&quot;"/><cellStyleXfs><xf numFmtId="14"/></cellStyleXfs><cellXfs><xf/><xf numFmtId="14"/><xf numFmtId="21"/><xf numFmtId="9"/><xf numFmtId="164"/></cellXfs></s>)"}});
    }

    static QByteArray csvOf(const QByteArray& book, const QString& sheet = {}) {
        Account account;
        return sheetAsCsv(book, sheet, account);
    }

    static Sheet sheetOf(const QString& name, double first) {
        return {name, [first](TableSink& sink) {
                    for (const double each : {first, 2.0, 3.0})
                        sink.number(each);
                    sink.endRow();
                }};
    }

private Q_SLOTS:
    void everyKindOfCellKeepsItsPlace() {
        const QByteArray book = workbookOf(
            R"(<row r="2"><c r="B2" t="s"><v>0</v></c><c r="D2" t="inlineStr"><is><t>a "b",
c</t></is></c></row>)"
            R"(<row><c t="str"><f>X()</f><v>text</v></c><c t="e"><v>#DIV/0!</v></c><c t="b"><v>1</v></c><c><f>1+1</f><v>2</v></c></row>)"
            R"(<row r="4"><c s="1"><v>45352.5</v></c><c s="2"><v>0.0625</v></c><c s="3"><v>0.3</v></c><c s="4"><v>2.5</v></c></row>)",
            "<sst><si><r><t>CS</t></r><r><t>plus</t></r><rPh><t>x</t></rPh></si></sst>");
        QCOMPARE(csvOf(book),
                 "\n,\"CSplus\",,\"a \"\"b\"\", c\"\n\"text\",\"#N/A\",\"TRUE\",2\n2024-03-01 "
                 "12:00:00.000,1:30:00.000,30%,2.5\n");
    }

    void aMergedNameBelongsToEachOfItsRows() {
        QCOMPARE(
            csvOf(workbookOf(
                R"(<row><c><v>7</v></c><c><v>1</v></c></row><row><c/><c><v>2</v></c></row><mergeCell ref="A1:A2"/>)")),
            "7,1\n7,2\n");
    }

    void aSheetIsChosenUnlessOneAloneIsATable() {
        const Sheet notes{"Notes", [](TableSink& sink) { sink.text("Rats of 2026"); }};
        QCOMPARE(csvOf(makeXlsx({notes, sheetOf("Day 1", 1)})), "1,2,3\n");
        const QByteArray book = makeXlsx({notes, sheetOf("Day 1", 1), sheetOf("Day 2", 9)});
        VERIFY_CONTAINS(errorFrom([&] { csvOf(book); }), "Notes, Day 1, Day 2");
        QCOMPARE(csvOf(book, "day 2"), "9,2,3\n");
        QCOMPARE(csvOf(book, "3"), "9,2,3\n");
        VERIFY_CONTAINS(errorFrom([&] { csvOf(book, "Day 3"); }), "no sheet “Day 3”");
    }

    void anExportedScheduleReadsBackAsItsCsvDoes() {
        const Protocol protocol = protocolFromDesign("=G: rand / 5A+50% / 5AB- | 2B?");
        const auto produce = [&](TableSink& sink) { writeSchedule(protocol, 1, sink); };
        QByteArray csv;
        writeCsv(produce, [&](std::string_view bytes) { csv += QByteArrayView(bytes); });
        QVERIFY(importProtocol(csvOf(makeXlsx({{"schedule", produce}})), "f", {}) ==
                importProtocol(csv, "f", {}));
    }

    void damageIsRefusedAndNeverReadAsLess() {
        const QByteArray book =
            workbookOf(R"(<row><c t="s"><v>0</v></c></row>)", "<sst><si><t>A</t></si></sst>");
        for (qsizetype size = 4; size < book.size(); size += 7)
            VERIFY_CONTAINS(errorFrom([&] { csvOf(book.left(size)); }), "cannot be read");
        VERIFY_CONTAINS(errorFrom([] { csvOf(workbookOf(R"(<row><c t="s"><v>0</v></c></row>)")); }),
                        "text is missing");
        VERIFY_CONTAINS(
            errorFrom([] { csvOf(workbookOf(R"(<row><c r="ZZZZ1"><v>0</v></c></row>)")); }),
            "outside the sheet");
        VERIFY_CONTAINS(errorFrom([] { csvOf(workbookOf("<row><c><v>0</v>")); }), "damaged");
    }

    void oneThatUnpacksPastTheLimitIsRefusedUnread() {
        // The central directory gives an entry's unpacked size 24 bytes after its mark.
        QByteArray book = workbookOf({});
        qToLittleEndian<quint32>(limits::tableBytes + 1,
                                 book.data() + book.lastIndexOf("PK\1\2") + 24);
        VERIFY_CONTAINS(errorFrom([&] { csvOf(book); }), "over 500 MB");
    }
};

CUEBOOK_SUITE(WorkbookTest)

} // namespace cuebook

#include "workbook_test.moc"
