#include "core/render/thumbnail.h"

#include "core/map/land.h"
#include "core/render/inker.h"
#include "core/render/painting.h"

#include <QPainter>

namespace pipdelve {

QImage thumbnailOf(const Map& map, Id level, QSize size) {
    Style style = styleOf(map);
    QImage image(size, QImage::Format_RGB32);
    image.fill(style.rock);
    const Box extent = extentOf(map, level).grown(2.5);
    if (extent.empty())
        return image;
    const double scale = std::min(size.width() / extent.width(), size.height() / extent.height());
    style.weight = std::clamp(11 / scale, 1.0, 2.4);
    style.grid = style.grid && (scale > 7 || isWilderness(map, level));
    const Drawing drawing =
        Inker(style).drawLevel(map, level, scale < 2.5 ? Detail::Sketch : Detail::Wordless);
    QPainter painter(&image);
    painter.translate(size.width() / 2.0, size.height() / 2.0);
    painter.scale(scale, scale);
    painter.translate(toQt(-extent.centre()));
    paint(painter, drawing, extent);
    return image;
}

} // namespace pipdelve
