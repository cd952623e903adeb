#pragma once

#include "core/manuscript/manuscript.h"

/// What a wilderness prints besides its hexes. Each is empty for a dungeon.
namespace pipdelve {

/// Between the map and the hexes. First how to run it. The small lakes share one.
Articles regionsOf(const Map& map, Id level);
/// After the hexes: the places that rumours have promised in land that is not yet rolled, and the index.
Articles appendicesOf(const Map& map, Id level);

/// Names the settlements that want something from this hex, if any do.
QString errandsTo(const Map& map, const Hex& hex);

/// Makes links of the numbers of known hexes.
void linkHexNumbers(const Map& map, Id level, Article& article);

} // namespace pipdelve
