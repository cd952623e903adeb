#pragma once

#include "core/geometry/shapes.h"

#include <QColor>
#include <QRectF>
#include <QString>

class QPainter;

namespace pipdelve {

/// Draws over the map what is not part of it. Places are in squares; sizes stay the same on screen.
class Overlay {
public:
    enum class Grip { Square, Round, Plus, Diamond, Turn };

    static constexpr QRgb accent = 0xFF1F6FD0;
    static constexpr QRgb rolling = 0xFFD2601A;

    Overlay(QPainter& painter, const Transform& toScreen) : m_painter(painter), m_toScreen(toScreen) {}

    QPainter& painter() { return m_painter; }
    QPointF onScreen(Point point) const;
    QRectF onScreen(const Box& box) const;
    /// Pixels to the square.
    double zoom() const { return m_toScreen.east.x; }

    void shade(const Region& region, QRgb colour = accent, double strength = 1);
    /// A hairline, which is much quicker to draw than shade().
    void outline(const Region& region);
    /// With no edge. Hatched or flat, so that two washes differ by more than colour.
    void wash(const Region& region, QRgb colour, bool hatched);
    /// A word or two, centred on a place.
    void tag(Point at, const QString& text);
    void line(const Polyline& points, QRgb colour = accent, bool dashed = false);
    void grip(Point at, Grip kind, bool hot = false);
    /// A button on the map, with the face of a die.
    void rollMarker(Point at, bool hot, bool faint = false);
    /// Faint squares to draw by, over rock and floor alike.
    void grid(const Box& seen);
    void caption(Point at, const QString& text);

    /// Of a roll marker, in pixels.
    static double markerRadius(double zoom) { return std::clamp(zoom * 0.75, 6.0, 14.0); }

private:
    QPainter& m_painter;
    Transform m_toScreen;
};

} // namespace pipdelve
