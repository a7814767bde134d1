#pragma once

class QWidget;

namespace cuebook {

/// What belongs to the user and not to a project. Each choice is kept as it is made.
void showPreferences(QWidget* parent);

} // namespace cuebook
