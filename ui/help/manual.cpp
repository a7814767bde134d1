#include "ui/help/manual.h"

#include "core/base/text.h"
#include "ui/help/manual_page.h"
#include "ui/widgets/plain_text.h"

#include <QBoxLayout>
#include <QDialog>
#include <QLineEdit>
#include <QListWidget>
#include <QScreen>
#include <QShortcut>

namespace cuebook {
namespace {

class Manual final : public QDialog {
public:
    explicit Manual(QWidget* parent)
        : QDialog(parent, Qt::Window), m_search(new QLineEdit), m_contents(new QListWidget),
          m_page(new ManualPage), m_none(plainLabel(Tr::tr("No page has those words."), "hint")) {
        setObjectName("manual");
        setWindowTitle(Tr::tr("Cuebook manual"));
        m_search->setObjectName("search");
        m_search->setPlaceholderText(Tr::tr("Search"));
        m_search->setAccessibleName(Tr::tr("Search"));
        m_contents->setObjectName("contents");
        m_contents->setAccessibleName(Tr::tr("Contents"));
        m_contents->setFrameShape(QFrame::NoFrame);
        m_contents->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        m_contents->setFixedWidth(fontMetrics().averageCharWidth() * 30);
        m_contents->ensurePolished(); // Or its rows would be laid out without their padding.
        for (const QString& name : ManualPage::names())
            m_contents->addItem(ManualPage::markdownOf(name).section(u'\n', 0, 0).mid(2));
        QToolButton* back = flatButton(QStringLiteral("←"), "back", Tr::tr("Back"));
        back->setShortcut(QKeySequence::Back);
        back->setEnabled(false);
        auto* bar = new QHBoxLayout;
        bar->addWidget(back);
        bar->addWidget(m_search);
        auto* side = new QVBoxLayout;
        side->setContentsMargins(8, 10, 8, 8);
        side->setSpacing(6);
        side->addLayout(bar);
        side->addWidget(m_none);
        side->addWidget(m_contents);
        m_none->hide();
        auto* columns = new QHBoxLayout(this);
        columns->setContentsMargins({});
        columns->setSpacing(0);
        columns->addLayout(side);
        columns->addWidget(m_page, 1);
        resize(QSize(980, 760).boundedTo(parent->screen()->availableSize() -
                                         QSize(40, 90))); // Less its frame.

        connect(back, &QToolButton::clicked, m_page, &QTextBrowser::backward);
        connect(m_page, &QTextBrowser::backwardAvailable, back, &QWidget::setEnabled);
        connect(m_page, &QTextBrowser::sourceChanged, this, [this](const QUrl& source) {
            const QSignalBlocker quiet(m_contents);
            m_contents->setCurrentRow(
                static_cast<int>(ManualPage::names().indexOf(source.fileName())));
        });
        connect(m_contents, &QListWidget::currentRowChanged, this, [this](int row) {
            if (row >= 0)
                turnTo(ManualPage::names()[row]);
        });
        connect(m_search, &QLineEdit::textChanged, this, &Manual::search);
        connect(m_search, &QLineEdit::returnPressed, this, &Manual::findNext);
        new QShortcut(QKeySequence::Find, this, [this] { m_search->setFocus(); });
    }

    void turnTo(const QString& name) {
        m_page->setSource(QUrl("qrc:/docs/" + name));
        m_page->find(m_search->text());
    }

    void openAt(const QString& name) {
        show();
        raise();
        activateWindow();
        m_search->clear();
        turnTo(name);
        m_search->setFocus();
    }

private:
    /// Leaves only the pages that hold the text.
    void search(const QString& text) {
        {
            const QSignalBlocker quiet(m_contents);
            for (int row = 0; row < m_contents->count(); ++row)
                m_contents->setRowHidden(row, !ManualPage::markdownOf(ManualPage::names()[row])
                                                   .simplified()
                                                   .contains(text, Qt::CaseInsensitive));
        }
        bool any = false;
        for (int row = 0; row < m_contents->count(); ++row)
            any = any || !m_contents->isRowHidden(row);
        m_none->setVisible(!any);
        m_page->moveCursor(QTextCursor::Start);
        if (!text.isEmpty())
            findNext();
    }

    void findNext() {
        if (m_page->find(m_search->text()))
            return;
        const auto shown = ManualPage::names().indexOf(m_page->source().fileName());
        for (int ahead = 1; ahead <= m_contents->count(); ++ahead) {
            if (const auto row = static_cast<int>((shown + ahead) % m_contents->count());
                !m_contents->isRowHidden(row)) {
                m_page->moveCursor(QTextCursor::Start);
                return turnTo(ManualPage::names()[row]);
            }
        }
    }

    QLineEdit* m_search;
    QListWidget* m_contents;
    ManualPage* m_page;
    QLabel* m_none;
};

} // namespace

void showManual(QWidget* parent, const QString& page) {
    auto* manual = dynamic_cast<Manual*>(parent->findChild<QDialog*>("manual"));
    (manual ? manual : new Manual(parent))->openAt(page);
}

} // namespace cuebook
