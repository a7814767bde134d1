#pragma once

#include <QStringList>

#include <cstdint>
#include <functional>
#include <stdexcept>

namespace cuebook {

/// A failure with a translated message that names its place and cause.
class Error : public std::runtime_error {
public:
    explicit Error(const QString& message) : std::runtime_error(message.toStdString()) {}
    QString message() const { return QString::fromUtf8(what()); }
};

/// What the user typed or opened cannot be used.
class InputError : public Error {
public:
    using Error::Error;
};

/// The input could be read in more than one way, and a setting of the import decides between them.
/// The window and the command line each point to that setting in their own terms.
class UndecidedImport : public InputError {
public:
    enum class Setting : std::uint8_t {
        Encoding,
        Sheet,
        Filter, // Of any table.
        Outcomes,
        Roles,
        CutAt,
        TimeUnit,
        Clock,
        OutcomeDelay,
        Arrays,
        Tick,
        Layout, // Of logs.
        Observed,
        Wide,
        Pooling,
        Numbering,
        TrialType,
        FirstTrial,
        BlockSize,
        Missing, // Of data.
    };
    UndecidedImport(const QString& message, Setting setting, QStringList offered = {})
        : InputError(message), decidedBy(setting), choices(std::move(offered)) {}
    Setting decidedBy;
    QStringList choices; ///< Values for that setting, where the file has its own.
};

/// A model gave no result, as when it diverges.
class ResultError : public Error {
public:
    using Error::Error;
};

/// A file could not be written. Any earlier file at that path is still whole.
class WriteError : public Error {
public:
    using Error::Error;
};

/// Does the work, and puts a file's name before the message of any refusal.
void naming(const QString& file, const std::function<void()>& work);

/// A sentence for the user about any exception, including a lack of memory.
QString messageOf(const std::exception& error);

} // namespace cuebook
