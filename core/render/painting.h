#pragma once

#include "core/render/drawing.h"

#include <QPainterPath>

class QPainter;

namespace pipdelve {

/// Paints the marks that touch `window`, in the drawing's own units. No line is thinner than `thinnest`.
void paint(QPainter& painter, const Drawing& drawing, const Box& window, double thinnest = 0);

/// Covers what `window` shows of `ground`.
void paint(QPainter& painter, const std::vector<Paint>& coats, const Box& ground, const Box& window);

inline QPointF toQt(Point point) {
    return {point.x, point.y};
}
inline QRectF toQt(const Box& box) {
    return {toQt(box.low), toQt(box.high)};
}
inline Point fromQt(QPointF point) {
    return {point.x(), point.y()};
}
QPainterPath pathOf(const std::vector<Polyline>& lines, bool closed);

} // namespace pipdelve
