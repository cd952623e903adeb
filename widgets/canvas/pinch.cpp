#include "widgets/canvas/pinch.h"

#include <QGestureEvent>
#include <QNativeGestureEvent>
#include <QWidget>

namespace pipdelve {

std::optional<Pinch> pinchIn(QEvent& event, const QWidget& widget) {
    if (event.type() == QEvent::NativeGesture)
        if (const auto& pad = static_cast<QNativeGestureEvent&>(event);
            pad.gestureType() == Qt::ZoomNativeGesture)
            return Pinch{1 + pad.value(), pad.position()};
    if (event.type() == QEvent::Gesture)
        if (const auto* screen =
                qobject_cast<QPinchGesture*>(static_cast<QGestureEvent&>(event).gesture(Qt::PinchGesture)))
            return screen->state() == Qt::GestureUpdated
                       ? Pinch{screen->scaleFactor(), widget.mapFromGlobal(screen->centerPoint()),
                               screen->centerPoint() - screen->lastCenterPoint()}
                       : Pinch();
    return std::nullopt;
}

} // namespace pipdelve
