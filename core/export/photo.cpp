#include "core/export/photo.h"

#include "core/base/error.h"
#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/export/png.h"

#include <QBuffer>
#include <QImageWriter>

#include <cstring>

namespace pipdelve {
namespace {

QImage wholePicture(const Page& page, double pixelsPerMillimetre, const Progress& progress) {
    constexpr int rows = 256;
    constexpr int together = 8; // bands, between two reports
    const QSize size =
        (QSizeF(page.paper.width.value, page.paper.height.value) * pixelsPerMillimetre).toSize();
    QImage image(size, QImage::Format_RGB888);
    if (image.isNull())
        throw RequestError(Text::tr("There is not enough memory for a picture of %L1 × %L2 pixels.")
                               .arg(size.width())
                               .arg(size.height()));
    uchar* const bits = image.bits();
    for (int done = 0; done < size.height(); done += rows * together) {
        progress(0.8 * done / size.height());
        inParallel(together, [&](std::size_t i) {
            const int top = done + static_cast<int>(i) * rows;
            if (top >= size.height())
                return;
            const QImage band = renderPage(page, pixelsPerMillimetre,
                                           {size.width(), std::min(rows, size.height() - top)}, top)
                                    .convertToFormat(image.format());
            std::memcpy(bits + top * image.bytesPerLine(), band.constBits(), band.sizeInBytes());
        });
    }
    return image;
}

} // namespace

QByteArray photoOf(const Page& page, double pixelsPerMillimetre, const QString& suffix,
                   std::int64_t mostBytes, const Progress& progress) {
    const QImage image = wholePicture(page, pixelsPerMillimetre, progress);
    for (const int quality : {88, 70, 50, 30, 15}) {
        progress(0.9);
        QBuffer bytes;
        QImageWriter writer(&bytes, suffix.toLatin1());
        writer.setQuality(quality);
        if (!writer.write(image))
            throw FileError(
                Text::tr("The picture could not be encoded as %1: %2").arg(suffix, writer.errorString()));
        if (mostBytes == 0 || bytes.data().size() <= mostBytes)
            return bytes.data();
    }
    throw RequestError(
        Text::tr(
            "The picture cannot be brought under %L1 MB. Export a part of the level, or with fewer pixels.")
            .arg(mostBytes / 1'000'000));
}

QByteArray photoOf(const Publication& publication, const QString& suffix, const Progress& progress) {
    const std::optional<Vtt>& tabletop = publication.options.tabletop;
    return photoOf(publication.pages.front(), publication.pixelsPerMillimetre(), suffix,
                   tabletop ? needsOf(*tabletop).mostBytes : 0, progress);
}

ExportFormat photoFormat(const QString& suffix, const QString& title) {
    return {.suffix = suffix,
            .title = title,
            .medium = ExportFormat::Medium::Pixels,
            .prepare =
                [title](Publication& out, const std::vector<LevelView>&, const Map&) {
                    if (const QSize size = out.pixelSize();
                        std::max(size.width(), size.height()) > largestPhoto)
                        throw RequestError(
                            Text::tr(
                                "The picture would be %L1 × %L2 pixels, past the limit of %L3 a side for %4.")
                                .arg(size.width())
                                .arg(size.height())
                                .arg(largestPhoto)
                                .arg(title));
                },
            .write = [suffix](const Publication& out, QIODevice& file,
                              const Progress& progress) { file.write(photoOf(out, suffix, progress)); }};
}

} // namespace pipdelve
