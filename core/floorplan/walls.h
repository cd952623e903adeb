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
        Window,
        Slit,
        Edge ///< the floor runs on into the unknown or the open air
    };
    /// How it is seen from above.
    enum class Lie {
        Top,
        Beneath,  ///< another floor passes over it
        Borrowed, ///< it is a building's, seen from the open air
        Seam      ///< it is no wall, but another floor lies on top past it, so a flat map needs one
    };

    /// What is behind a wall of a building. All other walls count as backed by rock.
    enum class Back { Rock, Room, Air };

    Kind kind = Kind::Wall;
    Lie lie = Lie::Top;
    Id beyond = Id::None; ///< the floor past an opening, a door or a window
    Id way = Id::None;    ///< a door's link or exit, or a window
    Back back = Back::Rock;
    Polyline line;

    bool isWindow() const { return kind == Kind::Window || kind == Kind::Slit; }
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

WalledFloor walled(const FloorPtr& floor, const std::vector<FloorPtr>& near,
                   const std::vector<const Feature*>& windows = {});

/// The edge of a region, but for what lies within `open`.
std::vector<Polyline> rimOf(Region region, Region open);

} // namespace pipdelve
