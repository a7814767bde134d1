#pragma once

#include "core/base/colour.h"

#include <QString>

#include <optional>
#include <vector>

namespace cuebook {

/// An equation in a small part of LaTeX, as a tree. docs/notebook.md lists what it can hold.
struct Formula {
    enum class Kind : std::uint8_t {
        Row,        ///< Its parts, one after another.
        Variable,   ///< `text`, in italics.
        Upright,    ///< Digits, words, brackets and other signs.
        Binary,     ///< Such as +, with a little space round it.
        Relation,   ///< Such as =, with more.
        Operator,   ///< Such as Σ or max, whose scripts go below and above in a display.
        Blackboard, ///< A letter with a double stem, as for an expectation.
        Space,      ///< `amount` em.
        Scripts,    ///< A base, a subscript and a superscript. Empty rows stand for none.
        Fraction,
        Root,
        Accent,  ///< `text` is ^ or ¯.
        Fenced,  ///< Between the two brackets in `text`, which grow with it. A dot is none.
        Brace,   ///< A part and its label, below it or with `amount` 1 above it.
        Aligned, ///< Rows of cells, which align to the right and the left in turn.
        Coloured,
    };

    Kind kind = Kind::Row;
    QString text;
    std::vector<Formula> parts;
    double amount = 0;
    Rgb colour = 0;

    static constexpr int mostLength = 4000;
    static constexpr int mostDepth = 20;

    /// Throws InputError, with the cause as a clause.
    static Formula parse(const QString& source);

    bool isEmpty() const { return kind == Kind::Row && parts.empty(); }
    /// On one line, for a terminal or a screen reader.
    QString plain() const;
};

/// The Greek letter whose name starts `text`, and the name's length.
std::pair<QChar, qsizetype> greekAt(QStringView text);

/// The stretch of a text from one `$` through the next.
struct FormulaSpan {
    qsizetype length = 0;
    QString source;
    bool display = false; ///< Between `$$`.
};

/// The formula that starts there, if one does. Prices and code are none: a formula has no space
/// just inside its signs and no letter or digit just outside them, and one that starts with a digit
/// has a command, a script or an equals sign.
std::optional<FormulaSpan> formulaAt(QStringView whole, qsizetype at = 0);

/// The span as typed, with why it cannot be read; or nothing if it can.
QString formulaMistake(const FormulaSpan& span);

} // namespace cuebook
