#include "ui/widgets/waiting.h"

#include "core/base/error.h"
#include "core/base/progress.h"
#include "core/base/text.h"
#include "ui/widgets/plain_text.h"
#include "ui/widgets/worker.h"

#include <QApplication>
#include <QBoxLayout>
#include <QEventLoop>
#include <QFrame>
#include <QKeyEvent>
#include <QPointer>
#include <QProgressBar>
#include <QPushButton>
#include <QTimer>

#include <future>
#include <list>

namespace cuebook {
namespace {

/// Part of the window and not a dialog, so that the focus stays where the user was typing. While it
/// exists, Escape and its own button are the only input that the program takes.
class WaitingNotice final : public QFrame {
public:
    WaitingNotice(QWidget* window, const QString& label, Progress& progress)
        : QFrame(window), m_cancel(new QPushButton(Tr::tr("Cancel"))) {
        setObjectName("waiting");
        auto* bar = new QProgressBar;
        bar->setRange(0, 0);
        bar->setFixedHeight(8);
        bar->setAccessibleName(label);
        m_cancel->setFocusPolicy(Qt::NoFocus);
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins(24, 18, 24, 18);
        column->setSpacing(12);
        column->addWidget(plainLabel(label));
        column->addWidget(bar);
        column->addWidget(m_cancel, 0, Qt::AlignRight);
        resize(320, sizeHint().height());
        move(window->rect().center() - rect().center());
        connect(m_cancel, &QPushButton::clicked, this, [this, &progress] {
            progress.cancel();
            m_cancel->setEnabled(false);
        });
        qApp->installEventFilter(this);
    }

    ~WaitingNotice() override {
        for (auto& [window, event] : m_held)
            if (window)
                QCoreApplication::postEvent(window, event.release());
    }

private:
    bool eventFilter(QObject* receiver, QEvent* event) override {
        if (!receiver->isWindowType())
            return false;
        switch (event->type()) {
        case QEvent::ShortcutOverride:
            event->accept(); // It then comes as a plain key.
            return true;
        case QEvent::KeyPress:
            if (static_cast<QKeyEvent*>(event)->matches(QKeySequence::Cancel)) {
                m_cancel->click();
                return true;
            }
            [[fallthrough]];
        case QEvent::KeyRelease:
        case QEvent::InputMethod:
        case QEvent::Close:
            m_held.emplace_back(receiver, event->clone());
            event->ignore();
            return true;
        case QEvent::MouseButtonPress:
        case QEvent::MouseButtonDblClick:
            return !m_cancel->rect().contains(m_cancel->mapFromGlobal(
                static_cast<QMouseEvent*>(event)->globalPosition().toPoint()));
        case QEvent::Wheel:
        case QEvent::ContextMenu:
        case QEvent::Drop:
            return true;
        default:
            return false;
        }
    }

    QPushButton* m_cancel;
    std::vector<std::pair<QPointer<QObject>, std::unique_ptr<QEvent>>> m_held;
};

/// Work that was left to stop by itself must not hold up the next.
Worker& idleWorker() {
    static std::list<Worker> workers;
    if (workers.empty()) // They may use the application, so they end before it does.
        qAddPostRoutine([] { workers.clear(); });
    const auto idle = std::ranges::find_if(workers, &Worker::isIdle);
    return idle == workers.end() ? workers.emplace_back() : *idle;
}

} // namespace

bool waitFor(QWidget* window, const QString& label, std::function<void()> work, OnCancel onCancel) {
    using namespace std::chrono_literals;
    const auto progress = std::make_shared<Progress>();
    const auto task =
        std::make_shared<std::packaged_task<void()>>([progress, own = std::move(work)] {
            const CancelScope scope(progress.get());
            own();
        });
    std::future<void> done = task->get_future();
    idleWorker().start([task] { (*task)(); });
    if (done.wait_for(15ms) == std::future_status::timeout) {
        QWidget* inFront = QApplication::activeModalWidget();
        WaitingNotice notice(inFront ? inFront : window, label, *progress);
        QEventLoop loop;
        const auto over = [&] {
            return done.wait_for(0ms) == std::future_status::ready ||
                   (onCancel == OnCancel::LeaveAtOnce && progress->cancelled());
        };
        QTimer poll;
        poll.callOnTimeout([&] {
            if (over())
                loop.quit();
        });
        poll.start(2ms);
        // A short wait shows nothing, and keeps even clicks for afterwards.
        QTimer::singleShot(250ms, &loop, &QEventLoop::quit);
        loop.exec(QEventLoop::ExcludeUserInputEvents);
        if (!over()) {
            notice.show();
            loop.exec();
        }
    }
    if (onCancel == OnCancel::LeaveAtOnce && progress->cancelled())
        return false;
    try {
        done.get();
        return true;
    } catch (const Progress::Cancelled&) {
        return false;
    } catch (const Error&) {
        throw;
    } catch (const std::exception& error) {
        throw Error(messageOf(error));
    }
}

} // namespace cuebook
