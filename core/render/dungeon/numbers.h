#pragma once

#include "core/render/drawing.h"
#include "core/render/style.h"

namespace pipdelve {

struct NumberPlace {
    Point at;
    double size = 1;
    bool onDisc = false; ///< off the open floor, so it needs a ground of its own
};

/// Floors this far from an area, in squares, bear on where its number stands.
inline constexpr double numberReach = 4.5;

struct FloorBeside {
    const Region* ground = nullptr;
    bool numbered = false;
};

/// As near the middle of the floor as it can stand clear of the walls and of `obstacles`; and if there is no
/// room in the area, in the rock beside it, much nearer to it than to any other. So two numbers never meet.
NumberPlace placeNumber(const Space& area, const QString& text, const Region& floor,
                        const std::vector<Region>& obstacles, const std::vector<FloorBeside>& others,
                        const Style& style);

/// The first letter of each block's arena, on a clear spot of that block's floor.
Drawing arenaLetters(const Space& area, const Region& floor, const std::vector<Region>& obstacles,
                     const Style& style);

Drawing numberArt(const QString& text, const NumberPlace& place, const Style& style, const QString& link);

} // namespace pipdelve
