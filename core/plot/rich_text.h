#pragma once

#include <QString>

#include <vector>

namespace cuebook {

/// A line of text with italics, bold, subscripts and superscripts.
struct RichText {
    enum class Script : std::int8_t { Sub = -1, Normal = 0, Super = 1 };
    struct Run {
        QString text;
        bool italic = false;
        bool bold = false;
        Script script = Script::Normal;
        QString formula; ///< If it is one, its text is a single stand-in character.
        bool operator==(const Run&) const = default;
    };

    RichText() = default;
    /// Exactly as typed. Names always come this way, so none is ever read as markup.
    RichText(const QString& plain); // NOLINT(google-explicit-constructor)

    /// Reads `*italic*`, `**bold**`, `_{sub}`, `^{super}`, Greek such as `\delta`, formulas between
    /// `$` signs, and a backslash before any of `*_^{}$\`. What is not closed stays as typed.
    static RichText fromMarkup(const QString& markup);

    QString plain() const;
    /// With one character for each formula, as `mid` counts them.
    QString characters() const;
    bool isEmpty() const { return runs.empty(); }
    /// `length` characters from `from`, with their styles.
    RichText mid(qsizetype from, qsizetype length) const;
    RichText bolded() const;
    bool operator==(const RichText&) const = default;

    std::vector<Run> runs;
};

} // namespace cuebook
