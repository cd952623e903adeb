#pragma once

#include "core/render/drawing.h"

#include <QPainterPath>
#include <map>

class QPainter;

namespace pipdelve {

/// A paint device that holds each stamp's drawing once. In its place, a token is painted over the unit
/// square.
class StampKeeper {
public:
    StampKeeper() = default;
    StampKeeper(const StampKeeper&) = delete;
    StampKeeper& operator=(const StampKeeper&) = delete;
    virtual ~StampKeeper() = default;
    virtual QImage tokenFor(const std::shared_ptr<const Drawing>& drawing) = 0;

    /// Of one letter, one em high, as a stamp's drawing.
    const std::shared_ptr<const Drawing>& haloOf(QChar letter, Face face, QRgb colour);

private:
    std::map<std::tuple<QChar, Face, QRgb>, std::shared_ptr<const Drawing>> m_halos;
};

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

/// The line round its letters that clears the ground behind them.
Stroke haloStrokeOf(const Lettering& text, QRgb colour);

} // namespace pipdelve
