#pragma once

#include "core/render/drawing.h"
#include "core/render/style.h"

namespace pipdelve {

struct NumberPlace {
    Point at;
    double size = 1;
    bool onDisc = false; ///< off the open floor, so it needs a ground of its own
};

/// As near the middle of the floor as it can stand clear of the walls and of `obstacles`; smaller if it must
/// be; and beside the area, clear of `otherFloors`, if there is no room in it.
NumberPlace placeNumber(const Space& area, const QString& text, const Region& floor,
                        const std::vector<Region>& obstacles, const std::vector<const Region*>& otherFloors,
                        const Style& style);

/// The first letter of each block's arena, on a clear spot of that block's floor.
Drawing arenaLetters(const Space& area, const Region& floor, const std::vector<Region>& obstacles,
                     const Style& style);

Drawing numberArt(const QString& text, const NumberPlace& place, const Style& style);

} // namespace pipdelve
