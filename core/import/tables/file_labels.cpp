#include "core/import/tables/file_labels.h"

#include <QDate>
#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>
#include <QSet>
#include <map>

namespace cuebook {

namespace {

QRegularExpressionMatch matchIn(const QString& text, const char* pattern) {
    return QRegularExpression(QString::fromUtf8(pattern), QRegularExpression::CaseInsensitiveOption)
        .match(text);
}

FileLabels labelsIn(const QString& name) {
    static const QRegularExpression suffix(QStringLiteral("[_ .-]events$"),
                                           QRegularExpression::CaseInsensitiveOption);
    FileLabels labels{.stem = QString(name).remove(suffix)};
    const auto date = matchIn(name, R"((?<!\d)((?:19|20)\d\d)[-_]?(\d\d)[-_]?(\d\d)(?!\d))");
    labels.date =
        QDate(date.captured(1).toInt(), date.captured(2).toInt(), date.captured(3).toInt())
            .toString(Qt::ISODate);
    if (const auto bids = matchIn(name, "(?:^|_)sub-([^_]+)"); bids.hasMatch()) {
        labels.subject = bids.captured(1);
        QStringList parts{matchIn(name, "_ses-([^_]+)").captured(1),
                          matchIn(name, "_run-([^_]+)").captured(1)};
        parts.removeAll(QString());
        labels.session = parts.join(u'.');
    } else if (const auto numbered =
                   matchIn(name, R"(^(?:(.*?)[_ .-]+)?(?:day|session|sess|ses|run)[_ .-]?(\d+))");
               numbered.hasMatch()) {
        labels.subject = numbered.captured(1);
        labels.session = numbered.captured(2);
    } else if (const auto brief = matchIn(name, R"(^(.+?)[_ .-]+[ds](\d+)(?:$|[_ .-]))");
               brief.hasMatch()) {
        labels.subject = brief.captured(1);
        labels.session = brief.captured(2);
    } else if (!labels.date.isEmpty()) {
        labels.subject = matchIn(name.left(date.capturedStart()), "^(.*?)[_ .-]*$").captured(1);
        if (labels.subject.isEmpty())
            labels.subject = matchIn(labels.stem.mid(date.capturedEnd()),
                                     R"(^(?:[_ .-]*\d\dh\d\dm)?[_ .-]*(.*)$)")
                                 .captured(1);
        labels.session = labels.date;
    }
    return labels;
}

} // namespace

std::vector<FileLabels> labelsOf(const QStringList& paths) {
    QSet<QString> folders;
    std::map<QString, int> stems;
    for (const QString& path : paths) {
        folders << QFileInfo(path).absolutePath();
        ++stems[QFileInfo(path).completeBaseName()];
    }
    std::vector<FileLabels> all;
    for (const QString& path : paths) {
        const QFileInfo file(path);
        const QString folder = file.absoluteDir().dirName();
        FileLabels& labels = all.emplace_back(labelsIn(file.completeBaseName()));
        const FileLabels ofFolder = labelsIn(folder);
        const bool generic = sameName(labels.stem, u"events");
        if (!labels.subject.isEmpty())
            continue;
        if (labels.session.isEmpty() && !ofFolder.session.isEmpty()) { // A folder for each day.
            const QString above = QFileInfo(file.absolutePath()).absoluteDir().dirName();
            labels.subject = !generic                     ? labels.stem
                             : ofFolder.subject.isEmpty() ? above
                                                          : ofFolder.subject;
            labels.session = ofFolder.session;
            labels.date = ofFolder.date;
            continue;
        }
        const bool byFolder = !labels.session.isEmpty() || generic ||
                              stems[file.completeBaseName()] > 1 ||
                              (folders.size() > 1 && folders.size() < paths.size());
        labels.subject = byFolder && !folder.isEmpty() ? folder : labels.stem;
        if (byFolder && labels.session.isEmpty() && !generic)
            labels.session = labels.stem;
    }
    return all;
}

QString naturalKey(const QString& name) {
    static const QRegularExpression digits(QStringLiteral(R"(\d+)"));
    QString key;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : digits.globalMatch(name)) {
        key += name.mid(done, match.capturedStart() - done) +
               match.captured().rightJustified(20, u'0');
        done = match.capturedEnd();
    }
    return (key + name.mid(done)).toCaseFolded();
}

} // namespace cuebook
