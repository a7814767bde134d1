// The window as a screen reader and a keyboard meet it.

#include "core/base/files.h"
#include "core/base/translations.h"
#include "tests/support/driver.h"
#include "tests/support/suite.h"
#include "ui/help/manual_page.h"
#include "ui/shell/language_setting.h"
#include "ui/shell/project_tree.h"
#include "ui/timeline/timeline_view.h"
#include "ui/widgets/line_field.h"

#include <QAccessible>
#include <QApplication>
#include <QComboBox>
#include <QLabel>
#include <QScrollBar>
#include <QToolButton>

namespace cuebook {

class AccessibilityTest : public QObject {
    Q_OBJECT

    static QString nameOf(QAccessibleInterface* part) {
        if (const auto labels = part->relations(QAccessible::Label); !labels.isEmpty())
            return labels[0].first->text(QAccessible::Name);
        // On Linux, a combo box's name is its value.
        return part->text(part->role() == QAccessible::ComboBox ? QAccessible::Description
                                                                : QAccessible::Name);
    }

    static QString placeOf(const QWidget* widget) {
        return widget ? fill("%1 %2 ← ", QString(widget->metaObject()->className()),
                             widget->objectName()) +
                            placeOf(widget->parentWidget())
                      : QString();
    }

    /// Presses Tab until it comes round, and gives what is wrong with any stop.
    static QStringList faultsOfTabStops(QWidget* window, QList<QWidget*>* stops = nullptr) {
        QStringList faults;
        QList<QWidget*> met;
        const QRegularExpression word("\\p{L}");
        for (Driver::press(Qt::Key_Tab); !met.contains(QApplication::focusWidget());) {
            const QPointer<QWidget> stop = met.emplace_back(QApplication::focusWidget());
            if (!stop)
                return faults << "the focus is lost";
            if (!nameOf(QAccessible::queryAccessibleInterface(stop)).contains(word))
                faults << "no name: " + placeOf(stop);
            const QImage focused = stop->grab().toImage();
            Driver::press(Qt::Key_Tab);
            if (QApplication::focusWidget() == stop)
                faults << "keeps Tab: " + placeOf(stop);
            else if (stop && stop->grab().toImage() == focused)
                faults << "shows no focus: " + placeOf(stop);
        }
        for (QWidget* widget : window->findChildren<QWidget*>())
            if (widget->inherits("QAbstractButton") && widget->isVisible() &&
                widget->window() == window && !widget->inherits("QTableCornerButton") &&
                !nameOf(QAccessible::queryAccessibleInterface(widget)).contains(word))
                faults << "no name: " + placeOf(widget);
        if (stops)
            *stops = met;
        return faults;
    }

    static void openSections(QWidget& window) {
        for (auto* header : window.findChildren<QToolButton*>())
            if (header->property("role") == "section")
                header->setChecked(true);
    }

    /// Shows each tab, each kind of inspector page and each dialog, for `inspect` to look at.
    static void visitEveryPage(const std::function<void(QWidget*)>& inspect) {
        for (const QString example : {"photometry", "discounting", "maze"}) {
            Driver driver(example);
            const auto check = [&] {
                driver.settle();
                openSections(driver.window());
                driver.settle();
                inspect(&driver.window());
            };
            check();
            if (driver.document().view().reading)
                Driver::click(driver.get("leaveReading"));
            auto* tree = driver.get<ProjectTree>("tree");
            for (int section = 0; section < tree->model()->rowCount(); ++section) {
                const QModelIndex first =
                    tree->model()->index(0, 0, tree->model()->index(section, 0));
                if (first.isValid()) {
                    Driver::clickItem(tree, first.data().toString());
                    check();
                }
            }
            if (example != u"photometry")
                continue;
            driver.document().select(driver.project().figures[0].panels[0].id);
            check();
            driver.document().select(EventIds{driver.protocol().trialTypes[0].events[0].id});
            check();
            driver.clickCell(0, 0);
            check();
            Driver::press(QKeySequence("Ctrl+,"));
            check();
        }
        Driver driver("blocking");
        const auto inspectAndEscape = [&](QWidget* dialog) {
            inspect(dialog);
            Driver::press(Qt::Key_Escape);
            QVERIFY2(!dialog->isVisible() || !dialog->close(), qPrintable(dialog->windowTitle()));
        };
        for (const char* id :
             {"file.new", "file.phenomena", "edit.preferences", "figure.methods", "help.keys"})
            Driver::during([&] { driver.window().findChild<QAction*>(id)->trigger(); },
                           inspectAndEscape);
        writeFile(driver.path("log.tsv"),
                  "onset\ttrial_type\tobserved\n1\ttone\t1\n3\treward\t2\n");
        for (const char* keys : {"Ctrl+I", "Ctrl+Shift+I"})
            driver.importFile(keys, driver.path("log.tsv"), inspectAndEscape);
    }

    static QStringList cutTextIn(QWidget* window) {
        QStringList cut;
        for (QWidget* widget : window->findChildren<QWidget*>()) {
            QString text = widget->property("text").toString();
            int needed = 0;
            if (const auto* label = qobject_cast<QLabel*>(widget)) {
                static const QRegularExpression breaks("[\\s-]");
                for (const QString& part :
                     label->wordWrap() ? text.split(breaks) : QStringList{text})
                    needed = std::max(
                        needed, label->fontMetrics().size(Qt::TextShowMnemonic, part).width());
            } else if (widget->inherits("QAbstractButton") && !text.isEmpty()) {
                needed = widget->sizeHint().width();
            } else if (const auto* field = qobject_cast<QLineEdit*>(widget);
                       field && text.isEmpty() && field->alignment().testFlag(Qt::AlignRight)) {
                text = field->placeholderText();
                needed = field->fontMetrics().horizontalAdvance(text) + 16;
            } else if (const auto* box = qobject_cast<QComboBox*>(widget)) {
                text = box->currentText();
                needed = box->fontMetrics().horizontalAdvance(text) + 28; // Its arrow and padding.
            }
            const QWidget* outer = widget->parentWidget();
            while (outer && outer->objectName() != u"inspector")
                outer = outer->parentWidget();
            const int beyond =
                outer ? widget->mapTo(outer, widget->rect().topRight()).x() - outer->width() : 0;
            if (widget->isVisible() && needed > 0 && (needed > widget->width() + 1 || beyond > 0))
                cut << text;
        }
        return cut;
    }

private Q_SLOTS:
    void everyStopHasANameAndShowsItsFocus() {
        QStringList faults;
        visitEveryPage([&](QWidget* window) { faults << faultsOfTabStops(window); });
        faults.removeDuplicates();
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join(u'\n')));
    }

    void noTextIsCutOffOnASmallScreenInAnyLanguage() {
        QStringList cut;
        for (const QString& code : languages()) {
            const InLanguage shown(code);
            visitEveryPage([&](QWidget* window) { cut << cutTextIn(window); });
            Driver driver("dopamine");
            for (const Rule& rule : allRules()) {
                driver.document().edit(
                    {}, [&](Project& p) { p.models = {makeModel(p.protocol, rule)}; });
                driver.document().select(driver.project().models[0].id);
                driver.settle();
                openSections(driver.window());
                driver.settle();
                cut << cutTextIn(&driver.window());
            }
            QCOMPARE(driver.window().width(), 1366);
        }
        cut.removeDuplicates();
        for (const QString& text : cut)
            qInfo("%s", qUtf8Printable(text));
        QVERIFY(cut.isEmpty());
    }

    void noMenuHasOneMnemonicTwice() {
        for (const QString& code : languages()) {
            const InLanguage shown(code);
            const MainWindow window;
            for (const QWidget* menu : window.findChildren<QWidget*>()) {
                if (menu->inherits("QToolBar")) // Its buttons have no letters.
                    continue;
                QStringList keys;
                for (const QAction* action : menu->actions())
                    if (const QKeySequence key = QKeySequence::mnemonic(action->text());
                        !key.isEmpty())
                        keys << key.toString();
                QVERIFY2(keys.removeDuplicates() == 0,
                         qPrintable(code + menu->property("title").toString()));
            }
        }
    }

    void tabGoesFromLeftToRightAndDownTheInspector() {
        for (const char* example : {"blocking", "discounting", "photometry", "maze"}) {
            Driver driver(example);
            if (driver.document().view().reading)
                Driver::click(driver.get("leaveReading"));
            driver.document().select(everyModel(driver.project())[0]->id);
            driver.get("tree")->setFocus();
            QList<QWidget*> stops;
            faultsOfTabStops(&driver.window(), &stops);
            QCOMPARE(stops.takeLast(), driver.get("tree"));
            const std::array parts{driver.get("side"), driver.get("tabs"), driver.get("inspector")};
            std::pair<std::ptrdiff_t, int> last;
            for (const QWidget* stop : stops) {
                const auto part =
                    std::ranges::find_if(parts,
                                         [&](QWidget* each) { return each->isAncestorOf(stop); }) -
                    parts.begin();
                const std::pair now(part,
                                    part == 2 ? stop->mapToGlobal(stop->rect().center()).y() : 0);
                QVERIFY2(std::pair(now.first, now.second + 6) >= last,
                         qPrintable(example + placeOf(stop)));
                last = now;
            }
            QVERIFY(last.first >= 2);
        }
    }

    void eachEventOfTheTimelineIsNamedAndFollowsTheKeyboard() {
        Driver driver("dopamine");
        QAccessibleInterface* timeline = QAccessible::queryAccessibleInterface(&driver.timeline());
        QCOMPARE(timeline->childCount(), 2);
        VERIFY_CONTAINS(timeline->child(0)->text(QAccessible::Name), "1 s to 3 s");
        QVERIFY(timeline->child(0)->rect().contains(
            driver.timeline().mapToGlobal(driver.pointAt("A", 2).toPoint())));
        Driver::press(QKeySequence("Ctrl+3, Down"));
        QCOMPARE(timeline->focusChild(), timeline->child(1));
        VERIFY_CONTAINS(timeline->focusChild()->text(QAccessible::Name), "at 3 s");
        Driver::press(Qt::Key_Delete);
        QCOMPARE(timeline->childCount(), 1);
    }

    void linesDifferInMoreThanColour() {
        Driver driver;
        driver.clickCell(0, 0);
        Driver::type("9A+/9B+/9C+/9D+/9E-/9F-/9G-/9H-\n");
        std::set<std::pair<Rgb, Dash>> looks;
        for (const LegendEntry& entry : driver.chart(2).plot().legend)
            looks.insert({entry.stroke.colour, entry.stroke.dash});
        QVERIFY(looks.size() >= 8 && looks.size() == driver.chart(2).plot().legend.size());

        driver.clickCell(0, 0);
        Driver::type("9A+/9E-\n");
        QStringList labels;
        for (const LineLabel& label : driver.chart(2).lineLabels())
            labels << label.text.plain();
        QCOMPARE(labels, (QStringList{"A+", "E−"}));
    }

    void numberFieldsFollowTheLocale() {
        QLocale::setDefault(QLocale(QLocale::German));
        const auto restore = qScopeGuard([] { QLocale::setDefault(QLocale::system()); });
        Driver driver("dopamine");
        for (const char* typed : {"0,125", "0.125"}) {
            driver.fillIn("alpha", "1");
            driver.fillIn("alpha", typed);
            QCOMPARE(driver.project().models[0].number("alpha"), 0.125);
            QCOMPARE(driver.get<LineField>("alpha")->text(), "0,125");
        }
        Driver::press(QKeySequence("Ctrl+,"));
        driver.fillIn("subjects", "2.000");
        QVERIFY(driver.get("refusal") && driver.protocol().subjects == 1);
    }

    void theLanguageIsChosenInPreferences() {
        Driver driver("dopamine");
        Driver::press(QKeySequence("Alt+E"));
        Driver::during([] { Driver::press(Qt::Key_F); },
                       [&](QWidget*) {
                           driver.choose("language", "Deutsch");
                           VERIFY_CONTAINS(driver.get<QLabel>("remark")->text(), "maschinell");
                           Driver::press(Qt::Key_Escape);
                       });
        QCOMPARE(chosenLanguage(), "de");
    }

    void f1OpensTheManualAtTheTabInViewAndItCanBeSearched() {
        Driver driver("dopamine");
        Driver::press(QKeySequence("Ctrl+7, F1"));
        auto* page = driver.get<ManualPage>("manualPage");
        QVERIFY(QTest::qWaitForWindowActive(page->window()));
        QVERIFY(page->toPlainText().startsWith("Figures"));
        Driver::type("--slurm");
        QCOMPARE(page->source().fileName(), "analysis.md");
        QCOMPARE(page->textCursor().selectedText(), "--slurm");
        QVERIFY(page->verticalScrollBar()->value() > 0);
        QCOMPARE(faultsOfTabStops(page->window()), QStringList());
    }
};

CUEBOOK_SUITE(AccessibilityTest)

} // namespace cuebook

#include "accessibility_test.moc"
