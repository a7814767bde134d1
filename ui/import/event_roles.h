#pragma once

#include "core/import/import.h"

#include <QTableWidget>

namespace cuebook {

/// A row for each name in a log, to say what it stands for and whether it begins a trial.
class EventRoles : public QTableWidget {
    Q_OBJECT

public:
    EventRoles();

    /// Keeps the choices if the names are the same. With `cues`, each starts out as a stimulus.
    /// If they are `alone` in their logs, a lone outcome begins the trials.
    void setNames(const std::vector<std::pair<QString, int>>& names, bool cues, bool alone = true);
    void writeTo(LogMapping& options) const;

Q_SIGNALS:
    void edited();

private:
    std::vector<std::pair<QString, int>> m_names;
};

} // namespace cuebook
