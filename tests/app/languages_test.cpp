// Every string is translated, and no file depends on the language.

#include "core/base/files.h"
#include "core/base/translations.h"
#include "core/export/methods.h"
#include "core/plot/figure_plots.h"
#include "core/storage/project_file.h"
#include "tests/support/process.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"

#include <QProcess>
#include <QTemporaryDir>
#include <QXmlStreamReader>

namespace cuebook {

class LanguagesTest : public QObject {
    Q_OBJECT

    struct Message {
        bool plural = false;
        QStringList forms; ///< None if it is unfinished.
    };
    /// By context, source and meaning.
    using Catalogue = std::map<std::array<QString, 3>, Message>;

    static Catalogue catalogueIn(const QString& path) {
        Catalogue messages;
        QXmlStreamReader xml(contentsOf(path));
        std::array<QString, 3> key;
        Message message;
        bool finished = false;
        while (!xml.atEnd()) {
            if (xml.readNext() == QXmlStreamReader::EndElement && xml.name() == u"message")
                messages[key] = finished ? message : Message{message.plural};
            if (!xml.isStartElement())
                continue;
            if (xml.name() == u"message") {
                message = {xml.attributes().hasAttribute("numerus")};
                key[2].clear();
            } else if (const auto part =
                           QStringList{"name", "source", "comment"}.indexOf(xml.name());
                       part >= 0) {
                key.at(part) = xml.readElementText();
            } else if (xml.name() == u"translation") {
                finished = !xml.attributes().hasAttribute("type");
            }
            if (xml.name() == (message.plural ? u"numerusform" : u"translation"))
                message.forms << xml.readElementText();
        }
        return messages;
    }

    static std::set<QString> placeholdersIn(const QString& text) {
        static const QRegularExpression placeholder("%[1-9n]");
        std::set<QString> found;
        for (const auto& match : placeholder.globalMatch(text))
            found.insert(match.captured());
        return found;
    }

    /// With no need for that locale to be installed, since Qt has its own tables.
    static Finished runIn(const QString& locale, const QString& line, const QString& folder = {}) {
        return runProgram(
            "env", QStringList{"LC_ALL=" + locale, CUEBOOK_PROGRAM} + QProcess::splitCommand(line),
            folder);
    }

private Q_SLOTS:
    void everyStringHasItsTranslation() {
        const QTemporaryDir folder;
        const QString fresh = folder.filePath("fresh_en.ts");
        QCOMPARE(runProgram(CUEBOOK_LUPDATE, {"-I", ".", "app", "core", "ui", "-ts", fresh},
                            CUEBOOK_SOURCE_DIR)
                     .status,
                 0);
        const Catalogue wanted = catalogueIn(fresh);
        QVERIFY(wanted.size() > 1000);
        QCOMPARE(languages(), (QStringList{"en", "de", "es"}));
        for (const QString& code : languages()) {
            Catalogue given =
                catalogueIn(fill(CUEBOOK_SOURCE_DIR "/translations/cuebook_%1.ts", code));
            for (const auto& [key, message] : wanted) {
                if (code == u"en" && !message.plural)
                    continue;
                const QByteArray place = fill("%1: “%2”", code, key[1]).toUtf8();
                const QStringList forms = given[key].forms;
                given.erase(key);
                QVERIFY2(key[0] == u"Tr" && forms.size() == (message.plural ? 2 : 1), place);
                for (const QString& form : forms)
                    QVERIFY2(!form.isEmpty() && placeholdersIn(form) == placeholdersIn(key[1]),
                             place);
            }
            if (!given.empty())
                QFAIL(qPrintable("No longer used: " + given.begin()->first[1]));
        }
    }

    void messagesFollowTheSystemUnlessALanguageWasChosen() {
        VERIFY_CONTAINS(runIn("de_AT.UTF-8", "run --design 0A+").err, "eine Anzahl");
        VERIFY_CONTAINS(runIn("es_MX.UTF-8", "models td").out, "aprendizaje");
        VERIFY_CONTAINS(runIn("fr_FR.UTF-8", "models td").out, "Learning rate");
        const QString folder = qEnvironmentVariable("XDG_CONFIG_HOME") + "/Cuebook";
        QDir().mkpath(folder);
        writeFile(folder + "/Cuebook.conf", "[General]\nlanguage=es\n");
        const QString chosen = runIn("de_DE.UTF-8", "models td").out;
        QDir(folder).removeRecursively();
        VERIFY_CONTAINS(chosen, "aprendizaje");
    }

    void commandsWriteTheSameBytesInEveryLocale_data() {
        QTest::addColumn<QString>("line");
        for (const char* line :
             {"run --example blocking --out out.csv", "run --design 3A+50% --out out.cuebook",
              "run --example reward-timing --table steps --out out.xlsx",
              "schedule --example optogenetic-unblocking --out out.csv",
              "figure --example inhibition --out out.svg", "figure --design 3A+ --out out.pdf",
              "figure --example dopamine --out f.png --dpi 72 --data out.xlsx",
              "figure --example blocking --out f.svg --methods out.txt",
              "notebook --example order-matters --out out.html",
              "sweep --example blocking --vary alpha=0:1:3 --shard 1/2 --out out.csv",
              "fit --example photometry --free sensor_decay=0:0.01 --out out.csv",
              "fit --example photometry --free sensor_decay=0:2 --out out.cuebook",
              "recover --design 9A+ --model rw --free alpha --experiments 3 --out out.csv",
              "maze --agents 2 --episodes 3 --out out.csv", "phenomena --model rw --out out.csv"})
            QTest::newRow(line) << line;
    }

    void commandsWriteTheSameBytesInEveryLocale() {
        QFETCH(QString, line);
        std::set<QByteArray> written;
        for (const char* locale : {"C.UTF-8", "de_DE.UTF-8", "es_ES.UTF-8"}) {
            const QTemporaryDir folder;
            const Finished run = runIn(locale, line, folder.path());
            QVERIFY2(run.status == 0, qPrintable(run.err));
            written.insert(contentsOf(folder.filePath(line.section(u' ', -1))));
        }
        QCOMPARE(written.size(), 1U);
    }

    void examplesHaveTheSameNumbersInEveryLanguage() {
        for (const Example& example : allExamples()) {
            const Workspace english = withResults(example.build());
            for (const QString& code : languages().mid(1)) {
                const InLanguage other(code);
                const Workspace translated = withResults(requireExample(example.id).build());
                QVERIFY(translated.project.title != english.project.title ||
                        example.id.contains("rescorla"));
                QCOMPARE(translated.results.all.size(), english.results.all.size());
                for (std::size_t i = 0; i < english.results.all.size(); ++i)
                    QVERIFY2(sameNumbers(*translated.results.all[i], *english.results.all[i]),
                             qPrintable(example.id));
            }
        }
    }

    void aFigureKeepsItsLanguageWhereverItIsOpened() {
        const Workspace german = [] {
            const InLanguage own("de");
            return withResults(requireExample("dopamine").build());
        }();
        const Project project = decodeProject(encodeProject(german), "p").workspace.project;
        Figure figure = project.figures.at(0);
        const auto labels = [&] {
            QString all = methodsText(project, figure);
            for (const PanelPlot& panel : plotsOf(project, german.results, figure))
                all += panel.plot.x.title.plain();
            return all;
        };
        VERIFY_CONTAINS(labels(), "Zeit im Durchgang");
        VERIFY_CONTAINS(labels(), "Zeitschritt");
        figure.style.language = "en";
        VERIFY_CONTAINS(labels(), "Time from trial start");
        VERIFY_CONTAINS(labels(), "time step");
    }
};

CUEBOOK_SUITE(LanguagesTest)

} // namespace cuebook

#include "languages_test.moc"
