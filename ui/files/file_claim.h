#pragma once

#include <QLockFile>

#include <memory>

namespace cuebook {

/// A folder of this user's own for Cuebook's working files, made if need be.
QString privateFolder(const QString& name);

/// Not yet taken. It lapses when its process dies, and never by age.
std::unique_ptr<QLockFile> lockFor(const QString& path);

/// Changes whenever the file is written. Empty if there is no file.
QString stampOf(const QString& path);

/// A window's hold on its project's file, which tells whether saving would undo someone else's
/// work.
class FileClaim {
public:
    /// `stamp` is the file's as the window read or wrote it. An empty path lets go.
    void take(const QString& path, const QString& stamp);
    const QString& stamp() const { return m_stamp; }

    /// What saving to this path would overwrite unseen, as a sentence, or nothing.
    QString conflictAt(const QString& path);

private:
    QString m_path; ///< With links resolved.
    QString m_stamp;
    std::unique_ptr<QLockFile> m_lock;
};

} // namespace cuebook
