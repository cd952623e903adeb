#pragma once

#include "core/map/map.h"

/// Play in the wilderness.
namespace pipdelve {

/// From a hex to one beside it, by the land that is entered and any road, in whole hours.
int hoursBetween(const Map& map, const Hex& from, const Hex& to);

enum class WildTable { Encounters, Finds };
/// The faces of its region's table, or else those for its kind of land that need no creatures weighed.
QStringList facesIn(const Map& map, const Hex& hex, WildTable table);

} // namespace pipdelve
