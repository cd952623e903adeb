#include "core/export/png.h"

#include "core/base/error.h"
#include "core/base/text.h"

#include <QFileDevice>
#include <QPainter>
#include <QThread>

#include <deque>
#include <future>
#include <png.h>

namespace pipdelve {
namespace {

constexpr int pixelsInBand = 1'500'000;
/// Qt's rasteriser works in 16-bit coordinates, so a wider band is painted in pieces.
constexpr int widestPiece = 16'384;

class PngStream {
public:
    PngStream(QIODevice& file, QSize size, bool grey, double dotsPerInch)
        : m_png(png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr)),
          m_info(png_create_info_struct(m_png)) {
        guarded([&] {
            png_set_write_fn(
                m_png, &file,
                [](png_structp png, png_bytep bytes, png_size_t count) {
                    static_cast<QIODevice*>(png_get_io_ptr(png))
                        ->write(reinterpret_cast<const char*>(bytes), static_cast<qint64>(count));
                },
                [](png_structp) {});
            png_set_IHDR(m_png, m_info, size.width(), size.height(), 8,
                         grey ? PNG_COLOR_TYPE_GRAY : PNG_COLOR_TYPE_RGB, PNG_INTERLACE_NONE,
                         PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
            const auto perMetre =
                static_cast<png_uint_32>(std::lround(dotsPerInch / Millimetres::perInch * 1000));
            png_set_pHYs(m_png, m_info, perMetre, perMetre, PNG_RESOLUTION_METER);
            // Line art is mostly runs of one colour, which need neither filters nor a long search.
            png_set_filter(m_png, 0, PNG_FILTER_NONE);
            png_set_compression_level(m_png, 3);
            png_set_compression_buffer_size(m_png, std::size_t{256} * 1024);
            png_write_info(m_png, m_info);
        });
    }
    PngStream(const PngStream&) = delete;
    PngStream& operator=(const PngStream&) = delete;
    ~PngStream() { png_destroy_write_struct(&m_png, &m_info); }

    void write(const QImage& band) {
        guarded([&] {
            for (int y = 0; y < band.height(); ++y)
                png_write_row(m_png, band.constScanLine(y));
        });
    }
    void finish() {
        guarded([&] { png_write_end(m_png, m_info); });
    }

private:
    /// libpng reports errors by a long jump, so `calls` must hold nothing that needs destroying.
    template <class Calls>
    void guarded(Calls calls) {
        if (!m_info || setjmp(png_jmpbuf(m_png)) != 0)
            throw FileError(Text::tr("The picture could not be encoded."));
        calls();
    }

    png_structp m_png;
    png_infop m_info;
};

QImage packed(const QImage& band, bool grey) {
    if (!grey)
        return band.convertToFormat(QImage::Format_RGB888);
    // Qt's own conversion goes through a colour space, which is slow and changes the greys.
    QImage out(band.size(), QImage::Format_Grayscale8);
    for (int y = 0; y < band.height(); ++y) {
        const auto* from = reinterpret_cast<const QRgb*>(band.constScanLine(y));
        std::transform(from, from + band.width(), out.scanLine(y),
                       [](QRgb pixel) { return static_cast<uchar>(qGreen(pixel)); });
    }
    return out;
}

} // namespace

QImage renderPage(const Page& page, double pixelsPerMillimetre, QSize size, int top) {
    QImage image(size, QImage::Format_RGB32);
    if (image.isNull())
        throw RequestError(Text::tr("There is not enough memory for a picture of %L1 × %L2 pixels.")
                               .arg(size.width())
                               .arg(size.height()));
    image.fill(page.colour);
    for (int left = 0; left < size.width(); left += widestPiece) {
        QImage piece(image.bits() + std::ptrdiff_t{left} * 4, std::min(widestPiece, size.width() - left),
                     size.height(), image.bytesPerLine(), image.format());
        QPainter painter(&piece);
        painter.translate(-left, -top);
        painter.scale(pixelsPerMillimetre, pixelsPerMillimetre);
        const Box pixels{{left - 1.0, top - 1.0}, {left + piece.width() + 1.0, top + size.height() + 1.0}};
        paint(painter, page,
              {pixels.low * (1 / pixelsPerMillimetre), pixels.high * (1 / pixelsPerMillimetre)});
    }
    return image;
}

void writePng(const Publication& publication, QIODevice& file, const Progress& progress) {
    const ExportOptions& options = publication.options;
    const QSize size = publication.pixelSize();
    PngStream png(file, size, publication.grey,
                  options.dotsPerInch.value_or(options.pixelsPerSquare / options.square.inches()));
    const int rows = std::clamp(pixelsInBand / size.width(), 32, 4096);
    const auto band = [&](int top) {
        return packed(renderPage(publication.pages.front(), publication.pixelsPerMillimetre(),
                                 {size.width(), std::min(rows, size.height() - top)}, top),
                      publication.grey);
    };
    // The next few bands are painted while this one is compressed.
    const auto ahead = static_cast<std::size_t>(std::clamp(QThread::idealThreadCount(), 1, 4));
    const auto* disk = qobject_cast<QFileDevice*>(&file);
    std::deque<std::future<QImage>> coming;
    for (int painted = 0, written = 0; written < size.height(); written += rows) {
        for (; painted < size.height() && coming.size() < ahead; painted += rows)
            coming.push_back(std::async(std::launch::async, band, painted));
        progress(static_cast<double>(written) / size.height());
        png.write(coming.front().get());
        coming.pop_front();
        if (disk && disk->error() != QFileDevice::NoError)
            return;
    }
    png.finish();
}

ExportFormat pngFormat() {
    return {.suffix = "png", .title = "PNG", .medium = ExportFormat::Medium::Pixels, .write = writePng};
}

} // namespace pipdelve
