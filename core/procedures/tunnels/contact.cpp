#include "core/procedures/tunnels/contact.h"

#include "core/floorplan/portals.h"
#include "core/geometry/clipping.h"
#include "core/procedures/tunnels/ways.h"

namespace pipdelve::tunnels {
namespace {

/// In squares.
constexpr double hair = 0.01;
constexpr double lookRound = 0.2;
constexpr double leastSharedWall = 0.9;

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

/// The floor between a room's walls and those of its doors that hang clear of them.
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

std::vector<Region> floorsNear(const Map& map, Id level, const Region& floor, Id own) {
    std::vector<Region> floors;
    for (const Space* space : map.near<Space>(level, bounds(floor).grown(longestStub))) {
        if (space->id != own)
            floors.push_back(outlineOf(*space));
        for (const Ring& stub : stubsOf(map, *space))
            floors.push_back({stub});
    }
    return floors;
}

bool comesWithin(const Region& floor, const Region& other, double gap) {
    return comeWithin(Footprint(Room{floor}), Footprint(Room{other}), gap);
}

} // namespace

bool hasRoomFor(const Step& step, const Rock& rock, const Region& floor, Walls walls) {
    const Footprint print(Room{floor});
    if (walls == Walls::Own)
        return rock.isFree(print, rockBetween) &&
               std::ranges::none_of(
                   floorsNear(step.map, step.run.level, floor, Id::None),
                   [&](const Region& other) { return comesWithin(floor, other, rockBetween); });
    const Footprint inner(Room{offset(floor, -lookRound, Corners::Sharp)});
    std::vector<Id> beside;
    for (const Space* space : step.map.near<Space>(step.run.level, print.box.grown(1)))
        if (const Footprint other(space->shape); space->look == Look::Dressed &&
                                                 space->origin.run == step.run.id &&
                                                 comeWithin(print, other, hair)) {
            if (comeWithin(inner, other, hair))
                return false;
            beside.push_back(space->id);
        }
    return rock.isFree(print, rockBetween, beside) && liesWell(step, floor);
}

bool liesWell(const Step& step, const Region& floor, Id own) {
    const Region grown = offset(floor, hair, Corners::Sharp);
    const auto isAwkward = [&](const Region& other) {
        return comesWithin(floor, other, hair) && (area(intersected(floor, other)) > hair / 10 ||
                                                   area(intersected(grown, other)) < leastSharedWall * hair);
    };
    return std::ranges::none_of(floorsNear(step.map, step.run.level, floor, own), isAwkward) &&
           !meetsAtACorner(step.map, step.run.level, floor, own);
}

bool meetsAtACorner(const Map& map, Id level, const Region& floor, Id own) {
    std::vector<Region> floors = floorsNear(map, level, floor, own);
    floors.push_back(floor);
    const auto pinches = [&](const Region& cornered, const Region& other) {
        return std::ranges::any_of(cornered, [&](const Ring& ring) {
            return std::ranges::any_of(ring, [&](Point corner) {
                return nearestOnWall(other, corner).distance < lookRound / 2 &&
                       floorsRound(floors, corner) > 1;
            });
        });
    };
    return std::any_of(floors.begin(), floors.end() - 1,
                       [&](const Region& other) { return pinches(floor, other) || pinches(other, floor); });
}

} // namespace pipdelve::tunnels
