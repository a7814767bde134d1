#pragma once

#include "core/storage/recovery_copy.h"
#include "ui/document/document.h"
#include "ui/files/file_claim.h"
#include "ui/widgets/worker.h"

#include <QDateTime>
#include <QTimer>

namespace cuebook {

/// A recovery copy that no running window owns. Holding it keeps other windows from offering it.
struct Orphan {
    QString stem; ///< Its files' path, less their endings.
    std::unique_ptr<QLockFile> lock;
    QDateTime written;
    QString name;
    QString origin; ///< The project's own file, if it had one.
    QString originStamp;

    void remove() const;
};

/// Newest first.
std::vector<Orphan> findOrphans();

/// Keeps a copy of unsaved work, written off the interface thread a second after an edit. The copy
/// goes only when the work is saved or given up, so any other end of the program leaves it.
class Recovery : public QObject {
    Q_OBJECT

public:
    Recovery(Document& document, const FileClaim& claim);

    /// The document now holds this copy's project, so its files become this window's.
    void adopt(Orphan orphan, std::shared_ptr<RecoveryCopy> copy);
    /// Removes the copy, all of it.
    void discard();

Q_SIGNALS:
    void failed(const QString& message);

private:
    void follow();
    void write();

    Document& m_document;
    const FileClaim& m_claim;
    QString m_stem;
    std::unique_ptr<QLockFile> m_lock;
    std::shared_ptr<RecoveryCopy> m_copy; ///< Only the writer uses it.
    bool m_written = false;
    QTimer m_delay;
    Worker m_writer; ///< One thread, so that writes and removals keep their order.
};

} // namespace cuebook
