#include "core/base/zip.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/progress.h"
#include "core/base/text.h"

#include <zip.h>

namespace cuebook {
namespace {

using ZipSource = std::unique_ptr<zip_source_t, decltype(&zip_source_free)>;
using ZipHandle = std::unique_ptr<zip, void (*)(zip*)>;

void throwIfOutOfMemory(const zip_error_t* error) {
    if (zip_error_code_zip(error) == ZIP_ER_MEMORY)
        throw std::bad_alloc();
}

ZipSource memorySource(const QByteArray& bytes) {
    ZipSource source(zip_source_buffer_create(bytes.constData(), bytes.size(), 0, nullptr),
                     zip_source_free);
    if (!source)
        throw std::bad_alloc();
    return source;
}

/// The archive takes a reference of its own to the source.
ZipHandle openZip(const ZipSource& source, int flags) {
    zip_error_t error{};
    ZipHandle archive(zip_open_from_source(source.get(), flags, &error), zip_discard);
    throwIfOutOfMemory(&error);
    if (archive)
        zip_source_keep(source.get());
    return archive;
}

InputError damagedPart(const std::string& name) {
    return InputError(
        fill(Tr::tr("its part “%1” is missing or damaged"), QString::fromStdString(name)));
}

qint64 entrySize(zip* archive, const std::string& name, qint64 mostBytes) {
    zip_stat_t stat;
    if (zip_stat(archive, name.c_str(), 0, &stat) != 0)
        throw damagedPart(name);
    if (stat.size > static_cast<zip_uint64_t>(mostBytes))
        throw InputError(fill(Tr::tr("its part “%1” unpacks to %2 MB, and the limit is %3 MB"),
                              QString::fromStdString(name), stat.size / 1'000'000,
                              mostBytes / 1'000'000));
    return static_cast<qint64>(stat.size);
}

} // namespace

QByteArray makeZip(const std::vector<ZipEntry>& entries) {
    const auto require = [](bool done) {
        if (!done) // In memory, nothing else can go wrong.
            throw std::bad_alloc();
    };
    const ZipSource target = memorySource({});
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

ZipReader::ZipReader(QByteArray bytes, Check check)
    : m_bytes(std::move(bytes)),
      m_zip(openZip(memorySource(m_bytes),
                    ZIP_RDONLY | (check == Check::Strictly ? ZIP_CHECKCONS : 0))),
      m_unpackable(std::min<qint64>(limits::projectBytes, 100'000'000 + 20 * size())) {
    if (!m_zip)
        throw InputError(m_bytes.startsWith("PK") ? Tr::tr("it is cut short or damaged")
                                                  : Tr::tr("it is not a Cuebook project"));
}

bool ZipReader::has(const std::string& name) const {
    return zip_name_locate(m_zip.get(), name.c_str(), 0) >= 0;
}

double ZipReader::unpackedSize() const {
    double total = 0;
    for (zip_int64_t i = 0; i < zip_get_num_entries(m_zip.get(), 0); ++i)
        if (zip_stat_t stat; zip_stat_index(m_zip.get(), i, 0, &stat) == 0)
            total += static_cast<double>(stat.size);
    return total;
}

ByteSource ZipReader::open(const std::string& name, qint64 mostBytes) const {
    const qint64 size = entrySize(m_zip.get(), name, mostBytes);
    const std::shared_ptr<zip_file_t> file(zip_fopen(m_zip.get(), name.c_str(), 0),
                                           [](zip_file_t* own) {
                                               if (own)
                                                   zip_fclose(own);
                                           });
    if (!file) {
        throwIfOutOfMemory(zip_get_error(m_zip.get()));
        throw damagedPart(name);
    }
    return [file, name, left = size](char* bytes, qint64 count) mutable {
        stopIfCancelled();
        const zip_int64_t got = zip_fread(file.get(), bytes, count);
        throwIfOutOfMemory(zip_file_get_error(file.get()));
        left -= got;
        if (got < 0 || left < 0 || (got == 0 && left > 0))
            throw damagedPart(name);
        return qint64{got};
    };
}

QByteArray ZipReader::read(const std::string& name) {
    const ByteSource source = open(name, m_unpackable);
    QByteArray bytes(entrySize(m_zip.get(), name, m_unpackable), Qt::Uninitialized);
    m_unpackable -= bytes.size();
    inPieces(bytes.size(), [&](qint64 from, qint64 count) {
        if (source(bytes.data() + from, count) != count)
            throw damagedPart(name);
    });
    char beyond = 0;
    source(&beyond, 1); // libzip checks the CRC only on a read past the end.
    return bytes;
}

} // namespace cuebook
