#pragma once

#include <QString>

namespace cuebook {

/// The code that the user chose in Preferences; empty to follow the system.
QString chosenLanguage();
void chooseLanguage(const QString& code);
/// The chosen language, or else the system's.
QString preferredLanguage();

} // namespace cuebook
