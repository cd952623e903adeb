#include "core/rolling/room_plans.h"

#include "core/geometry/clipping.h"

namespace pipdelve {
namespace {

constexpr int cornersOfARound = 48;
/// How much of a threshold, in squares of ground, may be dug out of a curved wall.
constexpr double mostDugForAWay = 0.45;

Region lessRock(const Site& site, const Region& rock) {
    return site.spoilsAWall(rock) ? Region() : subtracted({site.whole()}, rock);
}

/// At the head for an `end` of 1, and at the foot for -1.
Region cornerBlocks(const Site& site, double end, Point size) {
    const Point corner{site.half().x, site.half().y * end};
    return mirrored(rectangle(Box::spanning(corner, corner - Point{size.x, size.y * end})));
}

Region cornerWedges(const Site& site, double end, double cut) {
    const Point corner{site.half().x, site.half().y * end};
    return mirrored({corner, corner - Point{cut, 0}, corner - Point{0, cut * end}});
}

Region allCornerBlocks(const Site& site, Point size) {
    return united(cornerBlocks(site, 1, size), cornerBlocks(site, -1, size));
}

Region withCutCorners(const Site& site, double cut) {
    return lessRock(site, united(cornerWedges(site, 1, cut), cornerWedges(site, -1, cut)));
}

/// What is left of one end of the site round a half circle, which has a shoulder of wall on either side.
Region rockRoundApse(const Site& site, double end, double shoulder) {
    const double radius = site.half().x - shoulder;
    const double deep = shoulder > 0 ? std::floor(radius) : radius;
    return subtracted(cornerBlocks(site, end, {site.half().x, deep}),
                      {ellipse({0, (site.half().y - deep) * end}, radius, deep, cornersOfARound)});
}

/// A way near the middle of a curved wall gets a flat porch in it.
Region curved(const Site& site, const Region& rock) {
    for (const Region& dug : piecesOf(intersected(rock, site.thresholds())))
        if (area(dug) > mostDugForAWay)
            return {};
    Region porches;
    for (const Ring& threshold : site.thresholds())
        porches = united(porches, mirrored(threshold));
    return subtracted({site.whole()}, subtracted(rock, porches));
}

/// Piers of this size along both side walls, but for any where there is a way. Empty if too few are left.
Region withPiers(const Site& site, const std::vector<double>& stations, Point size) {
    Region piers;
    std::size_t built = 0;
    for (const double station : stations) {
        const Region pair = mirrored(rectangle(
            {{site.half().x - size.x, station - size.y / 2}, {site.half().x, station + size.y / 2}}));
        if (site.spoilsAWall(pair))
            continue;
        piers = united(piers, pair);
        ++built;
    }
    return built < 2 || built + 1 < stations.size() ? Region() : subtracted({site.whole()}, piers);
}

/// The side walls stand a square in, with recesses of this width that reach the box.
Region withRecesses(const Site& site, double width, double pier) {
    const double pitch = width + pier;
    const int count = static_cast<int>(std::floor((site.depth() - 1) / pitch));
    if (count < 2)
        return {};
    const double first = std::ceil((site.depth() - count * pitch + pier) / 2) - site.half().y;
    Region rock = cornerBlocks(site, 1, {1, site.depth()});
    for (int i = 0; i < count; ++i)
        rock = subtracted(
            rock, mirrored(rectangle({{0, first + i * pitch}, {site.half().x, first + i * pitch + width}})));
    return lessRock(site, rock);
}

} // namespace

Region floorOf(RoomPlan plan, const Site& site, Random& random) {
    const double narrow = site.narrow();
    const double quarter = std::max(1.0, std::floor(site.breadth() / 4));
    const bool oblong = site.depth() >= site.breadth() + 2;
    switch (plan) {
    case RoomPlan::Plain:
        return {site.whole()};
    case RoomPlan::CutCorners:
        return withCutCorners(site, narrow >= 8 && random.chance(0.5) ? 2 : 1);
    case RoomPlan::Octagon:
        return narrow < 6 ? Region() : withCutCorners(site, std::round(narrow * 0.29));
    case RoomPlan::Round:
        return narrow < 6 || site.depth() < site.breadth()
                   ? Region()
                   : curved(site, united(rockRoundApse(site, 1, 0), rockRoundApse(site, -1, 0)));
    case RoomPlan::Cross: {
        const double cut = std::floor(narrow / 4);
        return narrow < 5 ? Region() : lessRock(site, allCornerBlocks(site, {cut, oblong ? cut + 1 : cut}));
    }
    case RoomPlan::Stepped:
        return narrow < 8
                   ? Region()
                   : lessRock(site, united(allCornerBlocks(site, {2, 1}), allCornerBlocks(site, {1, 2})));
    case RoomPlan::Tee: {
        const double end = random.sign();
        return narrow < 6 ? Region()
                          : lessRock(site, cornerBlocks(site, end, {quarter, std::floor(site.depth() / 2)}));
    }
    case RoomPlan::Apse:
        return site.depth() < site.breadth()
                   ? Region()
                   : curved(site, rockRoundApse(site, 1, site.breadth() < 6 ? 0 : quarter));
    case RoomPlan::TwoApses:
        return !oblong || narrow < 6
                   ? Region()
                   : curved(site, united(rockRoundApse(site, 1, quarter), rockRoundApse(site, -1, quarter)));
    case RoomPlan::Chancel:
        return lessRock(site, cornerBlocks(site, 1, {quarter, narrow < 7 ? 1.0 : 2.0}));
    case RoomPlan::Niches:
        return site.breadth() < 6 ? Region() : withRecesses(site, 1, site.depth() >= 10 ? 2 : 1);
    case RoomPlan::Bays:
        return site.breadth() < 7 ? Region() : withRecesses(site, 2, 1);
    case RoomPlan::Pilasters:
        return withPiers(site, stationsAlong(site.depth(), site.depth() >= 9 ? 3 : 2, 2), {0.5, 0.7});
    }
    return {};
}

} // namespace pipdelve
