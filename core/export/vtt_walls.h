#pragma once

#include "core/pages/level_view.h"
#include <set>

namespace pipdelve {

/// A level as a virtual tabletop needs it: flat, with few and long walls.
struct FlatLevel {
    struct Leaf {
        enum class Kind { Door, Window, Rail, Curtain };
        std::array<Point, 2> frame;
        Kind kind = Kind::Door;
        Id way = Id::None; ///< of a door

        bool isSeenThrough() const { return kind == Kind::Window || kind == Kind::Rail; }
    };

    std::vector<Polyline> walls;        ///< a loop ends where it began
    std::vector<Polyline> straightened; ///< those that stray from the ink, as across a cave wall's wobble
    std::vector<Leaf> doors;
    std::set<Id> underpasses; ///< spaces that the walls of a way above them cut in two
};

FlatLevel flattened(const Map& map, Id level);

/// The level's ink with one more pass of the pen, so that there is ink wherever a token's sight ends.
std::shared_ptr<const Drawing> inkedAlong(const FlatLevel& flat, const Drawing& drawing, const Style& style);

struct Lamp {
    Point at;
    double feet = 0;
    QRgb colour = 0;
};
/// `map` is the GM's, for its fixed lights.
std::vector<Lamp> lampsOn(const LevelView& shown, const Map& map);

/// Names each way that the flat level cuts off, and the areas that no token can walk to for that, or for a
/// secret door that has become a wall.
QStringList sealedOff(const LevelView& shown, const FlatLevel& flat, const Map& map);

} // namespace pipdelve
