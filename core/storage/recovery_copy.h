#pragma once

#include "core/storage/project_file.h"

namespace cuebook {

/// A copy of unsaved work. The document is written at each edit, as `STEM.cuebook`. Each kept
/// run's results, data set's observations, session and signal is written once, as `STEM.KEY.part`.
/// Other results are left out, since they can be computed again.
class RecoveryCopy {
public:
    /// `stem` is the path of its files, less their endings.
    explicit RecoveryCopy(QString stem) : m_stem(std::move(stem)) {}

    /// Throws if any of it cannot be written. What is on disk can then still be read.
    void write(const Project& project, const ChartView& view);
    /// Throws InputError.
    StoredProject read();
    /// Once the work is saved. The parts stay, so that the next edit need not write them again.
    void removeDocument() const;
    void remove();

private:
    QString partPath(const QString& key) const;
    void removePartsNotHeld() const;

    QString m_stem;
    /// What each part on disk holds, by its id or digest.
    std::map<QString, std::weak_ptr<const void>> m_parts;
};

} // namespace cuebook
