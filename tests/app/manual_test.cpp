// What the manual says must work.

#include "core/base/files.h"
#include "tests/support/importing.h"
#include "tests/support/process.h"
#include "tests/support/suite.h"
#include "ui/help/manual_page.h"

#include <QDir>
#include <QTemporaryDir>

namespace cuebook {

class ManualTest : public QObject {
    Q_OBJECT

    static QString textOf(const QString& path) { return contentsOf(CUEBOOK_SOURCE_DIR "/" + path); }

    static QStringList pages() {
        QStringList paths{"README.md"};
        for (const QString& name : ManualPage::names())
            paths << "docs/" + name;
        return paths;
    }

    /// The files that the pages take a reader to have, and a stand-in for a cluster.
    static void furnish(const QDir& folder) {
        writeFile(folder.filePath("events.tsv"),
                  "onset\tduration\ttrial_type\n10\t2\tCSplus\n12\t0\treward\n40\t2\tCSminus\n");
        for (const auto& [name, day] : {std::pair("cohort", 10), {"day11", 11}}) {
            QVERIFY(folder.mkdir(name));
            writeMouseSession(folder.filePath(name), 1, day, 12);
        }
        writeFile(folder.filePath("p01.csv"),
                  "trialtype,image.started,outcome\nA,10,shock\nB,30,none\n");
        writeFile(folder.filePath("rats.csv"),
                  "rat,S1 Pre,S1 CS,S2 Pre,S2 CS,S3 Pre,S3 CS\n1,1,2,1,4,2,6\n2,0,1,2,6,1,5\n");
        writeFile(folder.filePath("rat.txt"),
                  "Start Date: 1\nMSN: a\nD:\n 0: 500 700 700\nE:\n 0: 2 3 6\n");
        writeFile(folder.filePath("sbatch"),
                  "#!/bin/sh\n"
                  "for i in $(seq $(sed -n 's/^#SBATCH --array=1-//p' $1)); do\n"
                  "    SLURM_ARRAY_TASK_ID=$i sh $1 || exit\n"
                  "done\n");
        QFile::setPermissions(folder.filePath("sbatch"), QFile::ReadOwner | QFile::ExeOwner);
        QFile::link(CUEBOOK_PROGRAM, folder.filePath("cuebook"));
    }

private Q_SLOTS:
    void everyCommandRuns() {
        // A synopsis, which has two spaces before its remark, is no command.
        const QRegularExpression command(R"(^    (?:build/bin/)?((?:cuebook|sbatch) (?!.*  ).*)$)",
                                         QRegularExpression::MultilineOption);
        int count = 0;
        for (const QString& page : pages()) {
            const QTemporaryDir folder;
            furnish(folder.path());
            const QString text = textOf(page);
            for (const auto& match : command.globalMatch(text)) {
                const Finished run = runProgram(
                    "sh", {"-c", "PATH=$PWD:$PATH; " + match.captured(1)}, folder.path());
                QVERIFY2(run.status == 0, qPrintable(match.captured(1) + u'\n' + run.err));
                ++count;
            }
        }
        QVERIFY(count >= 12);
    }

    void everyPageIsBuiltInAndEveryLinkLeadsSomewhere() {
        QStringList names = ManualPage::names();
        names.sort();
        QCOMPARE(names, QDir(CUEBOOK_SOURCE_DIR "/docs").entryList({"*.md"}));
        const QRegularExpression link(R"(\]\((?!https?:)([^)#]*)#?([^)]*)\))");
        ManualPage view;
        for (const QString& page : pages()) {
            if (page != u"README.md")
                VERIFY_CONTAINS(textOf("README.md"), page);
            const QString text = textOf(page);
            for (const auto& match : link.globalMatch(text)) {
                const QFileInfo from(CUEBOOK_SOURCE_DIR "/" + page);
                const QFileInfo target(from.dir(), match.captured(1).isEmpty() ? from.fileName()
                                                                               : match.captured(1));
                const QByteArray place = (page + ": " + match.captured()).toUtf8();
                QVERIFY2(target.exists() &&
                             (page == u"README.md" || !match.captured(1).contains("..")),
                         place);
                if (match.captured(2).isEmpty())
                    continue;
                view.setSource(QUrl("qrc:/docs/" + target.fileName()));
                QVERIFY2(view.positionOfHeading(match.captured(2)) >= 0, place);
            }
        }
    }

    void theWindowShowsEveryWordOfEveryPage() {
        const QRegularExpression unseen(
            R"(!\[.*\]\(.*\)|\]\([^)]*\)|```\w+|(?<=\s)\$\$?[^\s$`][^$`]*\$)");
        const QRegularExpression word(R"(\p{L}{3,})");
        ManualPage view;
        for (const QString& name : ManualPage::names()) {
            view.setSource(QUrl("qrc:/docs/" + name));
            QCOMPARE(
                fill("%1 %2", name, view.toPlainText().count(word)),
                fill("%1 %2", name, ManualPage::markdownOf(name).replace(unseen, " ").count(word)));
        }
    }

    void everyCommandIsInTheManualAndTheManPage() {
        const QString help = QString(runCuebook({"--help"}).out)
                                 .section("ubcommands:", 1, 1, QString::SectionCaseInsensitiveSeps);
        const QRegularExpression listed(R"(^  ([a-z]+)  )", QRegularExpression::MultilineOption);
        QVERIFY(help.count(listed) > 10);
        for (const auto& match : listed.globalMatch(help)) {
            VERIFY_CONTAINS(textOf("docs/command-line.md"), "    cuebook " + match.captured(1));
            VERIFY_CONTAINS(textOf("packaging/linux/cuebook.1"), ".B " + match.captured(1));
        }
        if (!QString(CUEBOOK_VERSION).contains(u'-')) // Between releases, it cites the last.
            VERIFY_CONTAINS(textOf("CITATION.cff"), "version: " CUEBOOK_VERSION);
    }
};

CUEBOOK_SUITE(ManualTest)

} // namespace cuebook

#include "manual_test.moc"
