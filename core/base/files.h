#pragma once

#include <QByteArray>
#include <QString>

#include <functional>
#include <string_view>

namespace cuebook {

/// Takes a file's bytes, piece by piece. Throws WriteError.
using ByteSink = std::function<void(std::string_view)>;

/// The whole file. Throws InputError, at once if it is larger than `mostBytes`.
QByteArray readFile(const QString& path, qint64 mostBytes);

/// As a byte-order mark says, or else in the named encoding, or else in UTF-8. Any line ends
/// become \n. Throws UndecidedImport.
QString decodeText(const QByteArray& bytes, const QString& encoding = {});

/// Replaces the file with what `produce` writes, or throws WriteError and leaves it as it was.
void writeFile(const QString& path, const std::function<void(const ByteSink&)>& produce);
void writeFile(const QString& path, const QByteArray& bytes);

/// A name that any file system takes, and that cannot lead into another folder.
QString safeFileName(const QString& name);

/// The file name's ending in lower case, without the dot.
QString suffixOf(const QString& path);

} // namespace cuebook
