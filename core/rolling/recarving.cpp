#include "core/rolling/recarving.h"

#include "core/edit/clearance.h"
#include "core/floorplan/portals.h"
#include "core/geometry/clipping.h"
#include "core/rolling/caverns.h"
#include "core/rolling/placement.h"

namespace pipdelve {

std::optional<Region> recarved(const Map& map, const Space& cavern, Random& random) {
    const Region old = cavern.room()->outline;
    const Box box = bounds(old);
    Region taken;
    for (const Space* other : map.near<Space>(cavern.level, box.grown(wallOfRock + 1)))
        if (other->id != cavern.id)
            taken = united(taken, offset(outlineOf(*other), wallOfRock));
    for (const Exit* mouth : map.mouthsOn(cavern.level))
        taken = united(taken, {groundBefore(mouth->portal)});
    const std::vector<Portal> ways = portalsOf(map, cavern.id);
    for (const Portal& way : ways)
        taken =
            united(taken, {band(way.at - way.out * 0.5, way.at + way.out * 3, way.width + 2 * wallOfRock)});

    const Point grain = grainOf(random.fork());
    const Ring wanted =
        transformed(lenses(box.high - box.low, grain, random), Transform::moving(box.centre()));
    Region floor = offset(offset(subtracted({wanted}, taken), -0.6), 0.6);
    if (floor.empty())
        return std::nullopt;
    floor = piecesOf(floor).front();
    const Region body = offset(floor, -0.5);
    for (const Portal& way : ways) {
        const Point inside = way.at - way.out;
        const Point goal = nearestOnWall(body.empty() ? floor : body, inside).at;
        floor =
            united(floor, intersected(old, stroked({way.at, inside, goal}, way.width + 2, Corners::Round)));
    }
    // Growing and shrinking back fills the slits between the new floor and what is kept of the old.
    floor = united(floor, subtracted(offset(offset(floor, 0.4), -0.4), subtracted(taken, old)));
    std::erase_if(floor, [](const Ring& ring) { return area(ring) < 0.3; });
    const Box now = bounds(floor);
    if (floor.size() != 1 || piecesOf(offset(floor, -0.45)).size() != 1 || area(floor) < 0.7 * area(old) ||
        now.width() < box.width() - 1.5 || now.height() < box.height() - 1.5)
        return std::nullopt;
    return carved(simplifiedRing(floor.front(), 0.03), grain, ways, random,
                  [&](Point place) { return distanceTo(taken, place) > 0.7; });
}

} // namespace pipdelve
