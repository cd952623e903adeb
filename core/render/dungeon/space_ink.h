#pragma once

#include "core/floorplan/walls.h"
#include "core/render/drawing.h"
#include "core/render/dungeon/hatching.h"
#include "core/render/style.h"

namespace pipdelve {

/// All the ink of one space: floor, grid, walls and doors.
struct SpaceInk {
    Drawing drawing;
    std::vector<Cluster> clusters; ///< its hatching, which it may share with its neighbours
    Region visible;
};

SpaceInk inkSpace(const Map& map, const Space& space, const Floor& floor,
                  const std::vector<Neighbour>& neighbours, const BareFloors& bare, const Style& style);

/// The doors that are drawn with a space, each with its two jambs.
using DoorFrames = std::vector<std::pair<Door, std::array<Point, 2>>>;
DoorFrames doorsOf(const Map& map, const Space& space, const Floor& floor, const BareFloors& bare);

} // namespace pipdelve
