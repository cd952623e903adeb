#pragma once

#include "core/render/land/courses.h"

namespace pipdelve {

/// The lie of the land about one box, asked point by point. The answer for a point depends only on what is
/// near it, so boxes that are drawn apart meet without a seam.
class Lie {
public:
    /// How far outside its box it can be asked.
    static constexpr double reach = 8;
    /// How far outside its box the hexes, routes and places that it is given must come from.
    static constexpr double margin = reach + 7.5;

    Lie(const Box& own, HexGrid hexGrid, std::vector<const Hex*> known,
        const std::vector<RouteInkPtr>& courses, const std::vector<const Feature*>& symbols,
        const Style& style);

    const Box box;
    const HexGrid grid;
    const std::vector<const Hex*> hexes;

    /// Null where the land is unknown.
    const Terrain* at(Axial hex) const;
    const Terrain* at(Point point) const { return at(grid.at(point)); }

    using Test = bool (*)(const Terrain&);
    bool has(Test test) const;
    /// About how many squares the point is within land of this kind, whose hexes are run together and
    /// roughened. Below 0 outside it.
    double depthIn(Test test, Point point) const;
    /// The same for lakes and the sea. A place in them has an island.
    double depthInWater(Point point) const;

    /// What is in the way of a picture. A glade is the open land round a settlement.
    enum Obstacle : unsigned { River = 1, Way = 2, Place = 4, Name = 8, Glade = 16 };
    /// The distance to the nearest of these kinds.
    double clearance(Point point, unsigned kinds) const;
    /// Whether a picture that stands here, and comes to a point at its top, is dry and hides no route, place
    /// or name.
    bool hasRoomFor(Point foot, Point size) const;

private:
    struct Disc {
        Point at;
        double radius;
        Obstacle kind = Place;
    };
    template <class Weight>
    double shareOf(Point point, Weight weight) const;

    Axial m_first;
    int m_rows = 0;
    std::vector<const Terrain*> m_land;
    std::vector<Disc> m_obstacles;
    std::vector<Disc> m_islands;
    bool m_wet = false;
};

} // namespace pipdelve
