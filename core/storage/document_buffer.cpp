#include "core/storage/document_buffer.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/text.h"

#include <algorithm>
#include <cstring>

namespace cuebook {

namespace {

constexpr std::ptrdiff_t longestTag = 64;
constexpr std::size_t bufferBytes = 1 << 16;

} // namespace

DocumentBuffer::DocumentBuffer(ByteSource source)
    : m_source(std::move(source)), m_bytes(bufferBytes) {
    setg(m_bytes.data(), m_bytes.data(), m_bytes.data());
}

void DocumentBuffer::allowDuring(qint64 bytes, const std::function<void()>& read) {
    const qint64 before = position();
    m_allowedUpTo += bytes;
    read();
    m_allowedUpTo += std::min(position() - before, bytes) - bytes;
}

/// Keeps what is unread, and the last tag that was read. Returns whether there was more.
bool DocumentBuffer::refill() {
    if (position() > m_allowedUpTo)
        throw InputError(
            fill(Tr::tr("by line %1 its texts and white space are longer than the limit of %2 MB"),
                 line(), limits::textBytes / 1'000'000));
    const std::ptrdiff_t keptBehind = std::min(gptr() - eback(), longestTag);
    char* const first = gptr() - keptBehind;
    const std::ptrdiff_t kept = egptr() - first;
    m_dropped += first - eback();
    m_droppedLines += std::count(eback(), first, '\n');
    std::memmove(eback(), first, kept);
    setg(eback(), eback() + keptBehind, eback() + kept);
    const qint64 added = m_source(egptr(), std::ssize(m_bytes) - kept);
    setg(eback(), gptr(), egptr() + added);
    return added > 0;
}

DocumentBuffer::int_type DocumentBuffer::underflow() {
    try {
        return gptr() < egptr() || refill() ? traits_type::to_int_type(*gptr())
                                            : traits_type::eof();
    } catch (...) {
        m_failure = std::current_exception();
        throw;
    }
}

void DocumentBuffer::rethrowFailure() const {
    if (m_failure)
        std::rethrow_exception(m_failure);
}

bool DocumentBuffer::reachesEnd() {
    int_type next = sgetc();
    while (next == ' ' || next == '\t' || next == '\n' || next == '\r')
        next = snextc();
    return next == traits_type::eof();
}

bool DocumentBuffer::reachesStartOf(std::string_view name) {
    if (reachesEnd())
        return false;
    if (egptr() - gptr() < longestTag)
        refill();
    const std::string_view ahead(gptr(), egptr());
    return ahead.starts_with('<') && ahead.substr(1).starts_with(name) &&
           ahead.substr(1 + name.size()).starts_with('>');
}

bool DocumentBuffer::hasJustEnded(std::string_view name) const {
    std::string_view behind(eback(), gptr());
    if (!behind.ends_with('>'))
        return false;
    behind.remove_suffix(1);
    return behind.ends_with(name) && behind.substr(0, behind.size() - name.size()).ends_with("</");
}

qint64 DocumentBuffer::line() const {
    return m_droppedLines + std::count(eback(), gptr(), '\n') + 1;
}

} // namespace cuebook
