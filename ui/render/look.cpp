#include "ui/render/look.h"

#include <QDir>
#include <QFontDatabase>
#include <QFontMetricsF>

namespace cuebook {

QString bundledFontFamily() {
    static const QString family = [] {
        int id = -1;
        for (const QFileInfo& file : QDir(QStringLiteral(":/fonts")).entryInfoList())
            id = QFontDatabase::addApplicationFont(file.filePath());
        return QFontDatabase::applicationFontFamilies(id).value(0);
    }();
    return family;
}

Look Look::forPage(const FigureStyle& style) {
    Look look{.font = QFont(bundledFontFamily()),
              .lineWidth = 10 * style.lineWidth,
              .hairline = 5 * std::max(1.0, style.typeSize / 7),
              .column = std::max(2.4, 4.5 * style.lineWidth),
              .pixelsPerUnit = 300.0 / 720,
              .greyscale = style.greyscale};
    look.font.setPixelSize(static_cast<int>(std::lround(10 * style.typeSize)));
    look.font.setHintingPreference(QFont::PreferNoHinting);
    look.font.setStyleStrategy(QFont::NoSubpixelAntialias);
    return look;
}

QColor Look::colourOf(Rgb colour, double tint) const {
    // The palette's darker colours sink into a dark background.
    const double lift = !isDark() ? 0 : QColor(colour).lightness() < 100 ? 0.3 : 0.1;
    if (tint > 1)
        return {mix(mix(colour, 0xFFFFFF, lift), ink, std::min(tint - 1, 0.8))};
    return {mix(paper, mix(colour, 0xFFFFFF, lift), isDark() ? std::pow(tint, 0.7) : tint)};
}

QPen Look::penFor(const Stroke& stroke) const {
    QPen pen(colourOf(stroke.colour, stroke.tint), lineWidth * stroke.weight, Qt::SolidLine,
             stroke.dash == Dash::Solid ? Qt::RoundCap : Qt::FlatCap, Qt::RoundJoin);
    const std::array<QList<qreal>, 4> patterns{{{}, {3, 1.6}, {1, 1.3}, {4, 1.3, 1, 1.3}}};
    if (stroke.dash != Dash::Solid)
        pen.setDashPattern(patterns.at(static_cast<std::size_t>(stroke.dash)));
    return pen;
}

QFont Look::fontFor(const RichText::Run& run) const {
    QFont styled = font;
    if (run.italic)
        styled.setItalic(true);
    if (run.bold)
        styled.setBold(true);
    if (run.script != RichText::Script::Normal)
        styled.setPixelSize(static_cast<int>(std::lround(0.72 * em())));
    return styled;
}

FormulaBox Look::boxOf(const RichText::Run& run) {
    return FormulaBox::of(Formula::parse(run.formula), false);
}

double Look::ascentOf(const RichText& line) const {
    double ascent = 0.95; // This centres digits and capitals on their line.
    for (const RichText::Run& run : line.runs)
        ascent = run.formula.isEmpty() ? ascent : std::max(ascent, boxOf(run).ascent);
    return ascent * em();
}

double Look::descentOf(const RichText& line) const {
    double descent = lineHeight() - 0.95 * em();
    for (const RichText::Run& run : line.runs)
        descent = run.formula.isEmpty() ? descent : std::max(descent, boxOf(run).descent * em());
    return descent;
}

double Look::widthOf(const RichText& text) const {
    double width = 0;
    for (const RichText::Run& run : text.runs)
        width += run.formula.isEmpty() ? QFontMetricsF(fontFor(run)).horizontalAdvance(run.text)
                                       : em() * boxOf(run).width;
    return width;
}

TextBlock Look::wrap(const RichText& text, double width) const {
    const QString plain = text.characters();
    TextBlock block;
    for (qsizetype from = 0; from < plain.size();) {
        const auto tooWide = [&](qsizetype end) {
            return widthOf(text.mid(from, end - from)) > width;
        };
        qsizetype end = plain.indexOf(u'\n', from + 1);
        end = end < 0 ? plain.size() : end;
        if (tooWide(end)) {
            qsizetype fits = from + 1;
            while (end - fits > 1) {
                const qsizetype middle = (fits + end) / 2;
                (tooWide(middle) ? end : fits) = middle;
            }
            const qsizetype space = plain.lastIndexOf(u' ', fits);
            end = space > from ? space : fits + (plain[fits - 1].isHighSurrogate() ? 1 : 0);
        }
        block.lines.push_back(text.mid(from, end - from));
        block.size = {std::max(block.size.width(), widthOf(block.lines.back())),
                      block.size.height() + ascentOf(block.lines.back()) +
                          descentOf(block.lines.back())};
        for (from = end; from < plain.size() && plain[from].isSpace();)
            ++from;
    }
    return block;
}

QString Look::elide(const QString& text, double width) const {
    return widthOf(text) <= width ? text
                                  : QFontMetricsF(font).elidedText(text, Qt::ElideRight, width);
}

} // namespace cuebook
