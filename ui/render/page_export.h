#pragma once

#include "core/api/figures.h"
#include "ui/render/page.h"

#include <QImage>
#include <QPagedPaintDevice>

/// The same page always gives the same bytes.
namespace cuebook {

constexpr int defaultDpi = 600;
constexpr int leastDpi = 36;
constexpr int mostDpi = 2400;

/// Calls `paint` with a painter in a page's units, on a PDF of this size in those units.
QByteArray makePdf(const QString& title, QSizeF size,
                   const std::function<void(QPainter&, QPagedPaintDevice&)>& paint);

/// Vector, with embedded fonts.
QByteArray toPdf(const Page& page);

/// Vector, with text that stays editable.
QByteArray toSvg(const Page& page);

/// On white, with its resolution recorded. Throws InputError if it would be too large.
QImage toImage(const Page& page, int dpi);

/// "pdf", "svg" and "png".
QStringList pageFormats();

/// In the format that the path's ending names. Throws InputError for any other ending, and
/// WriteError, after which an earlier file is whole.
void exportPage(const QString& path, const Page& page, int dpi = defaultDpi);

/// `exportPage`, for `api::exportFigures`. `inspect` sees each page before it is written.
api::PageWriter pageWriter(int dpi, const std::function<void(const Page&)>& inspect = {});

} // namespace cuebook
