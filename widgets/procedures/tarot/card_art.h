#pragma once

#include "core/procedures/tarot/cards.h"

#include <QRectF>

class QPainter;

namespace pipdelve {

/// A reversed card is upside down, and its arrow says so.
void paintCard(QPainter& painter, const QRectF& place, const tarot::Card& card, bool playing);
void paintCardBack(QPainter& painter, const QRectF& place);

inline constexpr double cardProportion = 2.0 / 3;

} // namespace pipdelve
