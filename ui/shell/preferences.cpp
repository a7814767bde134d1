#include "ui/shell/preferences.h"

#include "core/base/text.h"
#include "core/base/translations.h"
#include "ui/shell/language_setting.h"
#include "ui/shell/theme.h"
#include "ui/widgets/plain_text.h"
#include "ui/widgets/sheet_dialog.h"

#include <QComboBox>
#include <QFormLayout>

namespace cuebook {
namespace {

/// In the chosen language, since whoever chose it may not read the present one.
QString remarkOnLanguage() {
    const QString present = currentLanguage();
    const QString code = preferredLanguage();
    const InLanguage chosen(code);
    QStringList sentences;
    if (code != present)
        sentences << Tr::tr("The language changes when Cuebook next starts.");
    if (code != languages().first())
        sentences << Tr::tr("This is a machine translation. The manual is in English.");
    return sentences.join(u' ');
}

} // namespace

void showPreferences(QWidget* parent) {
    auto* theme = new QComboBox;
    theme->setObjectName("theme");
    theme->addItems({Tr::tr("As the system"), Tr::tr("Light"), Tr::tr("Dark")});
    theme->setCurrentIndex(static_cast<int>(savedTheme()));
    QObject::connect(
        theme, &QComboBox::activated, theme,
        [](int index) { chooseTheme(static_cast<Theme>(index)); }, Qt::QueuedConnection);

    auto* language = new QComboBox;
    language->setObjectName("language");
    language->addItem(Tr::tr("As the system"), QString());
    for (const QString& code : languages())
        language->addItem(languageName(code), code);
    language->setCurrentIndex(std::max(language->findData(chosenLanguage()), 0));
    QLabel* remark = plainLabel(remarkOnLanguage(), "hint");
    remark->setObjectName("remark");
    QObject::connect(language, &QComboBox::activated, remark, [=] {
        chooseLanguage(language->currentData().toString());
        remark->setText(remarkOnLanguage());
    });

    auto* form = new QFormLayout(new QWidget);
    form->addRow(Tr::tr("&Appearance"), theme);
    form->addRow(Tr::tr("&Language"), language);
    form->addRow(remark);
    showSheet(parent, Tr::tr("Preferences"), form->parentWidget(), {420, 210});
}

} // namespace cuebook
