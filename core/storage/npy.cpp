#include "core/storage/npy.h"

#include "core/base/progress.h"

#include <QtEndian>

namespace cuebook {
namespace {

constexpr qsizetype headerBytes = 128; // The format asks for a multiple of 64.

QByteArray npyHeader(qsizetype count) {
    QByteArray header("\x93NUMPY\x01\x00\x76\x00", 10); // 0x76: the header's remaining bytes.
    header +=
        "{'descr': '<f8', 'fortran_order': False, 'shape': (" + QByteArray::number(count) + ",), }";
    return header.leftJustified(headerBytes - 1) + '\n';
}

} // namespace

QByteArray toNpy(std::span<const double> values) {
    QByteArray bytes = npyHeader(std::ssize(values));
    bytes.resize(headerBytes + static_cast<qsizetype>(values.size_bytes()));
    inPieces(std::ssize(values), [&](qint64 from, qint64 count) {
        qToLittleEndian<double>(&values[from], count,
                                bytes.data() + headerBytes + from * sizeof(double));
    });
    return bytes;
}

std::optional<std::vector<double>> fromNpy(const QByteArray& bytes) {
    const qsizetype count = (bytes.size() - headerBytes) / qsizetype{sizeof(double)};
    if (count < 0 || !bytes.startsWith(npyHeader(count)))
        return std::nullopt;
    std::vector<double> values(count);
    if (count > 0)
        qFromLittleEndian<double>(bytes.constData() + headerBytes, count, values.data());
    return values;
}

} // namespace cuebook
