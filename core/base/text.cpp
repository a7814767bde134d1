#include "core/base/text.h"

#include <QVarLengthArray>

#include <array>
#include <charconv>
#include <cmath>

namespace cuebook {

void appendExact(std::string& text, double number) {
    std::array<char, 32> buffer{};
    char* const first = buffer.data();
    char* const limit = first + buffer.size();
    // Whole numbers in full, since the shortest form of 100000 is 1e+05; and −0 as 0.
    const auto whole = std::abs(number) < 1e15 ? static_cast<std::int64_t>(number) : 0;
    text.append(first, static_cast<double>(whole) == number
                           ? std::to_chars(first, limit, whole).ptr
                           : std::to_chars(first, limit, number).ptr);
}

QString exactText(double number) {
    std::string text;
    appendExact(text, number);
    return QString::fromStdString(text);
}

QString roundedText(double number, int digits) {
    const bool whole = std::abs(number) >= std::pow(10.0, digits - 1) && std::abs(number) < 1e9;
    return QString::number(number + 0.0, whole ? 'f' : 'g', whole ? 0 : digits).replace(u'-', u'−');
}

std::optional<double> parseNumber(QStringView text) {
    // QString::toDouble is five times as slow, which tells on a table of a million rows.
    QVarLengthArray<char, 32> ascii;
    for (const QChar each : text.trimmed())
        ascii.push_back(each == u'−' ? '-' : each.toLatin1());
    const bool plus = ascii.size() > 1 && ascii[0] == '+' && ascii[1] != '-';
    double number = 0;
    const auto [end, error] = std::from_chars(ascii.begin() + (plus ? 1 : 0), ascii.end(), number);
    return error == std::errc() && end == ascii.end() && std::isfinite(number)
               ? std::optional(number)
               : std::nullopt;
}

QString freeName(const QString& wanted, const std::function<bool(const QString&)>& taken) {
    QString name = wanted;
    for (int number = 2; taken(name); ++number)
        name = wanted + u' ' + QString::number(number);
    return name;
}

} // namespace cuebook
