#pragma once

#include "core/map/map.h"

namespace pipdelve {

/// Each creature that stands in some area or hex, once.
Bestiary creaturesOf(const Map& map);
/// Adds so many to an area or a hex, as the GM's own writing.
void addCreatures(Map& map, Id place, const Presence& some);
/// Puts each of these in the place of every creature that has the name that it is kept under.
void reviseCreatures(Map& map, const std::map<QString, Creature>& revised);

} // namespace pipdelve
