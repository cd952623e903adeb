#include "core/procedures/tunnels/contact.h"

#include "core/floorplan/portals.h"
#include "core/geometry/clipping.h"

namespace pipdelve::tunnels {
namespace {

/// In squares.
constexpr double hair = 0.01;
constexpr double lookRound = 0.2;

/// How many separate stretches of floor one passes in going closely round the point.
int floorsRound(const std::vector<Region>& floors, Point point) {
    constexpr int looks = 16;
    const auto isFloor = [&](int look) {
        const Point at = point + heading(360.0 * (look + 0.5) / looks) * lookRound;
        return std::ranges::any_of(floors, [&](const Region& floor) { return contains(floor, at); });
    };
    int stretches = 0;
    for (int look = 0; look < looks; ++look)
        stretches += isFloor(look) && !isFloor(look + 1) ? 1 : 0;
    return stretches;
}

} // namespace

std::vector<Ring> stubsOf(const Map& map, const Space& space) {
    std::vector<Ring> stubs;
    if (!space.room())
        return stubs;
    for (const Link& link : map.of<Link>(space.id)) {
        const Portal way = link.from(space.id);
        if (const double stub = stubLength(space.room()->outline, way).value_or(0); stub > 2 * hair)
            stubs.push_back(band(way.at - way.out * stub, way.at, way.width));
    }
    return stubs;
}

double sharedWall(const Region& a, const Region& b) {
    return area(intersected(offset(a, hair, Corners::Sharp), b)) / hair;
}

bool meetsAtACorner(const Map& map, Id level, const Region& floor, Id own) {
    std::vector<Region> floors{floor};
    for (const Space* space : map.near<Space>(level, bounds(floor).grown(longestStub))) {
        if (space->id != own)
            floors.push_back(outlineOf(*space));
        for (const Ring& stub : stubsOf(map, *space))
            floors.push_back({stub});
    }
    const auto pinches = [&](const Region& cornered, const Region& other) {
        return std::ranges::any_of(cornered, [&](const Ring& ring) {
            return std::ranges::any_of(ring, [&](Point corner) {
                return nearestOnWall(other, corner).distance < lookRound / 2 &&
                       floorsRound(floors, corner) > 1;
            });
        });
    };
    return std::any_of(floors.begin() + 1, floors.end(),
                       [&](const Region& other) { return pinches(floor, other) || pinches(other, floor); });
}

} // namespace pipdelve::tunnels
