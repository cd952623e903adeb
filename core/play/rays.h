#pragma once

#include "core/map/map.h"

#include <map>

namespace pipdelve {

/// Follows straight lines over the floors as they are drawn. A ray passes from one space to another only
/// where they run together, so at a crossing it keeps to the way that it is in. Floors are worked out as rays
/// reach them, so the cost does not depend on the size of the map.
class Rays {
public:
    enum class Kind { Sight, Walking };

    Rays(const Map& map, Kind kind) : m_map(map), m_known(map), m_kind(kind) {}

    struct Leg {
        Id space = Id::None;
        double until = 0;     ///< squares from the start
        std::size_t edge = 0; ///< which of the space's edges ends it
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
    const Region& groundOf(Id space) { return cellOf(space).ground; }
    /// The spaces that this one runs together with.
    const std::vector<Id>& joinedTo(Id space);
    /// The corners of everything in the space that can end a ray.
    std::vector<Point> cornersOf(Id space);

private:
    struct Edge {
        Point from;
        Point to;
        bool stops = false; ///< a door or an inner wall, not the floor's own edge
        Id door = Id::None;
    };
    struct Cell {
        Region ground;
        std::vector<Edge> edges;
    };

    void shutDoorsOf(Id space);
    const Cell& cellOf(Id space);
    Id joinedAt(Id space, Point point);

    const Map& m_map;
    /// With a wall for each hidden way, and two exits for each link that is shut.
    Map m_known;
    Kind m_kind;
    std::map<Id, Cell> m_cells;
    std::map<Id, Id> m_doorOfExit;
    std::map<Id, std::vector<Id>> m_joined;
};

} // namespace pipdelve
