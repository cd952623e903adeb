#pragma once

#include "core/procedures/tarot/spread.h"

namespace pipdelve::tarot {

/// The limits of a room, in squares: each has its shorter side as x, and its longer as y.
struct Sizes {
    Point least;
    Point most;
};

/// Queens, Kings, Knights and Aces.
bool isGrand(const Card& card);
Sizes sizesOf(const Card& card, Look look);

} // namespace pipdelve::tarot
