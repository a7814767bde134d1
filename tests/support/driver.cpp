#include "tests/support/driver.h"

#include "core/base/error.h"
#include "ui/design/design_table.h"
#include "ui/shell/experiment_tab.h"
#include "ui/shell/project_tree.h"
#include "ui/timeline/timeline_panel.h"

#include <QApplication>
#include <QComboBox>
#include <QMenu>
#include <QMessageBox>
#include <QMimeData>
#include <QPushButton>
#include <QScrollArea>
#include <QTest>

namespace cuebook {
namespace {

void expect(bool holds, const QString& what) {
    if (!holds)
        throw Error("The window does not offer " + what);
}

QWidget* frontWidget() {
    if (QWidget* popup = QApplication::activePopupWidget())
        return popup;
    return QApplication::activeModalWidget();
}

/// Layouts and deferred deletions catch up, as they would between a person's moves.
void catchUp() {
    for (int i = 0; i < 3; ++i)
        QCoreApplication::processEvents();
}

QWindow* keyWindow() {
    QWidget* front = frontWidget() ? frontWidget() : QApplication::activeWindow();
    expect(front != nullptr, "a window for the keyboard");
    return front->windowHandle();
}

void mouse(QTest::MouseAction action, QWidget* widget, QPointF at,
           Qt::KeyboardModifiers modifiers = {}) {
    QTest::mouseEvent(action, widget->window()->windowHandle(),
                      action == QTest::MouseMove ? Qt::NoButton : Qt::LeftButton, modifiers,
                      widget->mapTo(widget->window(), at.toPoint()));
    catchUp();
}

QString unmarked(QString text) {
    static const QRegularExpression mnemonic("&(.)");
    return text.replace(mnemonic, "\\1");
}

QAction* actionCalled(const QWidget& menu, const QString& text) {
    const QList<QAction*> actions = menu.actions();
    const auto found = std::ranges::find_if(
        actions, [&](const QAction* action) { return unmarked(action->text()) == text; });
    expect(found != actions.end() && (*found)->isEnabled(), text);
    return *found;
}

} // namespace

Driver::Driver(const QString& example) {
    m_window.resize(1366, 768);
    m_window.start();
    expect(QTest::qWaitForWindowActive(&m_window), "itself");
    if (example.isEmpty())
        during([] { press(QKeySequence::New); }, [](QWidget*) { press(Qt::Key_Return); });
    else if (example != "dopamine")
        document().reset(requireExample(example).build(), {});
    settle();
}

QWidget* Driver::visible(const QString& id) {
    catchUp();
    for (QWidget* widget : m_window.findChildren<QWidget*>(id)) {
        if (!widget->isVisible())
            continue;
        for (QWidget* outer = widget; outer; outer = outer->parentWidget())
            if (auto* scroll = qobject_cast<QScrollArea*>(outer))
                scroll->ensureWidgetVisible(widget);
        return widget;
    }
    throw Error("The window does not show " + id);
}

TimelineView& Driver::timeline() {
    return m_window.experiment().timelinePanel().timeline();
}

PlotView& Driver::chart(int place) {
    settle();
    return *m_window.experiment().pane(place).views().front();
}

void Driver::settle() {
    expect(QTest::qWaitFor([this] { return m_window.runner().isShown(); }, 60'000),
           "current results");
    catchUp();
}

const GroupResults& Driver::results(int model, int group) {
    settle();
    return m_window.runner().results().find(project().models.at(model).id, {})->groups.at(group);
}

QString Driver::designText() {
    const QAbstractItemModel& table = *m_window.experiment().design().model();
    QStringList rows;
    for (int row = 0; row + 1 < table.rowCount(); ++row) {
        QStringList cells;
        for (int column = 0; column + 1 < table.columnCount(); ++column)
            cells << table.index(row, column).data().toString();
        rows << table.headerData(row, Qt::Vertical).toString() + ": " + cells.join(" | ");
    }
    return rows.join(" ; ");
}

void Driver::press(const QKeySequence& keys) {
    for (int i = 0; i < keys.count(); ++i) {
        QTest::keyClick(keyWindow(), keys[i].key(), keys[i].keyboardModifiers());
        catchUp();
    }
}

void Driver::type(const QString& text) {
    for (const QChar c : text) {
        const auto key = c == u'\n'   ? Qt::Key_Return
                         : c == u'\t' ? Qt::Key_Tab
                                      : static_cast<Qt::Key>(c.toUpper().unicode());
        QTest::sendKeyEvent(QTest::Click, keyWindow(), key, c == u'\n' ? QString("\r") : QString(c),
                            Qt::NoModifier);
        catchUp();
    }
}

void Driver::click(QWidget* widget, std::optional<QPointF> at, Qt::KeyboardModifiers modifiers) {
    const QPointF point = at.value_or(widget->rect().center());
    hover(widget, point);
    mouse(QTest::MouseClick, widget, point, modifiers);
}

void Driver::doubleClick(QWidget* widget, QPointF at) {
    mouse(QTest::MouseDClick, widget, at);
}

void Driver::hover(QWidget* widget, QPointF at) {
    mouse(QTest::MouseMove, widget, at);
}

void Driver::wheel(QWidget* widget, QPointF at, int notches) {
    QWheelEvent event(at, widget->mapToGlobal(at), {}, {0, 120 * notches}, Qt::NoButton,
                      Qt::NoModifier, Qt::NoScrollPhase, false);
    QCoreApplication::sendEvent(widget, &event);
    catchUp();
}

void Driver::drag(QWidget* widget, QPointF from, QPointF to, Qt::KeyboardModifiers modifiers,
                  const std::function<void()>& beforeRelease) {
    hover(widget, from);
    mouse(QTest::MousePress, widget, from, modifiers);
    for (int step = 1; step <= 4; ++step)
        mouse(QTest::MouseMove, widget, from + (to - from) * step / 4, modifiers);
    if (beforeRelease)
        beforeRelease();
    mouse(QTest::MouseRelease, widget, to, modifiers);
}

void Driver::clickItem(QAbstractItemView* view, const QString& text) {
    const QModelIndexList found =
        view->model()->match(view->model()->index(0, 0), Qt::DisplayRole, text, 1,
                             Qt::MatchExactly | Qt::MatchRecursive);
    expect(!found.isEmpty(), text);
    view->scrollTo(found[0]);
    click(view->viewport(), view->visualRect(found[0]).center());
}

void Driver::during(const std::function<void()>& open,
                    const std::function<void(QWidget*)>& answer) {
    QWidget* const active = QApplication::activeWindow();
    const QWidget* const before = frontWidget();
    bool answered = false;
    std::exception_ptr failure;
    QTimer watch;
    QObject::connect(&watch, &QTimer::timeout, [&] {
        const QPointer<QWidget> front = frontWidget();
        if (!front || front == before || !front->isVisible())
            return;
        watch.stop();
        try {
            expect(front->windowType() == Qt::Popup || QTest::qWaitForWindowActive(front),
                   "its dialog");
            catchUp();
            answer(front);
        } catch (const Error&) {
            failure = std::current_exception();
            for (int i = 0; i < 5 && frontWidget(); ++i)
                frontWidget()->close();
        }
        answered = true;
    });
    watch.start(5);
    open();
    expect(QTest::qWaitFor([&] { return answered; }), "a dialog or menu here");
    if (failure)
        std::rethrow_exception(failure);
    // With no window manager, nothing else gives the keyboard back.
    if (active && active->isVisible() && !frontWidget()) {
        active->activateWindow();
        expect(QTest::qWaitForWindowActive(active), "itself again");
    }
    catchUp();
}

void Driver::pick(const std::function<void()>& open, const QStringList& path) {
    during(open, [&](QWidget* front) {
        auto* menu = &dynamic_cast<QMenu&>(*front);
        for (const QString& text : path) {
            QAction* action = actionCalled(*menu, text);
            QMenu* next = action->menu();
            const QPointF centre = menu->actionGeometry(action).center();
            hover(menu, centre - QPointF(8, 0));
            click(menu, centre);
            menu = next;
            expect(!next || QTest::qWaitFor([next] { return next->isVisible(); }), text);
        }
    });
}

void Driver::pickFrom(const QString& button, const QStringList& path) {
    pick([&] { click(get(button)); }, path);
}

void Driver::pickForChart(int place, const QStringList& path) {
    settle();
    pick([&] { click(m_window.experiment().pane(place).findChild<QWidget*>("chartMenu")); }, path);
}

void Driver::importFile(const char* keys, const QString& file,
                        const std::function<void(QWidget*)>& answer) {
    // The mapping dialog opens only once the file dialog has gone.
    QTimer watch;
    watch.callOnTimeout([&] {
        if (QWidget* dialog = QApplication::activeModalWidget();
            dialog && dialog->findChild<QWidget*>("import")) {
            watch.stop();
            QVERIFY(QTest::qWaitForWindowActive(dialog));
            answer(dialog);
        }
    });
    watch.start(5);
    giveFile([keys] { press(QKeySequence(keys)); }, file);
    QVERIFY(QTest::qWaitForWindowActive(&m_window));
}

void Driver::dropFile(const QString& file) {
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(file)});
    QDragEnterEvent enter({5, 5}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent drop({5, 5}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(&m_window, &enter);
    QCoreApplication::sendEvent(&m_window, &drop);
}

void Driver::choose(const QString& comboBox, const QString& item) {
    auto* box = get<QComboBox>(comboBox);
    during([&] { click(box); },
           [&](QWidget*) {
               QTest::qWait(QApplication::doubleClickInterval() +
                            20); // A list ignores a click that comes sooner.
               clickItem(box->view(), item);
           });
}

void Driver::fillIn(const QString& field, const QString& text) {
    click(get(field));
    press(QKeySequence::SelectAll);
    type(text + u'\n');
}

void Driver::giveFile(const std::function<void()>& open, const QString& path) {
    during(open, [&](QWidget*) {
        press(QKeySequence::SelectAll);
        type(path + u'\n');
    });
}

QString Driver::answer(const std::function<void()>& open, const QString& button) {
    QString text;
    during(open, [&](QWidget* front) {
        const auto& box = dynamic_cast<QMessageBox&>(*front);
        expect(box.textFormat() == Qt::PlainText, "its message as plain text");
        text = box.text();
        const QList<QAbstractButton*> buttons = box.buttons();
        const auto found = std::ranges::find_if(
            buttons, [&](auto* each) { return unmarked(each->text()) == button; });
        expect(found != buttons.end(), button);
        click(*found);
    });
    return text;
}

void Driver::clickCell(int group, int phase) {
    DesignTable& table = m_window.experiment().design();
    click(table.viewport(), table.visualRect(table.model()->index(group, phase)).center());
}

void Driver::clickPlus(ProjectTreeModel::Section section) {
    auto* tree = get<ProjectTree>("tree");
    tree->scrollTo(tree->model()->index(section, 0));
    click(tree->viewport(), tree->plusRect(section).center());
}

QPointF Driver::pointAt(const QString& symbol, double seconds) {
    catchUp();
    const TimelineLayout& layout = timeline().currentLayout();
    const auto lane = std::ranges::find(layout.lanes(), symbol, &Stimulus::symbol);
    expect(lane != layout.lanes().end(), "a lane for " + symbol);
    return {layout.xOf(toMicros(seconds)),
            layout.laneRect(static_cast<int>(lane - layout.lanes().begin())).center().y()};
}

void Driver::dragOnLane(const QString& symbol, double from, double to,
                        Qt::KeyboardModifiers modifiers,
                        const std::function<void()>& beforeRelease) {
    drag(timeline().viewport(), pointAt(symbol, from), pointAt(symbol, to), modifiers,
         beforeRelease);
}

} // namespace cuebook
