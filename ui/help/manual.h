#pragma once

#include <QString>

class QWidget;

namespace cuebook {

/// Opens the manual at a page such as `window.md`, in a window that can stay open beside the work.
void showManual(QWidget* parent, const QString& page);

} // namespace cuebook
