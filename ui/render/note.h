#pragma once

#include <QTextDocument>

#include <memory>

namespace cuebook {

/// A document from Markdown, which may also use `_{sub}`, `^{super}` and formulas. Notes travel in
/// other people's projects, so HTML stays text, images give way to their descriptions, and only
/// web links survive: nothing in a note can run a script, read a file or fetch anything.
std::unique_ptr<QTextDocument> noteDocument(const QString& markdown, const QFont& font);

/// The same, as the inside of an HTML body.
QString noteHtml(const QString& markdown, const QFont& font);

} // namespace cuebook
