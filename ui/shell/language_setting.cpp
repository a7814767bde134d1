#include "ui/shell/language_setting.h"

#include "core/base/translations.h"

#include <QSettings>

namespace cuebook {

QString chosenLanguage() {
    const QString code = QSettings().value("language").toString();
    return languages().contains(code) ? code : QString();
}

void chooseLanguage(const QString& code) {
    QSettings().setValue("language", code);
}

QString preferredLanguage() {
    return chosenLanguage().isEmpty() ? systemLanguage() : chosenLanguage();
}

} // namespace cuebook
