#pragma once

#include "core/import/logs/event_names.h"

#include <QTableWidget>

namespace cuebook {

/// A row for each name in a log, to say what it stands for and whether it begins a trial.
class EventRoles : public QTableWidget {
    Q_OBJECT

public:
    EventRoles();

    /// Keeps the choices if the names are the same. With `cues`, each starts out as its name
    /// suggests. If they are `alone` in their logs, a lone outcome begins the trials. Those
    /// `inOutcomeColumn` never start out as cues.
    void setNames(LoggedNames names, bool cues, bool alone = true,
                  const QSet<QString>& inOutcomeColumn = {});
    void writeTo(LogMapping& options) const;

Q_SIGNALS:
    void edited();

private:
    LoggedNames m_names;
};

} // namespace cuebook
