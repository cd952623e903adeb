#pragma once

#include "core/map/map.h"

namespace pipdelve {

/// Sets a door near a point, and returns the link or exit that holds it: in an opening if one is close,
/// across a passage, or in a wall. A door in a wall joins what lies just behind it, or leads into the open
/// air, or is an open exit. One beside its like makes a double door. In a fence or a railing it is a gate,
/// which is a symbol. None, and no change, if there is no wall near.
Id placeDoor(Map& map, Id level, Point near, const Door& door, std::optional<double> width = {});

/// Whether it is in a wall, and so has a width of its own.
bool isInWall(const Map& map, Id linkOrExit);
Portal portalOf(const Map& map, Id linkOrExit);
/// Throws RequestError if its wall is too short.
void setDoorWidth(Map& map, Id linkOrExit, double width);

std::optional<Door> doorOf(const Map& map, Id linkOrExit);
void setDoor(Map& map, Id linkOrExit, const std::optional<Door>& door);

} // namespace pipdelve
