// Exported figures, as poppler and librsvg see them.

#include "core/base/files.h"
#include "core/protocol/design/editing.h"
#include "tests/support/process.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"
#include "ui/render/page_export.h"

#include <QTemporaryDir>
#include <QXmlStreamReader>

namespace cuebook {

class FiguresTest : public QObject {
    Q_OBJECT

    struct Word {
        QString text;
        QRectF box;
    };

    QString write(const Workspace& unrun, const QString& name, int dpi = 150) const {
        const Workspace workspace = withResults(unrun);
        exportPage(m_folder.filePath(name),
                   Page(workspace.project, workspace.results, workspace.project.figures.at(0)),
                   dpi);
        return m_folder.filePath(name);
    }

    static Workspace dopamine(double width) {
        Workspace workspace = requireExample("dopamine").build();
        workspace.project.figures[0].width = width;
        return workspace;
    }

    static QString textOf(const QString& pdf) {
        return QString(runProgram("pdftotext", {pdf, "-"}).out).simplified();
    }

    static double captured(const QString& text, const char* pattern) {
        return QRegularExpression(pattern).match(text).captured(1).toDouble();
    }

    /// The page's box first, and then each word's.
    static std::vector<Word> wordsOf(const QString& pdf) {
        std::vector<Word> words;
        QXmlStreamReader xml(runProgram("pdftotext", {"-bbox", pdf, "-"}).out);
        while (!xml.atEnd()) {
            if (xml.readNext() != QXmlStreamReader::StartElement)
                continue;
            const auto at = [attributes = xml.attributes()](const char* name) {
                return attributes.value(name).toDouble();
            };
            if (xml.name() == u"page")
                words.push_back({{}, {0, 0, at("width"), at("height")}});
            else if (xml.name() == u"word")
                words.push_back(
                    {xml.readElementText(),
                     {QPointF(at("xMin"), at("yMin")), QPointF(at("xMax"), at("yMax"))}});
        }
        return words;
    }

    static QString layoutFault(const QString& pdf) {
        const std::vector<Word> words = wordsOf(pdf);
        if (words.size() < 8)
            return "hardly any text";
        for (std::size_t i = 1; i < words.size(); ++i) {
            if (words[i].text.contains(u'…') || words[i].text == u"more" ||
                !words[0].box.contains(words[i].box))
                return fill("“%1” is elided or off the page", words[i].text);
            for (std::size_t j = 1; j < i; ++j)
                if (words[i].box.adjusted(0.3, 0.3, -0.3, -0.3).intersects(words[j].box))
                    return fill("“%1” overlaps “%2”", words[i].text, words[j].text);
        }
        return {};
    }

    QTemporaryDir m_folder;

private Q_SLOTS:
    void pagesHaveTheirSize() {
        for (const double width : {89.0, 120.0, 183.0, 100.15}) {
            COMPARE_NEAR(captured(runProgram("pdfinfo", {write(dopamine(width), "f.pdf")}).out,
                                  R"(Page size:\s+([0-9.]+))") /
                             72 * 25.4,
                         width, 0.01);
            const QImage drawn =
                QImage::fromData(runProgram("rsvg-convert", {"-d", "508", "-p", "508",
                                                             write(dopamine(width), "f.svg")})
                                     .out);
            COMPARE_NEAR(drawn.width() / 20.0, width, 0.11);
            const QImage image(write(dopamine(width), "f.png", 300));
            QCOMPARE(image.dotsPerMeterX(), 11811);
            COMPARE_NEAR(image.width() / 11.811, width, 0.05);
        }
    }

    void typeHasItsSize() {
        for (const double size : {7.0, 8.5}) {
            Workspace workspace = dopamine(183);
            workspace.project.figures[0].style.typeSize = size;
            const QString converted = m_folder.filePath("svg.pdf");
            runProgram("rsvg-convert", {"-f", "pdf", "-o", converted, write(workspace, "f.svg")});
            for (const QString& pdf : {write(workspace, "f.pdf"), converted}) {
                const std::vector<Word> words = wordsOf(pdf);
                const auto word = std::ranges::find(words, "Protocol", &Word::text);
                QVERIFY(word != words.end());
                // The advance widths of these letters in Helvetica, which the bundled font shares.
                COMPARE_NEAR(word->box.width() /
                                 ((667 + 333 + 556 + 278 + 556 + 500 + 556 + 222) / 1000.0),
                             size, 0.1);
            }
        }
    }

    void onlyHeatMapsAreRasterAndFontsAreEmbedded() {
        const QString pdf = write(dopamine(183), "f.pdf");
        const QStringList images =
            QString(runProgram("pdfimages", {"-list", pdf}).out).trimmed().split(u'\n').mid(2);
        QCOMPARE(images.size(), 2);
        QVERIFY(!images.join(u' ').contains("jpeg"));
        const QStringList fonts =
            QString(runProgram("pdffonts", {pdf}).out).trimmed().split(u'\n').mid(2);
        QCOMPARE(fonts.size(), 3); // Regular, bold and italic.
        for (const QString& font : fonts)
            QVERIFY2(font.contains(QRegularExpression("LiberationSans.* yes +(yes|no) +yes")),
                     qPrintable(font));
        VERIFY_CONTAINS(textOf(pdf), "TD error, δ");
        QCOMPARE(runProgram("pdftotext", {pdf, "-"}).err, "");
        QCOMPARE(contentsOf(write(dopamine(183), "f.svg")).count("<image"), 2);
    }

    void noTextOverlapsOrIsCut_data() {
        QTest::addColumn<QString>("id");
        QTest::addColumn<double>("width");
        for (const Example& example : allExamples())
            for (const double width : {89.0, 183.0})
                if (!example.build().project.figures.empty())
                    QTest::addRow("%s %g", qPrintable(example.id), width) << example.id << width;
    }

    void noTextOverlapsOrIsCut() {
        QFETCH(QString, id);
        QFETCH(double, width);
        Workspace workspace = requireExample(id).build();
        workspace.project.figures[0].width = width;
        QCOMPARE(layoutFault(write(workspace, "f.pdf")), "");
    }

    void theLayoutCheckCanFail() {
        Workspace workspace = dopamine(183);
        workspace.project.figures[0].panels[1].annotations.assign(
            2, {Annotation::Kind::Note, 2, 0.5, "one"});
        workspace.project.figures[0].panels[1].annotations[1] = {Annotation::Kind::Note, 2.2, 0.53,
                                                                 "two"};
        VERIFY_CONTAINS(layoutFault(write(workspace, "f.pdf")), "overlaps");
    }

    void presetsAndLegendPlacesStayClean() {
        for (const PagePreset& preset : pagePresets()) {
            for (const LegendPlace place :
                 {LegendPlace::Right, LegendPlace::OnLines, LegendPlace::BottomRight}) {
                Workspace workspace = dopamine(183);
                preset.applyTo(workspace.project.figures[0]);
                for (Panel& panel : workspace.project.figures[0].panels)
                    panel.legend = place;
                QCOMPARE(layoutFault(write(workspace, "f.pdf")), "");
            }
        }
    }

    void plotAreasLineUp() {
        const Workspace workspace = withResults(dopamine(183));
        const Page page(workspace.project, workspace.results, workspace.project.figures[0]);
        for (int i = 0; i < 6; ++i) {
            const QRectF area = page.panels()[i].frame().area;
            COMPARE_NEAR(area.left(), page.panels()[i % 3].frame().area.left(), 1e-6);
            COMPARE_NEAR(area.top(), page.panels()[i - i % 3].frame().area.top(), 1e-6);
            COMPARE_NEAR(area.width(), page.panels()[0].frame().area.width(), 1e-6);
        }
    }

    void aNarrowRangeIsClippedInSvg() {
        Draft draft("20A+50%", {});
        draft.protocol().subjects = 5;
        Panel& panel = draft.panel({.kind = ChartKind::Value, .trials = TrialChoice::One});
        panel.x = {.low = 1.25, .high = 2.55};
        panel.y = {.low = 0.2, .high = 0.35};
        panel.legend = LegendPlace::None;
        draft.figure().colourBy = HueKind::Group; // So that only the data are in colour.
        const Workspace workspace = withResults(draft.finish());
        const QRectF area =
            Page(workspace.project, workspace.results, draft.figure()).panels()[0].frame().area;
        const QImage image =
            QImage::fromData(runProgram("rsvg-convert", {"-b", "white", "-d", "144", "-p", "144",
                                                         write(workspace, "f.svg")})
                                 .out);
        const QRectF allowed = QRectF(area.topLeft() / 5, area.size() / 5).adjusted(-3, -3, 3, 3);
        int coloured = 0;
        for (int y = 0; y < image.height(); ++y) {
            for (int x = 0; x < image.width(); ++x) {
                const bool blue = qBlue(image.pixel(x, y)) > qRed(image.pixel(x, y)) + 20;
                QVERIFY(!blue || allowed.contains(x, y));
                coloured += blue ? 1 : 0;
            }
        }
        QVERIFY(coloured > 500);
    }

    void greyscaleHasNoColour() {
        Workspace workspace = dopamine(183);
        workspace.project.figures[0].style.greyscale = true;
        QVERIFY(QImage(write(workspace, "f.png")).allGray());
        QVERIFY(!QImage(write(dopamine(183), "f.png")).allGray());
    }

    void namesStayText() {
        Draft draft("9A+ ; 9A-", {"<b>*x*</b>\x01"});
        renameStimulus(draft.protocol(), draft.stimulus("A").id, awkwardName);
        draft.protocol().groups[0].name = "</text><script/>";
        addDefaultFigure(draft.project()).name = "</title>&";
        draft.panel({ChartKind::DesignTable});
        const QString text = textOf(write(draft.finish(), "f.pdf"));
        QString inSvg;
        QXmlStreamReader xml(contentsOf(write(draft.finish(), "f.svg")));
        while (!xml.atEnd())
            inSvg +=
                xml.readNext() == QXmlStreamReader::Characters ? xml.text().toString() : QString();
        QVERIFY2(!xml.hasError(), qPrintable(xml.errorString()));
        for (const char* name : {awkwardName, "</text><script/>", "<b>*x*</b>"}) {
            VERIFY_CONTAINS(text, name);
            VERIFY_CONTAINS(inSvg.remove(u'\n'), name);
        }
    }

    void emptyConstantAndDivergedPanelsSaySo() {
        Draft draft("Flat: 5A- ; Empty: ; Wild: 99ABC+", {}, {"td", "rw"});
        draft.set(1, "alpha", 1.0);
        draft.panel({.kind = ChartKind::Value, .model = draft.model(0), .group = draft.group(0)});
        draft.panel({.kind = ChartKind::Value, .model = draft.model(0), .group = draft.group(1)});
        draft.panel({.kind = ChartKind::Value, .model = draft.model(1)});
        draft.panel(
            {.kind = ChartKind::ErrorMap, .model = draft.model(0), .group = draft.group(0)});
        draft
            .panel({.kind = ChartKind::LearningCurve,
                    .model = draft.model(0),
                    .group = draft.group(0)})
            .y.log = true;
        draft.panel({ChartKind::LearningCurve});
        const QString pdf = write(draft.finish(), "f.pdf");
        QCOMPARE(layoutFault(pdf), "");
        VERIFY_CONTAINS(textOf(pdf), "No trials yet");
        QCOMPARE(textOf(pdf).count("diverged"), 2);
        QVERIFY(!textOf(pdf).contains("nan", Qt::CaseInsensitive));
        const Workspace workspace = withResults(draft.finish());
        const Axis flat =
            Page(workspace.project, workspace.results, draft.figure()).panels()[0].plot().y;
        QVERIFY(flat.low < 0 && flat.high > 0.5);
    }

    void theSameProjectGivesTheSameBytes() {
        std::map<QString, QByteArray> first;
        for (const bool again : {false, true}) {
            QTest::qSleep(again ? 1100 : 0); // Dates in files have a resolution of a second.
            for (const QString& format : pageFormats()) {
                const QString path = m_folder.filePath("same." + format);
                QCOMPARE(
                    runCuebook({"figure", "--example", "dopamine", "--out", path, "--dpi", "150"})
                        .err,
                    "");
                QCOMPARE(contentsOf(path), first.emplace(format, contentsOf(path)).first->second);
                QCOMPARE(contentsOf(write(dopamine(183), "f." + format)), first[format]);
            }
        }
    }

    void aFigureComesWithItsDataAndMethods() {
        const QTemporaryDir folder;
        const Finished finished =
            runCuebook({"figure", "--design", "=G: 5A+ ; H: 5A-", "--model", "rw", "--model", "td",
                        "--seed", "42", "--set", "alpha:A=0.5", "--out", "f.pdf", "--data", "d.csv",
                        "--methods", "m.txt", "--bibtex", "r.bib"},
                       folder.path());
        QCOMPARE(finished.status, 0);
        VERIFY_CONTAINS(contentsOf(folder.filePath("d-b.csv")),
                        "Series,Trial,Prediction\n\"'=G, Rescorla-Wagner\",1,0\n\"'=G, "
                        "Rescorla-Wagner\",2,0.5\n");
        const QString methods = contentsOf(folder.filePath("m.txt"));
        for (const char* part : {"random seed 42", "time step of 0.1 s", "5 × A+",
                                 "A at 1 s for 2 s", "α = 0.2 (0.5 for A)", "Sutton, R. S. (1988)"})
            VERIFY_CONTAINS(methods, part);
        for (const Parameter& parameter : requireRule("td").parameters)
            QCOMPARE(methods.contains(fill(" %1 = ", parameter.label), Qt::CaseInsensitive),
                     parameter.onlyWith.second != u"microstimulus");
        VERIFY_CONTAINS(contentsOf(folder.filePath("r.bib")), "@article{sutton1988,");

        QCOMPARE(
            runCuebook({"figure", "--example", "blocking", "--out", "f.svg", "--data", "d.xlsx"},
                       folder.path())
                .status,
            0);
        QCOMPARE(runProgram("unzip", {"-p", folder.filePath("d.xlsx"), "xl/workbook.xml"})
                     .out.count("<sheet "),
                 3);
        QCOMPARE(runCuebook({"figure", "--example", "blocking", "--all", "svg", "--out", "."},
                            folder.path())
                     .status,
                 0);
        QCOMPARE(contentsOf(folder.filePath("Figure 1.svg")), contentsOf(folder.filePath("f.svg")));
    }
};

CUEBOOK_SUITE(FiguresTest)

} // namespace cuebook

#include "figures_test.moc"
