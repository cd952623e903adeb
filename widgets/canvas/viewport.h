#pragma once

#include "core/geometry/point.h"

#include <QWidget>
#include <optional>

namespace pipdelve {

/// Which part of the map is on screen, and how large. The wheel, two fingers and a pinch move it.
class Viewport : public QWidget {
public:
    Point toMap(QPointF pixel) const;
    QPointF toPixel(Point point) const;
    Box visible() const { return {toMap({0, 0}), toMap(QPointF(width(), height()))}; }
    double zoom() const { return m_zoom; }
    void zoomBy(double factor, std::optional<QPointF> about = {});
    void fitTo(Box extent);
    /// Pans, and zooms out if it must, by as little as shows the box.
    void bringIntoView(const Box& box);

protected:
    bool event(QEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

    Transform toScreen() const;
    void panBy(QPointF pixels);
    /// As bringIntoView(), but zooms in first if the map is too small to work on.
    void closeInOn(const Box& box);
    /// Keeps `whole` in view while it shows at a useful size, and else `part`.
    void keepInView(const Box& part, const Box& whole);

private:
    Point m_centre;
    double m_zoom = 22; ///< pixels to the square
};

} // namespace pipdelve
