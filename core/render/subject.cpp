#include "core/render/subject.h"

#include "core/base/parallel.h"
#include "core/map/land.h"
#include "core/render/painting.h"

#include <QPainter>
#include <QPainterPath>

namespace pipdelve {
namespace {

/// Below this many pixels to the square, ink would be a grey blur, and costly.
constexpr double sketchBelow = 3.5;

Detail detailFor(const Subject& subject, double scale) {
    constexpr double landSketchBelow = 1.8;
    constexpr double coarseBelow = 6;
    if (!isWilderness(subject.map, subject.level))
        return scale < sketchBelow ? Detail::Sketch : Detail::Full;
    return scale < landSketchBelow ? Detail::Sketch : (scale < coarseBelow ? Detail::Coarse : Detail::Full);
}

} // namespace

Box squaresOf(const QRectF& pixels, double scale) {
    return {fromQt(pixels.topLeft()) * (1 / scale), fromQt(pixels.bottomRight()) * (1 / scale)};
}

QImage paintSubject(const Subject& subject, double scale, const QRect& pixels) {
    const Style& style = subject.inker->style();
    QImage image(pixels.size(), QImage::Format_RGB32);
    image.fill(style.rock);
    QPainter painter(&image);
    painter.translate(-pixels.topLeft());
    painter.scale(scale, scale);
    const Box window = squaresOf(pixels, scale);
    if (scale >= sketchBelow && !style.grain.empty())
        paint(painter, style.ground(), window.grown(1), window);
    paint(painter, subject.inker->draw(subject.map, subject.level, window, detailFor(subject, scale)), window,
          0.3 / scale);
    if (subject.ghost == Id::None)
        return image;
    const QColor faint(40, 110, 200, 34);
    for (const Space* space : subject.map.near<Space>(subject.ghost, window.grown(1))) {
        painter.setBrush(faint);
        painter.setPen(QPen(QColor(40, 110, 200, 90), 1.3 / scale));
        painter.drawPath(pathOf(outlineOf(*space), true));
    }
    return image;
}

std::vector<QImage> paintSubject(const Subject& subject, double scale, const std::vector<QRect>& parts) {
    std::vector<Box> windows;
    for (const QRect& part : parts)
        windows.push_back(squaresOf(part, scale));
    if (scale >= sketchBelow)
        subject.inker->prepare(subject.map, subject.level, windows);
    std::vector<QImage> images(parts.size());
    inParallel(parts.size(), [&](std::size_t i) { images[i] = paintSubject(subject, scale, parts[i]); });
    return images;
}

} // namespace pipdelve
