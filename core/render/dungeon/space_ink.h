#pragma once

#include "core/floorplan/walls.h"
#include "core/render/drawing.h"
#include "core/render/dungeon/hatching.h"
#include "core/render/style.h"

namespace pipdelve {

struct Ink {
    Drawing drawing;
    std::vector<Claim> claims; ///< its hatching, which it may share with its neighbours
};

/// All the ink of one space: floor, grid, walls and doors.
struct SpaceInk : Ink {
    Region visible;
    std::vector<Region> owned; ///< for each floor, what shows of it and is no neighbour's to fill
};

/// What a space's ink needs to know besides its floors.
struct Finish {
    Material material = Material::Rock;
    double outerWall = usualWall;
    bool operator==(const Finish&) const = default;
};

/// As much of an entrance's porch as is floor: the mouth, and a tongue before it.
Region apronOf(const Floor& porch);

/// `floors` are its own and then its porches. Nothing else of the map shapes its ink.
SpaceInk inkSpace(const std::vector<std::shared_ptr<const WalledFloor>>& floors, const Finish& finish,
                  const Style& style);

} // namespace pipdelve
