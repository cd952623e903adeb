#pragma once

#include "core/map/map.h"

/// The general tables, which suit any map.
namespace pipdelve {

enum class Danger { Low, Medium, High };
constexpr auto spellings(Danger) {
    return std::array{"low", "medium", "high"};
}

/// The level's rooms that have no monsters and no treasure, and that the GM has not written in or locked.
std::vector<Id> emptyRooms(const Map& map, Id level);

/// Adds to each area's key, by a d6: 1–2 monsters, 3 a trap, 4–6 only dressing. Treasure comes with half the
/// monsters, a third of the traps and a sixth of the rest. A lone area always gets more than dressing.
void stock(Map& map, const std::vector<Id>& areas, Danger danger);

/// The areas of the level that have monsters.
std::vector<Id> inhabitedAreas(const Map& map, Id level);

/// Gives the level a new d8 table of wandering monsters: those who live there, or for an empty level any of
/// this danger.
void rollWanderingMonsters(Map& map, Id level, Danger danger);

} // namespace pipdelve
