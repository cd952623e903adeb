#include "widgets/canvas/viewport.h"

#include "core/base/limits.h"
#include "core/render/painting.h"
#include "widgets/canvas/pinch.h"
#include "widgets/canvas/tiles.h"

#include <QWheelEvent>

namespace pipdelve {
namespace {

constexpr double leastZoom = 0.2;
constexpr double mostZoom = 300;
constexpr double closestFit = 30;
constexpr double usefulZoom = 13;

} // namespace

Transform Viewport::toScreen() const {
    return viewOnto(*this, m_centre, m_zoom);
}

Point Viewport::toMap(QPointF pixel) const {
    return (fromQt(pixel) - toScreen().origin) * (1 / m_zoom);
}

QPointF Viewport::toPixel(Point point) const {
    return toQt(toScreen()(point));
}

void Viewport::panBy(QPointF pixels) {
    const double edge = limits::squaresFromOrigin;

    m_centre = m_centre - fromQt(pixels) * (1 / m_zoom);
    m_centre = {std::clamp(m_centre.x, -edge, edge), std::clamp(m_centre.y, -edge, edge)};
    update();
}

void Viewport::zoomBy(double factor, std::optional<QPointF> about) {
    const QPointF pixel = about.value_or(QRectF(rect()).center());
    const Point fixed = toMap(pixel);
    m_zoom = std::clamp(m_zoom * factor, leastZoom, mostZoom);
    panBy(pixel - toPixel(fixed));
}

void Viewport::fitTo(Box extent) {
    if (extent.empty())
        extent = {{-4, -12}, {30, 12}};
    m_centre = extent.centre();
    m_zoom =
        std::clamp(std::min(width() / extent.width(), height() / extent.height()), leastZoom, closestFit);
    update();
}

void Viewport::bringIntoView(const Box& box) {
    if (box.empty())
        return;
    const Box wanted = box.grown(4);
    m_zoom = std::max(leastZoom, std::min({m_zoom, width() / wanted.width(), height() / wanted.height()}));
    const Box seen = visible();
    const auto shift = [](double low, double high, double from, double to) {
        return std::min(0.0, low - from) + std::max(0.0, high - to);
    };
    m_centre = m_centre + Point{shift(wanted.low.x, wanted.high.x, seen.low.x, seen.high.x),
                                shift(wanted.low.y, wanted.high.y, seen.low.y, seen.high.y)};
    update();
}

void Viewport::wheelEvent(QWheelEvent* event) {
    const bool fingers =
        event->phase() != Qt::NoScrollPhase || event->deviceType() == QInputDevice::DeviceType::TouchPad;
    if (fingers && !event->modifiers().testFlag(Qt::ControlModifier))
        panBy(event->phase() != Qt::NoScrollPhase ? QPointF(event->pixelDelta())
                                                  : QPointF(event->angleDelta()) / 2);
    else if (event->angleDelta().y() == 0)
        panBy(QPointF(event->angleDelta()) / 2);
    else
        zoomBy(std::pow(1.2, event->angleDelta().y() / 120.0), event->position());
}

void Viewport::closeInOn(const Box& box) {
    if (m_zoom < usefulZoom * 0.7) {
        m_zoom = usefulZoom;
        m_centre = box.centre();
    }
    bringIntoView(box);
}

void Viewport::keepInView(const Box& part, const Box& whole) {
    const double fitting = std::min(width() / (whole.width() + 8), height() / (whole.height() + 8));
    bringIntoView(fitting >= std::min(m_zoom, usefulZoom) && m_zoom <= closestFit ? whole : part);
}

bool Viewport::event(QEvent* event) {
    const std::optional<Pinch> pinch = pinchIn(*event, *this);
    if (!pinch)
        return QWidget::event(event);
    panBy(pinch->moved);
    zoomBy(pinch->factor, pinch->about);
    return true;
}

} // namespace pipdelve
