#pragma once

#include "core/floorplan/plan.h"

#include <map>

namespace pipdelve {

/// Follows straight lines over the floor plan. A ray passes from one floor to another only by an opening or a
/// door, so at a crossing it keeps to the way that it is in. A secret that has not been found is a wall.
class Rays {
public:
    /// One that is `Planning` a walk also passes doors that yield to a push.
    enum class Kind { Sight, Walking, Planning };

    /// The map must outlast it, unchanged.
    Rays(const Map& map, Kind kind);

    struct Leg {
        Id floor = Id::None;
        Id space = Id::None;
        double until = 0;     ///< squares from the start
        std::size_t edge = 0; ///< which of the floor's edges ends it
    };
    struct Ray {
        std::vector<Leg> legs; ///< never empty
        Id door = Id::None;    ///< the link or exit whose door stopped it

        double length() const { return legs.back().until; }
    };
    /// `way` is a unit vector.
    Ray cast(const Position& from, Point way, double reach);

    /// The same place with the space whose floor it is on, preferring the one that it names. None in rock.
    std::optional<Position> onFloor(Position position);
    const WalledFloor& wallsOf(Id floor) { return *cellOf(floor).walls; }
    /// The corners of everything on a floor that can end a leg.
    std::vector<Point> cornersOf(Id floor);

private:
    struct Edge {
        enum class Role {
            Bound,    ///< of the floor, which is on its right
            Far,      ///< of a pillar, which is on its right
            Partition ///< stops a ray from either side
        };
        Point from;
        Point to;
        Role role = Role::Bound;
        Id next = Id::None; ///< the floor that a ray goes on into
        Id door = Id::None; ///< that is shut here
    };
    struct Cell {
        std::shared_ptr<const WalledFloor> walls;
        std::vector<Edge> edges;
    };

    const Cell& cellOf(Id floor);
    void addObstacles(Cell& cell) const;
    Id floorUnder(const Position& position);
    std::optional<Leg> legAcross(Id floor, Point from, Point way, double done, double reach);

    const Map& m_map;
    Kind m_kind;
    FloorPlan m_plan;
    std::map<Id, Cell> m_cells;
};

} // namespace pipdelve
