#include "ui/files/recovery.h"

#include "core/base/error.h"

#include <QDir>
#include <QSettings>
#include <QUuid>

namespace cuebook {

void Orphan::remove() const {
    RecoveryCopy(stem).remove();
    QFile::remove(stem + ".ini");
}

std::vector<Orphan> findOrphans() {
    std::vector<Orphan> orphans;
    const QDir folder(privateFolder("recovery"));
    for (const QFileInfo& copy : folder.entryInfoList({"*.cuebook"}, QDir::Files, QDir::Time)) {
        const QString stem = folder.filePath(copy.completeBaseName());
        auto lock = lockFor(stem);
        if (!lock->tryLock(0) || !QFile::exists(copy.filePath()))
            continue;
        const QSettings about(stem + ".ini", QSettings::IniFormat);
        orphans.push_back({stem, std::move(lock), copy.lastModified(),
                           about.value("title").toString(), about.value("origin").toString(),
                           about.value("stamp").toString()});
    }
    // A window that ended with its work saved leaves other files, but no document.
    for (const QFileInfo& part : folder.entryInfoList({"*.part", "*.ini"}, QDir::Files)) {
        const QString stem = folder.filePath(part.baseName());
        if (!QFile::exists(stem + ".cuebook") && lockFor(stem)->tryLock(0))
            Orphan{stem}.remove();
    }
    return orphans;
}

Recovery::Recovery(Document& document, const FileClaim& claim)
    : m_document(document), m_claim(claim),
      m_stem(privateFolder("recovery") + u'/' + QUuid::createUuid().toString(QUuid::Id128)),
      m_lock(lockFor(m_stem)), m_copy(std::make_shared<RecoveryCopy>(m_stem)) {
    m_delay.setSingleShot(true);
    m_delay.setInterval(1000);
    connect(&m_delay, &QTimer::timeout, this, &Recovery::write);
    connect(&document, &Document::projectChanged, this, [this] {
        if (!m_delay.isActive()) // Never restarted, or steady editing would put it off for ever.
            m_delay.start();
    });
    connect(&document, &Document::stateChanged, this, &Recovery::follow);
    connect(&document, &Document::replaced, this, &Recovery::discard);
}

void Recovery::follow() {
    if (m_document.isModified() || m_document.inGesture())
        return;
    m_delay.stop();
    if (m_written)
        m_writer.start([copy = m_copy] { copy->removeDocument(); });
}

void Recovery::adopt(Orphan orphan, std::shared_ptr<RecoveryCopy> copy) {
    discard();
    m_stem = orphan.stem;
    m_lock = std::move(orphan.lock);
    m_copy = std::move(copy);
    m_written = true;
}

void Recovery::discard() {
    m_delay.stop();
    if (std::exchange(m_written, false))
        m_writer.start([stem = m_stem, copy = m_copy] {
            copy->remove();
            Orphan{stem}.remove();
        });
}

void Recovery::write() {
    if (!m_document.isModified() && !m_document.inGesture())
        return;
    if (!m_writer.isIdle())
        return m_delay.start();
    if (!m_lock->isLocked())
        m_lock->tryLock(0);
    m_written = true;
    m_writer.start([this, stem = m_stem, copy = m_copy, project = m_document.snapshot(),
                    view = m_document.view(), origin = m_document.path(), stamp = m_claim.stamp()] {
        try {
            copy->write(*project, view);
            QSettings about(stem + ".ini", QSettings::IniFormat);
            about.setValue("title", project->title);
            about.setValue("origin", origin);
            about.setValue("stamp", stamp);
        } catch (const std::exception& error) {
            Q_EMIT failed(fill(Tr::tr("The recovery copy is not up to date, so save your work. %1"),
                               messageOf(error)));
        }
    });
}

} // namespace cuebook
