#pragma once

#include <QPointF>

#include <optional>

class QEvent;
class QWidget;

namespace pipdelve {

/// Two fingers on a touchscreen or a touchpad.
struct Pinch {
    double factor = 1;
    QPointF about; ///< in the widget's pixels
    QPointF moved;
};

/// The widget must have grabbed `Qt::PinchGesture`.
std::optional<Pinch> pinchIn(QEvent& event, const QWidget& widget);

} // namespace pipdelve
