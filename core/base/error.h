#pragma once

#include <QString>

#include <cstdint>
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
    enum class Setting : std::uint8_t { Outcomes, CutAt };
    UndecidedImport(const QString& message, Setting setting)
        : InputError(message), decidedBy(setting) {}
    Setting decidedBy;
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

/// A sentence for the user about any exception, including a lack of memory.
QString messageOf(const std::exception& error);

} // namespace cuebook
