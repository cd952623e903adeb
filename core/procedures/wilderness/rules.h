#pragma once

#include "core/dice/dice.h"
#include "core/map/hex.h"

namespace pipdelve::wilderness {

struct Rules {
    bool extended = false;
    bool levelTrend = false;
};

/// A die is read only for what the GM has not set.
Terrain rollStart(Dice& dice, std::optional<Elevation> elevation, std::optional<Vegetation> vegetation);

struct NewLand {
    Terrain terrain;
    bool newRiver = false;
};
NewLand rollAgainst(Dice& dice, const Terrain& left, const Rules& rules);

/// Reads no die for high ground.
Water rollWater(Dice& dice, Elevation elevation, bool riverTouches);

struct Turn {
    enum class Kind { Bend, Fork, Lake, SwampOrCataract, End };
    Kind kind = Kind::Bend;
    int by = 0; ///< sides to the right; to the left if negative
};

/// `last` is the river's last turn, or 0.
Turn rollTurn(Dice& dice, int table, int last);

} // namespace pipdelve::wilderness
