#include "core/plot/formula.h"

#include "core/base/error.h"
#include "core/base/text.h"

#include <QRegularExpression>

#include <map>

namespace cuebook {

namespace {

using FormulaKind = Formula::Kind;

const std::map<QString, Formula>& namedSigns() {
    using enum Formula::Kind;
    static const std::map<QString, Formula> signs = [] {
        std::map<QString, Formula> all;
        const auto add = [&](Formula::Kind kind, const QString& pairs) {
            const QStringList words = pairs.split(u' ');
            for (qsizetype i = 0; i < words.size(); i += 2)
                all[words[i]] = {kind, words[i + 1]};
        };
        add(Binary, "cdot · times × pm ±");
        add(Relation, "approx ≈ le ≤ leq ≤ ge ≥ geq ≥ ne ≠ neq ≠ equiv ≡ sim ~ propto ∝ mid | in ∈ "
                      "leftarrow ← gets ← rightarrow → to →");
        add(Operator, "sum ∑ prod ∏ max max min min lim lim");
        add(Upright, "infty ∞ ldots … dots … cdots ··· partial ∂ int ∫ exp exp log log ln ln Pr Pr "
                     "sin sin cos cos arg arg "
                     "{ { } } % % $ $ & & _ _ # # | ||");
        for (const auto& [name, amount] : {std::pair(",", 0.17),
                                           {";", 0.28},
                                           {" ", 0.28},
                                           {"!", -0.17},
                                           {"quad", 1.0},
                                           {"qquad", 2.0}})
            all[name] = {.kind = Space, .amount = amount};
        return all;
    }();
    return signs;
}

/// By recursive descent, to a bounded depth.
class FormulaParser {
public:
    explicit FormulaParser(QStringView source) : m_rest(source) {}

    Formula whole() {
        Formula all = row();
        if (!m_rest.isEmpty())
            throw InputError(fill(Tr::tr("“%1” is out of place"), nextToken()));
        return all;
    }

private:
    /// A command with its backslash, or one character. Nothing at the end.
    QString nextToken() {
        while (!m_rest.isEmpty() && m_rest[0].isSpace())
            m_rest = m_rest.mid(1);
        qsizetype length =
            m_rest.startsWith(u'\\') || (!m_rest.isEmpty() && m_rest[0].isHighSurrogate()) ? 2 : 1;
        const auto isLetter = [this](qsizetype i) {
            return i < m_rest.size() && m_rest[i].isLetter() && m_rest[i].unicode() < 128;
        };
        while (m_rest.startsWith(u'\\') && isLetter(length - 1) && isLetter(length))
            ++length;
        return m_rest.left(length).toString();
    }

    QString take() {
        QString token = nextToken();
        m_rest = m_rest.mid(token.size());
        return token;
    }

    bool takeIf(QStringView token) { return nextToken() == token && !take().isEmpty(); }

    void require(QStringView token) {
        if (!takeIf(token))
            throw InputError(fill(Tr::tr("“%1” is missing"), token.toString()));
    }

    bool atEndOfRow() {
        return QStringList{{}, "}", "&", "\\\\", "\\right", "\\end"}.contains(nextToken());
    }

    Formula row() {
        Formula all;
        while (!atEndOfRow()) {
            Formula base = nextToken() == u"_" || nextToken() == u"^" ? Formula() : atom();
            Formula scripts{FormulaKind::Scripts, {}, std::vector<Formula>(3)};
            for (QString sign = nextToken(); sign == u"_" || sign == u"^"; sign = nextToken()) {
                Formula& script = scripts.parts[take() == u"_" ? 1 : 2];
                if (!script.isEmpty())
                    throw InputError(fill(Tr::tr("“%1” comes twice on one symbol"), sign));
                script = atom();
            }
            const bool bare = scripts.parts[1].isEmpty() && scripts.parts[2].isEmpty();
            if (base.kind == FormulaKind::Brace)
                base.parts.push_back(std::move(scripts.parts[base.amount > 0 ? 2 : 1]));
            if (bare || base.kind == FormulaKind::Brace) {
                all.parts.push_back(std::move(base));
            } else {
                scripts.parts[0] = std::move(base);
                all.parts.push_back(std::move(scripts));
            }
        }
        return all;
    }

    Formula atom() {
        if (atEndOfRow() || nextToken() == u"_" || nextToken() == u"^")
            throw InputError(Tr::tr("a command or a script has nothing to apply to"));
        if (++m_depth > Formula::mostDepth)
            throw InputError(fill(Tr::tr("it is nested more than %1 deep"), Formula::mostDepth));
        const QString token = take();
        Formula own = token == u"{"             ? row()
                      : token.startsWith(u'\\') ? command(token.mid(1))
                                                : sign(token);
        if (token == u"{")
            require(u"}");
        --m_depth;
        return own;
    }

    static Formula sign(const QString& token) {
        using enum Formula::Kind;
        if (QStringView(u"+-−*·×±").contains(token))
            return {Binary, token == u"-" ? QStringLiteral("−") : token};
        if (QStringView(u"=<>≈≤≥←→").contains(token))
            return {Relation, token};
        const bool greekCapital = token[0].script() == QChar::Script_Greek && token[0].isUpper();
        return {token[0].isLetter() && !greekCapital ? Variable : Upright,
                token == u"'" ? QStringLiteral("′") : token};
    }

    /// What stands between braces, as it is.
    QString words() {
        require(u"{");
        const qsizetype end = m_rest.indexOf(u'}');
        QString text = m_rest.left(end < 0 ? m_rest.size() : end).toString();
        m_rest = m_rest.mid(text.size());
        require(u"}");
        return text.replace(u'\n', u' ');
    }

    QString bracket() {
        QString token = take().remove(u'\\');
        if (token.size() != 1 || !QStringView(u"()[]{}|.").contains(token))
            throw InputError(Tr::tr("\\left and \\right each need a bracket"));
        return token;
    }

    Formula aligned() {
        if (const QString name = words(); name != u"aligned")
            throw InputError(fill(Tr::tr("“%1” is not known"), name));
        Formula lines{FormulaKind::Aligned};
        do {
            Formula& line = lines.parts.emplace_back();
            do
                line.parts.push_back(row());
            while (takeIf(u"&"));
        } while (takeIf(u"\\\\") && nextToken() != u"\\end");
        require(u"\\end");
        words();
        return lines;
    }

    Formula command(const QString& name) {
        using enum Formula::Kind;
        Formula own;
        const auto holding = [&](Formula::Kind kind, int parts, const QString& text = {}) {
            own.kind = kind;
            own.text = text;
            for (int i = 0; i < parts; ++i)
                own.parts.push_back(atom());
            return own;
        };
        if (const auto found = namedSigns().find(name); found != namedSigns().end())
            return found->second;
        if (const auto [letter, length] = greekAt(name); length > 0 && length == name.size())
            return sign(letter);
        if (name == u"text" || name == u"mathrm" || name == u"operatorname" || name == u"mathbb")
            return holding(name == u"mathbb" ? Blackboard : Upright, 0, words());
        if (name == u"frac" || name == u"sqrt")
            return holding(name == u"frac" ? Fraction : Root, name == u"frac" ? 2 : 1);
        if (name == u"hat" || name == u"bar" || name == u"overline")
            return holding(Accent, 1, name == u"hat" ? "^" : "¯");
        if (name == u"underbrace" || name == u"overbrace") {
            own.amount = name == u"overbrace" ? 1 : 0;
            return holding(Brace, 1);
        }
        if (name == u"textcolor") {
            bool valid = false;
            const QString code = words();
            own.colour = code.mid(1).toUInt(&valid, 16);
            if (!valid || code.size() != 7 || code[0] != u'#')
                throw InputError(Tr::tr("a colour must be written as #RRGGBB"));
            return holding(Coloured, 1);
        }
        if (name == u"begin")
            return aligned();
        if (name != u"left")
            throw InputError(fill(Tr::tr("“%1” is not known"), u'\\' + name));
        holding(Fenced, 0, bracket());
        own.parts.push_back(row());
        require(u"\\right");
        own.text += bracket();
        return own;
    }

    QStringView m_rest;
    int m_depth = 0;
};

} // namespace

std::pair<QChar, qsizetype> greekAt(QStringView text) {
    // In Unicode's order, which has the final sigma between rho and sigma.
    static const QStringList names =
        QStringLiteral("alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi "
                       "omicron pi rho varsigma sigma tau upsilon phi chi psi omega")
            .split(u' ');
    for (int i = 0; i < names.size(); ++i) {
        if (text.startsWith(names[i], Qt::CaseInsensitive)) {
            const QChar letter(u'α' + i);
            return {text[0].isUpper() ? letter.toUpper() : letter, names[i].size()};
        }
    }
    return {};
}

Formula Formula::parse(const QString& source) {
    if (source.size() > mostLength)
        throw InputError(fill(Tr::tr("it is longer than %1 characters"), mostLength));
    return FormulaParser(source).whole();
}

QString Formula::plain() const {
    QStringList each;
    for (const Formula& part : parts)
        each << part.plain();
    const auto grouped = [&](int i) {
        return each[i].size() > 1 ? fill("(%1)", each[i].remove(u' ')) : each[i];
    };
    switch (kind) {
    case Kind::Row:
        return each.join(QString()).simplified();
    case Kind::Binary:
    case Kind::Relation:
        return u' ' + text + u' ';
    case Kind::Space:
        return QStringLiteral(" ");
    case Kind::Scripts:
        return each[0] + (each[1].isEmpty() ? QString() : u'_' + grouped(1)) +
               (each[2].isEmpty() ? QString() : u'^' + grouped(2));
    case Kind::Fraction:
        return grouped(0) + u'/' + grouped(1);
    case Kind::Root:
        return u'√' + grouped(0);
    case Kind::Accent:
        return each[0] + QChar(text == u"^" ? 0x0302 : 0x0304);
    case Kind::Fenced:
        return text.left(1).remove(u'.') + each[0] + text.mid(1).remove(u'.');
    case Kind::Brace:
        return each.value(1).isEmpty() ? each[0] : fill("%1 [%2]", each[0], each[1]);
    case Kind::Aligned:
        each.clear();
        for (const Formula& line : parts) {
            QStringList cells;
            for (const Formula& cell : line.parts)
                cells << cell.plain();
            each << cells.join(u' ').trimmed();
        }
        return each.join(u"; ");
    case Kind::Coloured:
        return each[0];
    default:
        return text;
    }
}

std::optional<FormulaSpan> formulaAt(QStringView whole, qsizetype at) {
    const auto joinsOn = [whole](qsizetype i) {
        return i >= 0 && i < whole.size() && (whole[i].isLetterOrNumber() || whole[i] == u'$');
    };
    const QStringView text = whole.mid(at);
    if (!text.startsWith(u'$') || joinsOn(at - 1))
        return std::nullopt;
    const qsizetype signs = text.startsWith(u"$$") ? 2 : 1;
    qsizetype end = signs;
    while (end < text.size() && text[end] != u'$' && !text.mid(end).startsWith(u"\n\n"))
        end += text[end] == u'\\' ? 2 : 1;
    if (end >= text.size() || end == signs || !text.mid(end).startsWith(text.left(signs)))
        return std::nullopt;
    FormulaSpan span{end + signs, text.mid(signs, end - signs).toString(), signs == 2};
    static const QRegularExpression price(R"(^[\d.,][^\\_^=]*$|^[\s|/,;]*$)");
    if (joinsOn(at + span.length) ||
        (!span.display && (span.source != span.source.trimmed() || span.source.contains(price))))
        return std::nullopt;
    return span;
}

QString formulaMistake(const FormulaSpan& span) {
    try {
        Formula::parse(span.source);
        return {};
    } catch (const InputError& error) {
        return fill(Tr::tr("%1 (not typeset: %2)"),
                    fill(span.display ? "$$%1$$" : "$%1$", span.source), error.message());
    }
}

} // namespace cuebook
