#pragma once

#include "core/dice/dice.h"
#include "core/geometry/point.h"

#include <QRectF>
#include <QRgb>

class QPainter;

/// Dice, in pixels.

namespace pipdelve {

/// The colours of dice and cards.
inline constexpr QRgb ivory = 0xFFFFFAEE;
inline constexpr QRgb soot = 0xFF2B2622;
inline constexpr QRgb wine = 0xFF8C2B2B;

void paintWords(QPainter& painter, const QString& text, Point centre, double size, QRgb ink);

/// Each kind of die has its own outline. One that is set aside is faint and struck through.
void paintDie(QPainter& painter, QPointF centre, double across, const Die& die, double degrees = 0);

} // namespace pipdelve
