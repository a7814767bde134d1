#pragma once

#include "app/table_arguments.h"
#include "core/project/project.h"

namespace cuebook {

/// The options that say which observations to fit, and how to read them.
class DataArguments {
public:
    /// This object must stay where it is until the command has run.
    void addOptionsTo(CLI::App& parser);

    const std::optional<QString>& file() const { return m_file; }

    /// The file's, or else the project's own first data set. A file that the project has read
    /// before is read in the same way, and takes that data set's place. Throws InputError.
    DataSet& dataIn(Workspace& workspace) const;

private:
    /// `options`, with those that were given.
    DataOptions optionsOver(DataOptions options) const;

    TableArguments m_table;
    std::optional<QString> m_file;
    QStringList m_columns;
    QStringList m_matches;
    QStringList m_missing;
    std::optional<QString> m_combine;
    std::optional<QString> m_wide;
    std::optional<QString> m_rate;
    std::optional<QString> m_numbering;
    std::optional<QString> m_firstTrial;
    std::optional<QString> m_blockSize;
    std::optional<QString> m_timeShift;
    bool m_pool = false;
};

} // namespace cuebook
