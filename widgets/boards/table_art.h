#pragma once

#include "core/dice/dice.h"
#include "core/procedures/tarot/cards.h"

#include <QRectF>

class QPainter;

/// Dice and cards, in pixels.
namespace pipdelve {

/// Each kind of die has its own outline. One that is set aside is faint and struck through.
void paintDie(QPainter& painter, QPointF centre, double across, const Die& die, double degrees = 0);

/// A reversed card is upside down, and its arrow says so.
void paintCard(QPainter& painter, const QRectF& place, const tarot::Card& card, bool playing);
void paintCardBack(QPainter& painter, const QRectF& place);

inline constexpr double cardProportion = 2.0 / 3;

} // namespace pipdelve
