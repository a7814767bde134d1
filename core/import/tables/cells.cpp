#include "core/import/tables/cells.h"

#include "core/base/text.h"

#include <QDateTime>
#include <QRegularExpression>
#include <QSet>

namespace cuebook {

bool saysMissing(const QString& cell) {
    static const QSet<QString> words{"na",   "n/a", "n.a.",      "<na>",    "nan",  "-nan", "none",
                                     "null", "nil", "undefined", "missing", "#n/a", "#nv",  "#n/d",
                                     ".",    "-",   "--",        "–",       "—",    "?",    "[]"};
    if (cell.isEmpty() || cell.back().isDigit())
        return cell.isEmpty();
    // A spreadsheet's errors, in any language: #DIV/0!, #NAME?, #WERT!
    return (cell.front() == u'#' && (cell.back() == u'!' || cell.back() == u'?')) ||
           words.contains(cell.toLower());
}

QString keyIn(const QString& cell) {
    return cell.endsWith(u".0") && parseNumber(cell) ? cell.chopped(2) : cell.simplified();
}

std::optional<bool> truthIn(const QString& cell) {
    static const QSet<QString> yes{"true", "t",         "yes", "y",   "wahr",
                                   "ja",   "verdadero", "sí",  "vrai"};
    static const QSet<QString> no{"false", "f", "no", "n", "falsch", "nein", "falso", "faux"};
    if (cell.isEmpty() || !cell.front().isLetter())
        return std::nullopt;
    const QString word = cell.toLower();
    return yes.contains(word)  ? std::optional(true)
           : no.contains(word) ? std::optional(false)
                               : std::nullopt;
}

std::optional<double> clockSecondsIn(const QString& cell) {
    static const QRegularExpression pattern(QStringLiteral(
        R"(^(?:(\d{4}-\d\d-\d\d)[T ])?(?:(\d{1,6}):)?(\d{1,4}):([0-5]\d)([.,]\d+)?(Z|[+-]\d\d:?\d\d)?$)"));
    const QRegularExpressionMatch match = pattern.match(cell);
    const bool dated = match.hasCaptured(1);
    // 2:30 alone may be hours and minutes.
    if (!match.hasMatch() || (!match.hasCaptured(2) && (dated || !match.hasCaptured(5))))
        return std::nullopt;
    const QDateTime midnight =
        QDateTime::fromString(match.captured(1) + "T00:00:00" +
                                  (match.hasCaptured(6) ? match.captured(6) : QStringLiteral("Z")),
                              Qt::ISODate);
    if (dated && !midnight.isValid())
        return std::nullopt;
    return static_cast<double>(dated ? midnight.toSecsSinceEpoch() : 0) +
           3600 * match.captured(2).toDouble() + 60 * match.captured(3).toDouble() +
           QString(match.captured(4) + match.captured(5)).replace(u',', u'.').toDouble();
}

} // namespace cuebook
