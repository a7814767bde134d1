#include "core/plot/rich_text.h"
#include "tests/support/process.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"
#include "ui/render/note.h"
#include "ui/render/note_formulas.h"
#include "ui/render/notebook_export.h"

#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTextBlock>

namespace cuebook {

class NotebookExportTest : public QObject {
    Q_OBJECT

    static QString hostileNote() {
        return "<script>alert(1)</script> <img src=\"file:///nowhere/a.png\" onerror=\"x()\">\n\n"
               "![a picture](file:///nowhere/b.png) ![remote](https://example.invalid/c.png)\n\n"
               "[run](javascript:alert(1)) [open](file:///nowhere) "
               "[paper](https://example.invalid/paper)";
    }

private Q_SLOTS:
    void onlyAnEquationIsTypeset() {
        for (const QString text :
             {"5$/10$", "lm(d$y~d$x)", "$HOME/$USER", "$$ or $$$", "|$|$|", "~~~\n$x$\n~~~",
              "`$x$`", "[q](https://example.invalid/?$a,$)", "https://example.invalid/?$a&$"})
            QCOMPARE(markFormulas(text), text);
        QCOMPARE(RichText::fromMarkup("Pay 5$/10$").plain(), "Pay 5$/10$");
        const QString quoted = withFormulaPictures(markFormulas("So $\\text{<b>}$."));
        VERIFY_CONTAINS(quoted, "&lt;b&gt;");
        QCOMPARE(withFormulaPictures(fill("<a title='%1'>", markFormulas("$x$"))), "<a title=''>");
        QCOMPARE(noteDocument("Text\n$$b=2$$\nend", {})->blockCount(), 3);
        VERIFY_CONTAINS(noteDocument("a &#xE003;05c666f6f&#xE004;", {})->toPlainText(), "a ");
    }

    void aNoteHoldsOnlyTextAndWebLinks() {
        const auto note = noteDocument(hostileNote(), {});
        VERIFY_CONTAINS(note->toPlainText(), "<script>alert(1)</script>");
        QStringList links;
        for (QTextBlock block = note->begin(); block.isValid(); block = block.next()) {
            for (const QTextLayout::FormatRange& range : block.textFormats()) {
                QVERIFY(!range.format.isImageFormat());
                if (!range.format.anchorHref().isEmpty())
                    links << range.format.anchorHref();
            }
        }
        QCOMPARE(links, QStringList{"https://example.invalid/paper"});
    }

    void htmlStandsAlone() {
        Workspace workspace = requireExample("discounting").build();
        workspace.project.title = workspace.project.pages[0].title = "</title><script>";
        workspace.project.pages[0].cells[0].text = hostileNote();
        const QString html = notebookHtml(withResults(workspace));
        QVERIFY(!html.contains("<script") && !html.contains("href=\"javascript") &&
                !html.contains("href=\"file"));
        QVERIFY(!html.contains(QRegularExpression("<[^>]*src=\"(?!data:)")));
        QVERIFY(html.count("src=\"data:") >= 5);
        VERIFY_CONTAINS(html, "24.7 s");
    }

    void theCommandLineWritesAPdfWithRealText() {
        const QTemporaryDir folder;
        QCOMPARE(runCuebook({"notebook", "--example", "evolution", "--out", "a.pdf"}, folder.path())
                     .status,
                 0);
        const QString text = runProgram("pdftotext", {folder.filePath("a.pdf"), "-"}).out;
        for (const char* part : {"Evolution of the rule", "TD, no discount", "1.78"})
            VERIFY_CONTAINS(text, part);
        VERIFY_CONTAINS(
            runCuebook({"notebook", "--example", "blocking", "--out", "b.pdf"}, folder.path()).err,
            "notebook");
    }
};

CUEBOOK_SUITE(NotebookExportTest)

} // namespace cuebook

#include "notebook_export_test.moc"
