#include "core/base/files.h"

#include "core/base/error.h"
#include "core/base/progress.h"
#include "core/base/text.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QSaveFile>
#include <QStringDecoder>

namespace cuebook {

QByteArray readFile(const QString& path, qint64 mostBytes) {
    QFile file(path);
    const auto failure = [&](const QString& cause) {
        return InputError(fill(Tr::tr("Cannot read %1: %2."), path, cause));
    };
    if (!file.open(QIODevice::ReadOnly))
        throw failure(file.errorString());
    QByteArray bytes;
    // A pipe does not know its size.
    while (std::max(file.size(), qint64{bytes.size()}) <= mostBytes) {
        stopIfCancelled();
        bytes.reserve(file.size());
        const QByteArray piece = file.read(1 << 20);
        if (file.error() != QFile::NoError)
            throw failure(file.errorString());
        if (piece.isEmpty())
            return bytes;
        bytes += piece;
    }
    throw failure(fill(Tr::tr("it is larger than the limit of %1 MB"), mostBytes / 1'000'000));
}

QString decodeText(const QByteArray& bytes, const QString& encoding) {
    const auto marked = QStringConverter::encodingForData(bytes);
    QStringDecoder decode = marked || encoding.isEmpty()
                                ? QStringDecoder(marked.value_or(QStringConverter::Utf8))
                                : QStringDecoder(qUtf8Printable(encoding));
    if (!decode.isValid())
        throw UndecidedImport(fill(Tr::tr("there is no encoding called “%1”."), encoding),
                              UndecidedImport::Setting::Encoding);
    QString text = decode(bytes);
    text.replace(QStringLiteral("\r\n"), QStringLiteral("\n")).replace(u'\r', u'\n');
    if (decode.hasError() || text.contains(QChar(0))) {
        const qsizetype bad =
            text.indexOf(decode.hasError() ? QChar::ReplacementCharacter : QChar::Null);
        const qsizetype line = text.left(bad).count(u'\n') + 1;
        throw UndecidedImport(
            encoding.isEmpty()
                ? fill(
                      Tr::tr(
                          "line %1: this is not UTF-8 text. Save it as UTF-8, or name its "
                          "encoding. From a spreadsheet on Windows, that is usually Windows-1252."),
                      line)
                : fill(Tr::tr("line %1: this is not text in the encoding %2."), line, encoding),
            UndecidedImport::Setting::Encoding);
    }
    return text.normalized(QString::NormalizationForm_C); // Or é could be two different names.
}

void writeFile(const QString& path, const std::function<void(const ByteSink&)>& produce) {
    QSaveFile file(path);
    const auto require = [&](bool done) {
        // QSaveFile forgets some causes, such as a full disk, which the system still has.
        if (!done)
            throw WriteError(fill(Tr::tr("Cannot write %1: %2."), path,
                                  errno != 0 ? qt_error_string(errno) : file.errorString()));
    };
    errno = 0;
    require(file.open(QIODevice::WriteOnly));
    produce([&](std::string_view bytes) {
        inPieces(std::ssize(bytes), [&](qint64 from, qint64 count) {
            require(file.write(bytes.data() + from, count) == count);
        });
    });
    stopIfCancelled();
    // commit() alone can report success after a failed write of the last buffer.
    require(file.flush() && file.commit());
}

void writeFile(const QString& path, const QByteArray& bytes) {
    writeFile(path, [&](const ByteSink& write) { write({bytes.begin(), bytes.end()}); });
}

QString safeFileName(const QString& name) {
    static const QRegularExpression unsafe(QStringLiteral(R"([\x00-\x1F/\\:*?"<>|]|^\.|^$)"));
    return name.left(60).replace(unsafe, QStringLiteral("_"));
}

QString suffixOf(const QString& path) {
    return QFileInfo(path).suffix().toLower();
}

} // namespace cuebook
