#pragma once

#include <QByteArray>
#include <QString>

#include <memory>
#include <vector>

struct zip;

namespace cuebook {

struct ZipEntry {
    std::string name;
    QByteArray bytes;
    bool compress = true;
};

/// The same entries always give the same bytes.
QByteArray makeZip(const std::vector<ZipEntry>& entries);

/// Reads a zip held in memory. Everything here throws InputError with the bare cause.
class ZipReader {
public:
    explicit ZipReader(QByteArray bytes);

    /// The entry, checked against its CRC.
    QByteArray read(const std::string& name, qint64 mostBytes) const;

private:
    QByteArray m_bytes;
    std::unique_ptr<zip, void (*)(zip*)> m_zip;
};

} // namespace cuebook
