#pragma once

#include "ui/render/look.h"

#include <QIcon>

class QWidget;

namespace cuebook {

/// The look of charts and the timeline in this widget, from its palette and font.
Look screenLook(const QWidget& widget);

/// For errors and for warnings, readable on the current palette.
QColor problemColour(bool error);

/// A filled disc.
QIcon colourIcon(Rgb colour);

} // namespace cuebook
