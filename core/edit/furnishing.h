#pragma once

#include "core/map/map.h"

namespace pipdelve {

/// Sets out symbols, and patches named `pool`, `chasm` or `rubble`, where each belongs: furniture against
/// a wall, a well in the middle. They keep clear of the ways in, of each other and of room for the number.
/// What has no room, or an unknown name, is left out. `within` narrows the ground. Returns what was placed.
std::vector<Id> furnish(Map& map, Id space, const QStringList& names, Random& random,
                        const std::optional<Box>& within = {});

/// Moves rolled furniture out of a doorway that was made after it.
void makeWay(Map& map, Id link, Random& random);

/// The names in the dressing part of a table's entry.
QStringList dressingIn(const QString& part);

/// Takes out what was rolled, and leaves what the GM placed and the ways to other levels.
void unfurnish(Map& map, Id space);

} // namespace pipdelve
