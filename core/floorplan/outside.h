#pragma once

#include "core/floorplan/footing.h"

/// The open ground before an entrance. It is scenery: nobody walks or sees by it.
namespace pipdelve {

/// How far it runs from the mouth, in squares.
inline constexpr double outsideReach = 48;

/// All that it is derived from. Equal hillsides give equal ground.
struct Hillside {
    struct Built {
        Body body;
        Region seen;
        bool operator==(const Built&) const = default;
    };

    Id entrance = Id::None;
    Portal mouth;
    Look look = Look::Rough;
    Stream grain;
    std::vector<Built> built;
    std::vector<std::pair<Portal, ExitKind>> exits;
    bool operator==(const Hillside&) const = default;
};

struct Outside {
    Region air;
    bool enclosed = false; ///< the map lies all round it, so it is the foot of a shaft
};

/// The entrances whose outside may touch the box.
std::vector<const Exit*> entrancesNear(const Map& map, Id level, const Box& box);
Hillside hillsideOf(const Map& map, const Exit& entrance);
/// It leaves rock round all that is built.
Outside outsideOf(const Hillside& hillside);

} // namespace pipdelve
