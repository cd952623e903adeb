#include "core/rolling/caverns.h"

#include "core/floorplan/roughness.h"
#include "core/geometry/clipping.h"

namespace pipdelve {
namespace {

/// Floor is left this wide past a fin or a column, in squares.
constexpr double wayRound = 1.8;

Ring largestOf(const Region& region) {
    return std::ranges::max(region, {}, [](const Ring& ring) { return area(ring); });
}

/// Along the grain where that leads away from the wall, and else nearer to square with it.
Point alongGrain(Point grain, Point away, Random& random) {
    const Point along = dot(grain, away) < 0 ? -grain : grain;
    return turned(unit(along + away * (dot(along, away) < 0.55 ? 0.9 : 0.2)), random.between(-12, 12));
}

/// From a root this wide, with a kink in it, to a blunt tip.
Ring tongue(Point root, Point way, double reach, double width, double tip, Random& random) {
    const double kink = reach * random.between(-0.16, 0.16);
    const double waist = (width + tip) * random.between(0.2, 0.28);
    return transformed(Ring{{-0.9, -width * 0.75},
                            {0.2, -width / 2},
                            {reach * 0.5, kink - waist},
                            {reach - tip * 0.4, -tip / 2},
                            {reach, 0},
                            {reach - tip * 0.4, tip / 2},
                            {reach * 0.55, kink + waist},
                            {0.2, width / 2},
                            {-0.9, width * 0.75}},
                       Transform::placing(root, way));
}

class Carving {
public:
    Carving(const Ring& floor, Point grain, const std::vector<Portal>& ways, Random& random)
        : m_floor{floor}, m_box(bounds(floor)), m_grain(grain), m_ways(ways), m_random(random) {}

    bool addFin() {
        const Spot wall = somewhereOnTheWall();
        const Point way = alongGrain(m_grain, -wall.outward(), m_random);
        const double shorter = std::min(m_box.width(), m_box.height());
        const double reach = std::min(5.0, shorter * m_random.between(0.24, 0.42));
        const Point tip = wall.at + way * reach;
        const double width = std::clamp(reach * 0.6, 1.5, 2.4);
        if (!isAwayFromWays(wall.at, 1.8) || !isAwayFromWays(tip, 1.8) ||
            !hasRoom(tip, std::min(wayRound, reach - 0.2)) ||
            !hasRoom(between(wall.at, tip, 0.6), std::min(wayRound + 0.4, reach * 0.5)) ||
            !hasRoom(tip + way, wayRound - 0.6))
            return false;
        return becomes(subtracted(m_floor, {tongue(wall.at, way, reach, width, 0.9, m_random)}));
    }

    bool addColumn() {
        const double x = m_random.between(m_box.low.x, m_box.high.x);
        const Point at{x, m_random.between(m_box.low.y, m_box.high.y)};
        const double half = m_random.between(0.75, area(m_floor) > 80 ? 1.9 : 0.9);
        const Ring column = transformed(blob({}, half, std::max(0.6, half * 0.5), m_random),
                                        Transform::placing(at, turned(m_grain, m_random.between(-15, 15))));
        if (!std::ranges::all_of(column,
                                 [&](Point corner) {
                                     return hasRoom(corner, wayRound - 0.3) && isAwayFromWays(corner, 1.5);
                                 }) ||
            distance(at, m_box.centre()) < 2)
            return false;
        m_floor.push_back(reversed(simplifiedRing(column, 0.08)));
        return true;
    }

    bool addCrack(const std::function<bool(Point)>& isRock) {
        const Spot wall = somewhereOnTheWall();
        const Point way = alongGrain(m_grain, wall.outward(), m_random);
        const double reach = m_random.between(1.7, 2.9);
        const Point tip = wall.at + way * reach;
        if (!m_box.contains(tip) || !isAwayFromWays(wall.at, 2.5) || !isAwayFromWays(tip, 2.5) ||
            distanceTo(m_floor, tip) < reach * 0.7 || !isRock(tip) || !isRock(between(wall.at, tip, 0.5)))
            return false;
        return becomes(united(m_floor, {tongue(wall.at, way, reach, 1.15, 0.45, m_random)}));
    }

    const Region& floor() const { return m_floor; }

private:
    Spot somewhereOnTheWall() {
        const Polyline wall = unrolled(m_floor.front());
        return spotAlong(wall, m_random.between(0, length(wall)));
    }
    bool hasRoom(Point place, double room) const {
        return contains(m_floor, place) && nearestOnWall(m_floor, place).distance > room;
    }
    bool isAwayFromWays(Point place, double gap) const {
        return std::ranges::all_of(m_ways, [&](const Portal& way) {
            return distance(nearestOnSegment(way.at, way.at - way.out * 1.5, place), place) >
                   way.width / 2 + gap;
        });
    }
    /// It stays in one piece, and as large as the dice said.
    bool becomes(Region next) {
        const Box box = bounds(next);
        if (next.size() != 1 || distance(box.low, m_box.low) + distance(box.high, m_box.high) > 0.01)
            return false;
        m_floor = std::move(next);
        return true;
    }

    Region m_floor;
    Box m_box;
    Point m_grain;
    const std::vector<Portal>& m_ways;
    Random& m_random;
};

} // namespace

Point grainOf(Stream run) {
    const double degrees = 18 + 54 * run.branch("grain").share();
    return heading(run.branch("slant").share() < 0.5 ? degrees : -degrees);
}

Ring lenses(Point size, Point grain, Random& random) {
    const double scale = std::min(size.x, size.y);
    const bool large = scale > 9;
    Region lobes{blob({}, size.x * 0.36, size.y * 0.36, random)};
    const int count = (large ? 7 : 4) + random.below(2);
    const double start = random.between(0, 360);
    for (int i = 0; i < count; ++i) {
        const Point way = heading(start + 360 * (i + random.between(-0.35, 0.35)) / count);
        // Further towards the corners, and never past the sides.
        const double out = random.between(0.62, 1) / std::max({std::abs(way.x), std::abs(way.y), 0.8});
        const double radius = scale * (large ? random.between(0.11, 0.2) : random.between(0.19, 0.27));
        const Ring lens = blob({}, radius * random.between(1.5, 2.1), radius, random);
        const Ring turnedLens =
            transformed(lens, Transform::placing({}, turned(grain, random.between(-14, 14))));
        const Box own = bounds(turnedLens);
        const Point room{std::max(0.0, size.x - own.width()) / 2, std::max(0.0, size.y - own.height()) / 2};
        const Point at{room.x * std::clamp(way.x * out * 1.15, -1.0, 1.0),
                       room.y * std::clamp(way.y * out * 1.15, -1.0, 1.0)};
        lobes.push_back(transformed(turnedLens, Transform::moving(at - own.centre())));
    }
    // Growing and shrinking back fills the slits between lobes and takes off the spikes.
    Region floor = united(lobes);
    for (const double by : {0.45, -1.0, 0.55}) {
        floor = offset(floor, by);
        for (Ring& each : floor)
            each = simplifiedRing(each, 0.02);
    }
    const Ring ring =
        simplifiedRing(floor.empty() ? lobes.front() : largestOf(floor), std::min(0.14, scale / 30));
    const Box box = bounds(ring);
    return transformed(ring,
                       Transform::moving(-box.centre())
                           .then(Transform::stretching({}, size.x / box.width(), size.y / box.height())));
}

Region carved(const Ring& floor, Point grain, const std::vector<Portal>& ways, Random& random,
              const std::function<bool(Point)>& isRock) {
    Carving carving(floor, grain, ways, random);
    const double size = area(floor);
    const auto upTo = [](int count, const std::function<bool()>& add) {
        for (int tries = 0; count > 0 && tries < 14; ++tries)
            count -= add() ? 1 : 0;
    };
    upTo(size > 80 ? 2 + random.below(2) : (size > 24 ? 1 : 0), [&] { return carving.addFin(); });
    upTo(size > 14 ? 1 + random.below(2) : 0, [&] { return carving.addCrack(isRock); });
    upTo(size > 80 ? 1 + random.below(3) : (size > 45 ? random.below(2) : 0),
         [&] { return carving.addColumn(); });
    return carving.floor();
}

Region cavern(Point size, Random& random) {
    const Point grain = grainOf(random.fork());
    return carved(lenses(size, grain, random), grain, {}, random, [](Point) { return true; });
}

} // namespace pipdelve
