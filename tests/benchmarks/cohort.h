#pragma once

#include "tests/support/importing.h"

#include <QTemporaryDir>

namespace cuebook {

/// A folder of hour-long sessions.
class Cohort {
public:
    Cohort(int mice, int sessions, bool withSignals = true) {
        for (int mouse = 1; mouse <= mice; ++mouse)
            for (int day = 1; day <= sessions; ++day)
                writeMouseSession(m_folder.path(), mouse, day, 100, withSignals);
    }

    Project import() const {
        return api::importInto({}, readImportFiles({m_folder.path()}),
                               {.format = ImportFormat::SessionTable, .cutAt = {"tone", "light"}})
            .project;
    }

private:
    QTemporaryDir m_folder;
};

} // namespace cuebook
