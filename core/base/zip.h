#pragma once

#include <QByteArray>

#include <functional>
#include <memory>
#include <string>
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

/// Fills up to `count` bytes, and returns how many; 0 at the end.
using ByteSource = std::function<qint64(char* bytes, qint64 count)>;

/// Reads a zip held in memory. Everything here throws InputError with the bare cause.
class ZipReader {
public:
    /// Other programs write sizes in one of the two places for them, which a strict check refuses.
    enum class Check : std::uint8_t { Strictly, Leniently };
    explicit ZipReader(QByteArray bytes, Check check = Check::Strictly);

    qint64 size() const { return m_bytes.size(); }
    bool has(const std::string& name) const;
    /// Of all its entries, as they declare it. None can be read past that.
    double unpackedSize() const;
    /// The entry, piece by piece. It is checked against its CRC as its end is reached.
    ByteSource open(const std::string& name, qint64 mostBytes) const;
    /// The whole entry. What is read this way may come to 100 MB more than 20 times the zip's
    /// size in all, which no file that Cuebook writes comes near.
    QByteArray read(const std::string& name);

private:
    QByteArray m_bytes;
    std::unique_ptr<zip, void (*)(zip*)> m_zip;
    qint64 m_unpackable;
};

} // namespace cuebook
