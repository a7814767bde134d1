#include "core/storage/project_xml.h"

#include "core/storage/xml_fields.h"

#include <boost/archive/xml_iarchive.hpp>
#include <boost/archive/xml_oarchive.hpp>

#include <sstream>

namespace cuebook {

namespace {

/// With Boost's header, XML that is cut inside its closing tag aborts the process.
constexpr unsigned archiveFlags = boost::archive::no_header | boost::archive::no_codecvt;

} // namespace

QByteArray toXml(const Project& project, const ChartView& view) {
    std::ostringstream stream;
    stream.imbue(std::locale::classic());
    Workspace workspace{project, view};
    try {
        boost::archive::xml_oarchive archive(stream, archiveFlags);
        xml::Fields{archive}("cuebook", workspace);
    } catch (const boost::archive::archive_exception&) {
        stream.setstate(std::ios::badbit);
    }
    if (!stream) // In memory, nothing else can go wrong.
        throw std::bad_alloc();
    if (std::ssize(stream.view()) > limits::documentBytes)
        throw WriteError(fill(Tr::tr("its document is larger than the limit of %1 MB"),
                              limits::documentBytes / 1'000'000));
    return {stream.view().data(), std::ssize(stream.view())};
}

Workspace fromXml(const ZipReader& zip, const std::string& entry, int format,
                  format1::RetiredFields& retired) {
    DocumentBuffer buffer(zip.open(entry, limits::documentBytes));
    buffer.allow(limits::textBytes);
    std::istream stream(&buffer);
    stream.imbue(std::locale::classic());
    // Rows of numbers shrink by far less than this.
    xml::Input input{
        .buffer = buffer, .format = format, .mostBytesOfRows = 30 * zip.size(), .retired = retired};
    const auto damaged = [&] {
        buffer.rethrowFailure();
        return InputError(fill(Tr::tr("its document is damaged near line %1"), buffer.line()));
    };
    Workspace workspace;
    try {
        // Boost's check of an end tag reads past the name that it expects, if the tag is longer.
        boost::archive::xml_iarchive archive(stream,
                                             archiveFlags | boost::archive::no_xml_tag_checking);
        xml::Fields{archive, &input}("cuebook", workspace);
    } catch (const boost::archive::archive_exception&) {
        throw damaged();
    }
    if (!buffer.reachesEnd())
        throw damaged();
    return workspace;
}

} // namespace cuebook
