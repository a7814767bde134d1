#include "core/import/tables/workbook_cells.h"

#include "core/base/text.h"

#include <QDateTime>
#include <QRegularExpression>

#include <cmath>

namespace cuebook {

NumberFormat numberFormatOf(int id, const QString& code) {
    using enum NumberFormat;
    if (code.isEmpty()) {
        if (id == 9 || id == 10)
            return Percent;
        if ((id >= 18 && id <= 21) || (id >= 45 && id <= 47))
            return Time;
        return id >= 14 && id <= 22 ? Date : Plain;
    }
    static const QRegularExpression literal(
        QStringLiteral(R"("[^"]*"|[\\_*].|\[(?![hms]+\])[^\]]*\]|general)"));
    const QString fields = code.toLower().remove(literal);
    if (fields.contains(u'y') || fields.contains(u'd'))
        return Date;
    if (fields.contains(u'h') || fields.contains(u's'))
        return Time;
    return fields.contains(u'%') ? Percent : Plain;
}

QString formattedNumber(const QString& stored, NumberFormat format, bool from1904) {
    constexpr double mostDays = 3e6; // The year 9999.
    const auto number = format == NumberFormat::Plain ? std::nullopt : parseNumber(stored);
    if (number && format == NumberFormat::Percent)
        return QString::number(*number * 100, 'g', 15) + u'%';
    if (!number || *number < 0 || *number > mostDays)
        return stored;
    const qint64 millis = std::llround(*number * 86'400'000);
    if (format == NumberFormat::Time)
        return QString::asprintf("%lld:%02lld:%02lld.%03lld", millis / 3'600'000,
                                 millis / 60'000 % 60, millis / 1000 % 60, millis % 1000);
    const QDateTime time =
        (from1904 ? QDate(1904, 1, 1) : QDate(1899, 12, 30)).startOfDay(Qt::UTC).addMSecs(millis);
    return time.toString(millis % 86'400'000 == 0 ? u"yyyy-MM-dd" : u"yyyy-MM-dd hh:mm:ss.zzz");
}

} // namespace cuebook
