#pragma once

#include "core/base/zip.h"

#include <exception>
#include <streambuf>
#include <string_view>

namespace cuebook {

/// Feeds Boost a project's XML as it is unpacked, so that the whole is never in memory. It also
/// checks what Boost does not: the names of the tags, and the length of what lies between them.
class DocumentBuffer : public std::streambuf {
public:
    explicit DocumentBuffer(ByteSource source);

    /// Adds to the bytes that may be read in all. Past them, reading throws InputError.
    void allow(qint64 bytes) { m_allowedUpTo += bytes; }
    /// Lets `read` take up to this many bytes more, and counts only what it took.
    void allowDuring(qint64 bytes, const std::function<void()>& read);
    /// Passes over white space, and says whether `<name>` comes next.
    bool reachesStartOf(std::string_view name);
    /// Whether the last bytes read were `</name>`.
    bool hasJustEnded(std::string_view name) const;
    /// Passes over white space, and says whether that was all that was left.
    bool reachesEnd();
    /// A stream swallows what its buffer throws, so this throws it again, if there was anything.
    void rethrowFailure() const;
    /// From 1.
    qint64 line() const;

protected:
    int_type underflow() override;

private:
    qint64 position() const { return m_dropped + (gptr() - eback()); }
    bool refill();

    ByteSource m_source;
    std::vector<char> m_bytes;
    qint64 m_dropped = 0; ///< The bytes that have left the buffer.
    qint64 m_droppedLines = 0;
    qint64 m_allowedUpTo = 0;
    std::exception_ptr m_failure;
};

} // namespace cuebook
