#include "core/plot/rich_text.h"
#include "core/plot/formula.h"

namespace cuebook {

RichText::RichText(const QString& plain) {
    if (!plain.isEmpty())
        runs.push_back({plain});
}

RichText RichText::fromMarkup(const QString& markup) {
    RichText rich;
    Run style;
    const auto add = [&](QChar c) {
        const Run* last = rich.runs.empty() ? nullptr : &rich.runs.back();
        if (!last || !last->formula.isEmpty() || last->italic != style.italic ||
            last->bold != style.bold || last->script != style.script)
            rich.runs.push_back(style);
        rich.runs.back().text += c;
    };
    for (QStringView rest = markup; !rest.isEmpty();) {
        qsizetype used = 1;
        const QStringView next = rest.mid(1);
        const auto greek = rest[0] == u'\\' ? greekAt(next) : std::pair<QChar, qsizetype>();
        if (const std::optional<FormulaSpan> span =
                formulaAt(markup, markup.size() - rest.size())) {
            const QString mistake = formulaMistake(*span);
            std::ranges::for_each(mistake, add);
            if (mistake.isEmpty())
                rich.runs.push_back(
                    {.text = QChar(QChar::ObjectReplacementCharacter), .formula = span->source});
            used = span->length;
        } else if (greek.second > 0) {
            add(greek.first);
            used += greek.second;
        } else if (rest[0] == u'\\' && !next.isEmpty() &&
                   QStringView(u"*_^{}$\\").contains(next[0])) {
            add(next[0]);
            used = 2;
        } else if (rest.startsWith(u"**") && (style.bold || rest.mid(3).contains(u"**"))) {
            style.bold = !style.bold;
            used = 2;
        } else if (rest[0] == u'*' &&
                   (style.italic || (!next.startsWith(u'*') && next.contains(u'*')))) {
            style.italic = !style.italic;
        } else if ((rest.startsWith(u"_{") || rest.startsWith(u"^{")) && rest.contains(u'}')) {
            style.script = rest[0] == u'_' ? Script::Sub : Script::Super;
            used = 2;
        } else if (rest[0] == u'}' && style.script != Script::Normal) {
            style.script = Script::Normal;
        } else {
            add(rest[0]);
        }
        rest = rest.mid(used);
    }
    return rich;
}

QString RichText::plain() const {
    QString text;
    for (const Run& run : runs)
        text += run.formula.isEmpty() ? run.text : Formula::parse(run.formula).plain();
    return text;
}

QString RichText::characters() const {
    QString text;
    for (const Run& run : runs)
        text += run.text;
    return text;
}

RichText RichText::mid(qsizetype from, qsizetype length) const {
    RichText part;
    qsizetype start = 0;
    for (Run run : runs) {
        const qsizetype first = std::max(from - start, qsizetype{0});
        const qsizetype end = std::min(from + length - start, run.text.size());
        start += run.text.size();
        if (first < end) {
            run.text = run.text.mid(first, end - first);
            part.runs.push_back(run);
        }
    }
    return part;
}

RichText RichText::bolded() const {
    RichText bold = *this;
    for (Run& run : bold.runs)
        run.bold = true;
    return bold;
}

} // namespace cuebook
