#pragma once

class QWidget;

namespace cuebook {

/// A crib sheet for the notation, and for the keys and gestures that no menu shows.
void showShortcutHelp(QWidget* parent);

} // namespace cuebook
