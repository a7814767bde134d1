#include "ui/shell/theme.h"

#include "core/base/files.h"
#include "ui/render/look.h"

#include <QApplication>
#include <QProxyStyle>
#include <QSettings>

namespace cuebook {
namespace {

class FlatStyle : public QProxyStyle {
public:
    FlatStyle() : QProxyStyle(QStringLiteral("Fusion")) {}

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* data) const override {
        switch (hint) {
        case SH_Slider_AbsoluteSetButtons: // A click on the groove goes straight there.
            return Qt::LeftButton;
        case SH_Menu_Scrollable:
            return 1;
        case SH_ComboBox_Popup:
        case SH_DialogButtonBox_ButtonsHaveIcons:
        case SH_EtchDisabledText:
        case SH_ItemView_ActivateItemOnSingleClick:
            return 0;
        default:
            return QProxyStyle::styleHint(hint, option, widget, data);
        }
    }
};

QPalette paletteFor(bool dark) {
    struct Colours {
        QPalette::ColorRole role;
        Rgb light;
        Rgb dark;
    };
    constexpr std::array<Colours, 19> table{{
        {QPalette::Window, 0xF5F6F8, 0x25282D},
        {QPalette::Base, 0xFFFFFF, 0x1B1D21},
        {QPalette::AlternateBase, 0xEEF0F3, 0x2C3036},
        {QPalette::Button, 0xFFFFFF, 0x32363D},
        {QPalette::WindowText, 0x1D2127, 0xE6E8EB},
        {QPalette::Text, 0x1D2127, 0xE6E8EB},
        {QPalette::ButtonText, 0x1D2127, 0xE6E8EB},
        {QPalette::HighlightedText, 0x1D2127, 0xFFFFFF},
        {QPalette::ToolTipText, 0x1D2127, 0xE6E8EB},
        {QPalette::ToolTipBase, 0xFFFFFF, 0x32363D},
        {QPalette::Highlight, 0xD6E7FB, 0x27486B},
        {QPalette::Link, 0x0072B2, 0x5AB0EE},
        {QPalette::PlaceholderText, 0x636B78, 0x9BA3AF},
        {QPalette::Dark, 0x636B78, 0x9BA3AF},
        {QPalette::Mid, 0xD5D9DF, 0x42474F},
        {QPalette::Midlight, 0xE6E9ED, 0x363A41},
        {QPalette::Light, 0xFFFFFF, 0x42474F},
        {QPalette::BrightText, 0xB3261E, 0xFF8A7A},
        {QPalette::LinkVisited, 0x8A5A00, 0xF0B34E},
    }};
    QPalette palette;
    for (const Colours& colours : table)
        palette.setColor(colours.role, QColor(dark ? colours.dark : colours.light));
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText})
        palette.setColor(QPalette::Disabled, role, QColor(dark ? 0x6E757FU : 0xA3A9B3U));
    return palette;
}

} // namespace

Theme savedTheme() {
    return static_cast<Theme>(std::clamp(QSettings().value("theme").toInt(), 0, 2));
}

void applySavedTheme() {
    // Read once, before Cuebook's own palette hides it.
    static const bool systemIsDark = [] {
        const bool dark = QApplication::palette().window().color().lightness() < 128;
        QApplication::setStyle(new FlatStyle);
        QApplication::setFont(
            QFont(bundledFontFamily(), std::max(QApplication::font().pointSize(), 10)));
        QApplication::setWindowIcon(QIcon(":/icons/cuebook.svg"));
        return dark;
    }();
    qApp->setStyleSheet({}); // A style sheet reads the palette only as it is set.
    QApplication::setPalette(
        paletteFor(savedTheme() == Theme::System ? systemIsDark : savedTheme() == Theme::Dark));
    qApp->setStyleSheet(QString::fromUtf8(readFile(QStringLiteral(":/style.qss"), 100'000)));
}

void chooseTheme(Theme theme) {
    QSettings().setValue("theme", static_cast<int>(theme));
    applySavedTheme();
}

} // namespace cuebook
