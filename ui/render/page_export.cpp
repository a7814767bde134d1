#include "ui/render/page_export.h"

#include "core/base/error.h"
#include "core/base/files.h"

#include <QBuffer>
#include <QPdfWriter>
#include <QRegularExpression>
#include <QSvgGenerator>
#include <QUuid>

namespace cuebook {
namespace {

void paintScaled(const Page& page, QPaintDevice& device, double devicePixelsPerUnit) {
    QPainter painter(&device);
    painter.setFont(page.look().font); // Or an SVG would mention the desktop's.
    painter.scale(devicePixelsPerUnit, devicePixelsPerUnit);
    page.paint(painter);
}

/// Overwrites from `opening` through the next `closing`, padded to the same length, because a PDF
/// finds its objects by their byte offsets.
void overwriteInPdf(QByteArray& pdf, const char* opening, char closing, const QByteArray& with) {
    const qsizetype from = pdf.indexOf(opening);
    const qsizetype length = pdf.indexOf(closing, from) + 1 - from;
    if (from >= 0 && with.size() <= length)
        pdf.replace(from, length, with.leftJustified(length));
}

} // namespace

QByteArray makePdf(const QString& title, QSizeF size,
                   const std::function<void(QPainter&, QPagedPaintDevice&)>& paint) {
    const QSizeF points = size / 10;
    const QSizeF whole(std::ceil(points.width()), std::ceil(points.height()));
    QByteArray pdf;
    QBuffer buffer(&pdf);
    buffer.open(QIODevice::WriteOnly);
    QHashSeed::setDeterministicGlobalSeed(); // Fonts are written in the order of a hash table.
    QPdfWriter writer(&buffer);
    writer.setTitle(title);
    writer.setCreator(QStringLiteral("Cuebook"));
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0) // It would add the time and a random id.
    writer.setDocumentId(QUuid::createUuidV5(QUuid(), title));
    writer.setDocumentXmpMetadata(R"(<x:xmpmeta xmlns:x="adobe:ns:meta/"/>)");
#endif
    writer.setResolution(1200);
    writer.setPageSize(QPageSize(whole, QPageSize::Point, {}, QPageSize::ExactMatch));
    writer.setPageMargins({});
    QPainter painter(&writer);
    painter.scale(1200.0 / 720, 1200.0 / 720);
    paint(painter, writer);
    painter.end();

    // Qt rounds pages to whole points, which is up to 0.18 mm out. A PDF's y axis points up.
    const auto number = [](double value) { return QByteArray::number(value, 'f', 2); };
    overwriteInPdf(pdf, "/MediaBox [", ']',
                   "/MediaBox [0 " + number(whole.height() - points.height()) + ' ' +
                       number(points.width()) + ' ' + number(whole.height()) + ']');
    for (const char* date : {"/CreationDate (", "/ModDate ("})
        overwriteInPdf(pdf, date, ')', {});
    return pdf;
}

QByteArray toPdf(const Page& page) {
    return makePdf(page.name(), page.size(),
                   [&](QPainter& painter, QPagedPaintDevice&) { page.paint(painter); });
}

QByteArray toSvg(const Page& page) {
    QByteArray svg;
    QBuffer buffer(&svg);
    QSvgGenerator generator;
    generator.setOutputDevice(&buffer);
    generator.setResolution(254); // So that its size is in tenths of a millimetre.
    generator.setSize((page.millimetres() * 10).toSize());
    generator.setViewBox(QRectF({}, page.size() / 10));
    generator.setTitle(QStringLiteral("Cuebook"));
    generator.setDescription({});
    paintScaled(page, generator, 0.1);

    // Qt's releases differ in whether they escape a title, so the name goes in afterwards.
    static const QRegularExpression controls(QStringLiteral(R"([\x00-\x1F])"));
    svg.replace("<title>Cuebook</title>",
                "<title>" + page.name().toHtmlEscaped().remove(controls).toUtf8() + "</title>");
    // SVG names fonts and does not embed them. These have the same widths as the bundled one.
    const QByteArray family = bundledFontFamily().toUtf8();
    svg.replace("font-family=\"" + family + '"',
                "font-family=\"'" + family + "', Arial, Helvetica, sans-serif\"");
    // Qt opens a group at each change of pen, and the empty ones clutter a drawing program.
    static const QRegularExpression emptyGroup(QStringLiteral(R"(<g [^>]*>\s*</g>\s*)"));
    return QString::fromUtf8(svg).remove(emptyGroup).toUtf8();
}

QImage toImage(const Page& page, int dpi) {
    constexpr double mostPixels = 250e6;
    const QSizeF pixels = page.size() * dpi / 720;
    QImage image;
    if (pixels.width() * pixels.height() <= mostPixels &&
        std::max(pixels.width(), pixels.height()) < 32'000)
        image = QImage(pixels.toSize(), QImage::Format_RGB32);
    if (image.isNull())
        throw InputError(fill(
            Tr::tr(
                "An image of %1 × %2 pixels is too large. Lower the resolution, or export as PDF."),
            std::llround(pixels.width()), std::llround(pixels.height())));
    image.fill(Qt::white);
    paintScaled(page, image, dpi / 720.0);
    // Only after painting, or Qt would scale the type by it.
    const auto perMetre = static_cast<int>(std::lround(dpi / 0.0254));
    image.setDotsPerMeterX(perMetre);
    image.setDotsPerMeterY(perMetre);
    return image;
}

QStringList pageFormats() {
    return {"pdf", "svg", "png"};
}

void exportPage(const QString& path, const Page& page, int dpi) {
    const QString format = suffixOf(path);
    if (format == u"pdf")
        return writeFile(path, toPdf(page));
    if (format == u"svg")
        return writeFile(path, toSvg(page));
    if (format != u"png")
        throw InputError(fill(Tr::tr("%1 must end in .pdf, .svg or .png."), path));
    QByteArray png;
    QBuffer buffer(&png);
    constexpr int lightCompression = 80;
    if (!toImage(page, dpi).save(&buffer, "PNG", lightCompression))
        throw WriteError(
            fill(Tr::tr("Cannot write %1: %2."), path, Tr::tr("the image could not be encoded")));
    writeFile(path, png);
}

api::PageWriter pageWriter(int dpi, const std::function<void(const Page&)>& inspect) {
    return [dpi, inspect](const QString& path, const Project& project, const ResultSet& results,
                          const Figure& figure) {
        const Page page(project, results, figure);
        if (inspect)
            inspect(page);
        exportPage(path, page, dpi);
    };
}

} // namespace cuebook
