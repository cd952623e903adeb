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

/// `floors` are its own and then its porches. Nothing else of the map shapes its ink.
SpaceInk inkSpace(const std::vector<std::shared_ptr<const WalledFloor>>& floors, Material material,
                  const Style& style);

} // namespace pipdelve
