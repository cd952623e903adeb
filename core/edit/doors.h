#pragma once

#include "core/map/map.h"

namespace pipdelve {

/// Sets a door near a point, and returns the link or exit that holds it: in an opening if one is close,
/// across a passage, or in a wall. A door in a wall joins what lies just behind it, or is an open exit.
/// None, and no change, if there is no wall near.
Id placeDoor(Map& map, Id level, Point near, const Door& door);

std::optional<Door> doorOf(const Map& map, Id linkOrExit);
void setDoor(Map& map, Id linkOrExit, const std::optional<Door>& door);

} // namespace pipdelve
