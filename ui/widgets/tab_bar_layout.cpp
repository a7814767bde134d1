#include "ui/widgets/tab_bar_layout.h"

#include "ui/widgets/plain_text.h"

#include <QBoxLayout>

namespace cuebook {

void layOutUnderBar(QWidget* tab, std::initializer_list<QWidget*> leading,
                    const QList<QAction*>& actions, QWidget* content) {
    auto* bar = new QHBoxLayout(new QWidget);
    bar->setContentsMargins(14, 6, 12, 6);
    bar->setSpacing(0);
    for (QWidget* widget : leading)
        bar->addWidget(widget);
    bar->addStretch();
    for (QAction* action : actions) {
        QToolButton* button = flatButton({}, "");
        button->setDefaultAction(action);
        bar->addWidget(button);
    }
    auto* column = new QVBoxLayout(tab);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(bar->parentWidget());
    column->addWidget(content, 1);
}

} // namespace cuebook
