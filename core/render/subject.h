#pragma once

#include "core/render/inker.h"

#include <QImage>

namespace pipdelve {

/// What is to be painted: snapshots, so that another thread can do it.
struct Subject {
    Map map;
    Id level = Id::None;
    Id ghost = Id::None; ///< a level to show faintly underneath
    std::shared_ptr<Inker> inker;
};

Box squaresOf(const QRectF& pixels, double scale);
/// Paints these pixels of a subject at so many pixels to the square. The same pixel comes out the same in any
/// rectangle.
QImage paintSubject(const Subject& subject, double scale, const QRect& pixels);
/// The same for several rectangles, on all cores.
std::vector<QImage> paintSubject(const Subject& subject, double scale, const std::vector<QRect>& parts);

} // namespace pipdelve
