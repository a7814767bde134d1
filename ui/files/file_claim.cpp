#include "ui/files/file_claim.h"

#include "core/base/text.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QDir>
#include <QStandardPaths>

namespace cuebook {
namespace {

/// Not beside the project, whose folder may be read-only or synced.
std::unique_ptr<QLockFile> lockOfProject(const QString& canonicalPath) {
    const QString name =
        QCryptographicHash::hash(canonicalPath.toUtf8(), QCryptographicHash::Sha1).toHex();
    return lockFor(privateFolder("open") + u'/' + name);
}

} // namespace

QString privateFolder(const QString& name) {
    const QString base = QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation);
    QDir().mkpath(base);
    QDir(base).mkdir(name, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    return base + u'/' + name;
}

std::unique_ptr<QLockFile> lockFor(const QString& path) {
    auto lock = std::make_unique<QLockFile>(path + ".lock");
    lock->setStaleLockTime(0);
    return lock;
}

QString stampOf(const QString& path) {
    const QFileInfo file(path);
    return file.exists() ? QString::number(file.size()) + u' ' +
                               QString::number(file.lastModified().toMSecsSinceEpoch())
                         : QString();
}

void FileClaim::take(const QString& path, const QString& stamp) {
    m_lock.reset();
    m_path = QFileInfo(path).canonicalFilePath();
    m_stamp = stamp;
    if (!m_path.isEmpty()) {
        m_lock = lockOfProject(m_path);
        m_lock->tryLock(0);
    }
}

QString FileClaim::conflictAt(const QString& path) {
    const QFileInfo file(path);
    if (!file.exists())
        return {};
    const bool own = file.canonicalFilePath() == m_path;
    if (own && stampOf(path) != m_stamp)
        return fill(Tr::tr("Another program or window has changed %1 since it was opened here."),
                    file.fileName());
    const auto other = own ? nullptr : lockOfProject(file.canonicalFilePath());
    QLockFile& lock = own ? *m_lock : *other;
    if (!lock.isLocked() && !lock.tryLock(0) && lock.error() == QLockFile::LockFailedError)
        return fill(Tr::tr("%1 is open in another window."), file.fileName());
    return {};
}

} // namespace cuebook
