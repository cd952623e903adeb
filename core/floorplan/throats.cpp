#include "core/floorplan/throats.h"

#include "core/floorplan/portals.h"
#include "core/floorplan/roughness.h"
#include "core/geometry/clipping.h"

namespace pipdelve {

Region wayAlong(const Polyline& line, double width, Look look, Stream grain) {
    return look == Look::Rough ? roughPassage({line, width}, grain) : stroked(line, width, Corners::Sharp);
}

Point throatEnd(const Body& body, End end, const Portal& leaving) {
    if (end != End::Wall) {
        const Polyline line = body.passage()->from(end);
        return spotAlong(line, std::min(leaving.width / 2, distance(line[0], line[1]))).at;
    }
    const double overlap = body.isRough() ? 0.5 : 0.2;
    return leaving.at - leaving.out * (stubLength(body.outline(), leaving).value_or(0) + overlap);
}

Region filletsOf(const Region& floors, const Portal& portal, double reach) {
    const double radius = std::clamp(portal.width * 0.3, 0.25, 0.8);
    const Region near = intersected(floors, {circle(portal.at, portal.width / 2 + radius + reach + 0.4)});
    // An edge a few thousandths long has no true direction, and shrinking would draw it out to a spike.
    Region grown = offset(near, radius);
    for (Ring& ring : grown)
        ring = simplifiedRing(ring, 0.012);
    // Shrunk a little more than it grew, so that it meets the old walls only where it adds to them.
    const Region flared = offset(grown, -radius - 0.035);
    constexpr double rootedIn = 0.12; // squares of the old floor
    return intersected(flared, offset(subtracted(flared, near), rootedIn, Corners::Sharp));
}

Region throatOf(const Dug& a, const Dug& b, const Portal& portal) {
    const Point inA = throatEnd(a.body, a.end, portal);
    const Point inB = throatEnd(b.body, b.end, turnedBack(portal));
    const Point at = portal.at;
    const Stream grain = b.body.grain.branch(static_cast<std::int64_t>(a.body.grain.key >> 1U));
    if (a.body.look != b.body.look)
        return united(wayAlong({inA, at}, portal.width, a.body.look, grain),
                      wayAlong({at - portal.out * 0.1, inB}, portal.width, b.body.look, grain));
    Region throat = wayAlong({inA, at, inB}, portal.width, a.body.look, grain);
    if (!a.body.isRough())
        return throat;
    const double reach = std::max(distance(inA, at), distance(inB, at));
    return united(throat, filletsOf(united(united(a.bare, b.bare), throat), portal, reach));
}

} // namespace pipdelve
