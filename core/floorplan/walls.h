#pragma once

#include "core/floorplan/floor.h"

namespace pipdelve {

using FloorPtr = std::shared_ptr<const Floor>;

/// A stretch of a floor's edge, with the floor on its right.
struct WallRun {
    enum class Kind {
        Wall,
        Opening, ///< into a floor that is joined to this one
        Door,
        Edge ///< the floor runs on into the unknown or the open air
    };
    /// How it is seen from above.
    enum class Lie {
        Top,
        Beneath, ///< another floor passes over it
        Seam     ///< it is no wall, but another floor lies on top past it, so a flat map needs one
    };

    Kind kind = Kind::Wall;
    Lie lie = Lie::Top;
    Id beyond = Id::None; ///< the floor past an opening or a door
    Id way = Id::None;    ///< a door's link or exit
    Polyline line;

    /// Whether a map that shows only what is on top has a wall here.
    bool isFlatWall() const { return lie == Lie::Seam || (kind == Kind::Wall && lie == Lie::Top); }
};

struct Neighbour {
    enum class Relation { Joined, Above, Below };
    FloorPtr floor;
    Relation relation = Relation::Joined;
};

/// A floor with its whole edge typed.
struct WalledFloor {
    FloorPtr floor;
    std::vector<Neighbour> neighbours; ///< those whose bounds touch its own
    std::vector<WallRun> runs;

    std::vector<Polyline> flatWalls() const;
    std::vector<Polyline> wallsBeneath() const;
};

WalledFloor walled(const FloorPtr& floor, const std::vector<FloorPtr>& near);

/// The edge of a region, but for what lies within `open`.
std::vector<Polyline> rimOf(Region region, Region open);

} // namespace pipdelve
