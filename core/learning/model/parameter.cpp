#include "core/learning/model/parameter.h"

#include "core/base/error.h"

namespace cuebook {

QString Parameter::rangeText() const {
    if (!isChoice())
        return fill(whole ? Tr::tr("a whole number from %1 to %2")
                          : Tr::tr("a number from %1 to %2"),
                    low, high);
    QStringList keys;
    for (const Choice& choice : choices)
        keys << choice.key;
    return fill(Tr::tr("one of %1"), keys.join(u", "));
}

QString Parameter::fault(const ParameterValue& value) const {
    const double* number = std::get_if<double>(&value);
    const bool allowed =
        number ? !isChoice() && *number >= low && *number <= high &&
                     (!whole || *number == std::trunc(*number))
               : std::ranges::count(choices, std::get<QString>(value), &Choice::key) > 0;
    return allowed ? QString()
                   : fill(Tr::tr("%1 must be %2, not “%3”."), key, rangeText(), asText(value));
}

ParameterValue Parameter::parse(const QString& text) const {
    ParameterValue value = text.trimmed().toLower();
    if (const auto number = parseNumber(text); number && !isChoice())
        value = *number;
    if (const QString message = fault(value); !message.isEmpty())
        throw InputError(message);
    return value;
}

std::vector<Parameter::Choice> offOrOn() {
    return {{"off", Tr::tr("Off")}, {"on", Tr::tr("On")}};
}

QString Parameter::valueText(const ParameterValue& value) const {
    if (const double* number = std::get_if<double>(&value))
        return fill("%1 %2", roundedText(*number, 4), unit).trimmed();
    const auto choice = std::ranges::find(choices, std::get<QString>(value), &Choice::key);
    return choice == choices.end() ? asText(value) : choice->label;
}

QString asText(const ParameterValue& value) {
    return std::visit([](const auto& held) { return asText(held); }, value);
}

double timescaleOf(double factor, Micros dt) {
    return factor >= 1 ? std::numeric_limits<double>::infinity()
                       : -toSeconds(dt) / std::log(factor);
}

double factorFor(double timescale, Micros dt) {
    return std::exp(-toSeconds(dt) / timescale);
}

} // namespace cuebook
