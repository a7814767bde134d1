#pragma once

#include <QCoreApplication>
#include <QString>
#include <QStringList>

#include <concepts>
#include <functional>
#include <optional>

namespace cuebook {

/// The one translation context: `Tr::tr("…")` marks and translates a string. Its name has no
/// namespace, because lupdate sometimes loses track of that and falls back on the bare name.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(Tr)
};

/// The shortest text that reads back exactly, with a decimal point in every locale.
QString exactText(double number);
void appendExact(std::string& text, double number);

/// A number for people: `digits` significant digits and a true minus sign.
QString roundedText(double number, int digits = 4);

/// A finite number written with a decimal point, or nothing.
std::optional<double> parseNumber(QStringView text);

/// Names of stimuli, trial types and groups match in any letter case.
inline bool sameName(QStringView a, QStringView b) {
    return a.compare(b, Qt::CaseInsensitive) == 0;
}

/// `wanted`, or else the first of "wanted 2", "wanted 3"… that is not taken.
QString freeName(const QString& wanted, const std::function<bool(const QString&)>& taken);

inline QString asText(const QString& text) {
    return text;
}
inline QString asText(double number) {
    return exactText(number);
}
inline QString asText(std::integral auto number) {
    return QString::number(number);
}

/// Fills %1, %2… in one pass, so that a user's name that holds "%2" stays as typed.
template <class... Arguments>
QString fill(const QString& pattern, const Arguments&... arguments) {
    return pattern.arg(asText(arguments)...);
}

} // namespace cuebook
