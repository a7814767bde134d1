#pragma once

#include "app/commands.h"
#include "core/project/project.h"

namespace cuebook {

/// The options that `fit` and `recover` share.
class FitArguments {
public:
    /// This object must stay where it is until the command has run. `noiseHelp` says what giving
    /// the scale, the offset or the SD does.
    void addOptionsTo(CLI::App& parser, const QString& noiseHelp);

    /// Throws InputError.
    Analysis analysisFor(const Project& project) const;
    const std::optional<QString>& measure() const { return m_measure; }

private:
    QStringList m_free;
    std::optional<QString> m_measure;
    std::optional<QString> m_likelihood;
    std::optional<QString> m_scale;
    std::optional<QString> m_offset;
    std::optional<QString> m_sd;
};

} // namespace cuebook
