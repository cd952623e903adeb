#pragma once

#include "core/map/map.h"

/// Putting creatures on the table.
namespace pipdelve {

/// A token for each creature of an area, round its middle. A leader has his or her own name.
std::vector<Id> layOutCreatures(Map& map, Id area);
/// One more, near a place.
Id addCreatureToken(Map& map, const Presence& kind, const Position& near);
/// One of each kind that is on the level, by name.
std::vector<Presence> kindsOn(const Map& map, Id level);

} // namespace pipdelve
