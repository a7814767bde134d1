#pragma once

#include "ui/export/exporter.h"

#include <QWidget>

class QAction;

namespace cuebook {

/// The preview of the selected figure, under buttons for `actions`.
class FiguresTab : public QWidget {
    Q_OBJECT

public:
    FiguresTab(Document& document, const Runner& runner, Exporter& exporter,
               const QList<QAction*>& actions);
};

} // namespace cuebook
