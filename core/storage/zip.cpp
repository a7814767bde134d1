#include "core/storage/zip.h"

#include "core/base/error.h"
#include "core/base/progress.h"
#include "core/base/text.h"

#include <zip.h>

namespace cuebook {
namespace {

using ZipSource = std::unique_ptr<zip_source_t, decltype(&zip_source_free)>;
using ZipHandle = std::unique_ptr<zip, void (*)(zip*)>;

ZipSource memorySource(const QByteArray& bytes) {
    return {zip_source_buffer_create(bytes.constData(), bytes.size(), 0, nullptr), zip_source_free};
}

/// The archive takes a reference of its own to the source.
ZipHandle openZip(const ZipSource& source, int flags) {
    ZipHandle archive(source ? zip_open_from_source(source.get(), flags, nullptr) : nullptr,
                      zip_discard);
    if (archive)
        zip_source_keep(source.get());
    return archive;
}

} // namespace

QByteArray makeZip(const std::vector<ZipEntry>& entries) {
    const auto require = [](bool done) {
        if (!done)
            throw WriteError(Tr::tr("There is not enough memory to save the project."));
    };
    const ZipSource target(zip_source_buffer_create(nullptr, 0, 0, nullptr), zip_source_free);
    ZipHandle archive = openZip(target, ZIP_TRUNCATE);
    require(archive != nullptr);
    for (const ZipEntry& entry : entries) {
        const ZipSource source = memorySource(entry.bytes);
        const auto index = zip_file_add(archive.get(), entry.name.c_str(), source.get(), 0);
        require(index >= 0);
        zip_source_keep(source.get());
        constexpr zip_uint16_t firstOfJanuary1980 = 0x21;
        zip_file_set_dostime(archive.get(), index, 0, firstOfJanuary1980, 0);
        zip_set_file_compression(archive.get(), index,
                                 entry.compress ? ZIP_CM_DEFLATE : ZIP_CM_STORE, 1);
    }
    zip_register_cancel_callback_with_state(
        archive.get(), [](zip*, void*) { return CancelScope::cancelled() ? 1 : 0; }, nullptr,
        nullptr);
    const bool closed = zip_close(archive.get()) == 0;
    if (closed)
        std::ignore = archive.release(); // Closing freed it.
    stopIfCancelled();
    require(closed);

    zip_stat_t stat;
    require(zip_source_stat(target.get(), &stat) == 0 && zip_source_open(target.get()) == 0);
    QByteArray bytes(static_cast<qsizetype>(stat.size), Qt::Uninitialized);
    inPieces(bytes.size(), [&](qint64 from, qint64 count) {
        require(zip_source_read(target.get(), bytes.data() + from, count) == count);
    });
    return bytes;
}

ZipReader::ZipReader(QByteArray bytes)
    : m_bytes(std::move(bytes)), m_zip(openZip(memorySource(m_bytes), ZIP_RDONLY | ZIP_CHECKCONS)) {
    if (!m_zip)
        throw InputError(m_bytes.startsWith("PK") ? Tr::tr("it is cut short or damaged")
                                                  : Tr::tr("it is not a Cuebook project"));
}

QByteArray ZipReader::read(const std::string& name, qint64 mostBytes) const {
    const auto damaged = [&] {
        return InputError(
            fill(Tr::tr("its part “%1” is missing or damaged"), QString::fromStdString(name)));
    };
    zip_stat_t stat;
    // Deflate shrinks by about 1,000 at most, so a larger size is a lie, and is not allocated.
    if (zip_stat(m_zip.get(), name.c_str(), 0, &stat) != 0 ||
        stat.size > static_cast<zip_uint64_t>(std::min<qint64>(mostBytes, m_bytes.size() * 1100)))
        throw damaged();
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(
        zip_fopen(m_zip.get(), name.c_str(), 0), zip_fclose);
    QByteArray bytes(static_cast<qsizetype>(stat.size), Qt::Uninitialized);
    inPieces(bytes.size(), [&](qint64 from, qint64 count) {
        if (!file || zip_fread(file.get(), bytes.data() + from, count) != count)
            throw damaged();
    });
    char beyond = 0;
    // libzip checks the CRC only on a read past the end.
    if (!file || zip_fread(file.get(), &beyond, 1) != 0)
        throw damaged();
    return bytes;
}

} // namespace cuebook
