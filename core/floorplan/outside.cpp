#include "core/floorplan/outside.h"

#include "core/floorplan/memo.h"
#include "core/floorplan/noise.h"
#include "core/floorplan/portals.h"
#include "core/geometry/clipping.h"
#include "core/geometry/lines.h"

namespace pipdelve {
namespace {

/// The least rock between the open air and a stored outline, in squares.
constexpr double leastRock = 2.3;

Box reachOf(const Portal& mouth) {
    return bounds(ahead(mouth, rectangle({{-1.5, -outsideReach}, {outsideReach, outsideReach}})));
}

/// The foot of the hill, from the porch outwards, in squares ahead and aside.
Polyline footOfHill(const Hillside& hill, double side) {
    const double start = hill.mouth.width / 2 + cliffSpan + 0.7;
    const Stream grain = hill.grain.branch("hill").branch(std::lround(side));
    const double face = hill.look == Look::Rough ? 0.55 : 1;
    Polyline foot{{2, side * (start - 0.1)}};
    for (double along = 0; start + along < outsideReach - 8; along += along < 16 ? 0.4 : 1.2) {
        const double wild = std::min(1.0, along / 3);
        const double bulge = 1.2 * swell(grain, along / 4.5) + 0.35 * swell(grain.branch(1), along / 1.3) +
                             0.08 * swell(grain.branch(2), along * 2);
        foot.push_back({face + wild * (0.2 + bulge) + along * along / 110, side * (start + along)});
    }
    return foot;
}

Ring valleyOf(const Hillside& hill) {
    Ring ring = reversed(footOfHill(hill, 1));
    std::ranges::copy(footOfHill(hill, -1), std::back_inserter(ring));
    for (int degrees = -64; degrees <= 64; degrees += 2)
        ring.push_back(heading(degrees) * (outsideReach - 2 + 2 * swell(hill.grain, degrees / 7.0)));
    return ahead(hill.mouth, ring);
}

Region rockIn(const Hillside& hill) {
    Region floors;
    for (const auto& [body, seen] : hill.built)
        for (const Ring& ring : seen.empty() ? body.outline() : intersected(body.outline(), seen))
            floors.push_back(ring);
    for (const auto& [portal, kind] : hill.exits) {
        const double half = portal.width / 2 + (kind == ExitKind::Entrance ? cliffSpan - 1 : 0);
        floors.push_back(
            ahead(portal, rectangle({{-1.6, -half}, {kind == ExitKind::Entrance ? -1.5 : 1, half}})));
    }
    floors = united(floors);
    std::erase_if(floors, [](const Ring& ring) { return area(ring) < 0; });
    for (Ring& ring : floors)
        ring = simplifiedRing(ring, 0.25);
    // Gaps too narrow to be a valley are closed.
    constexpr double narrowest = 1.5;
    Region rock = offset(offset(floors, leastRock + narrowest), -narrowest);
    for (Ring& ring : rock) {
        ring = swayed(subdivided(unrolled(ring), 0.4), [&](Point at, double) {
            return 0.3 * swell(hill.grain, at * 0.5) + 0.1 * swell(hill.grain, at * 1.7);
        });
        ring.pop_back();
    }
    return united(rock);
}

Outside groundOf(const Hillside& hill) {
    const Region open = subtracted(united({valleyOf(hill)}), rockIn(hill));
    Outside outside;
    for (const Region& piece : piecesOf(open))
        if (!intersected(piece, {groundBefore(hill.mouth)}).empty())
            outside.air = united(outside.air, piece);
    outside.enclosed = std::ranges::none_of(outside.air, [&](const Ring& ring) {
        return std::ranges::any_of(ring,
                                   [&](Point at) { return distance(at, hill.mouth.at) > outsideReach - 9; });
    });
    if (outside.enclosed)
        outside.air = intersected(
            outside.air,
            {ahead(hill.mouth, ellipse({2.6, 0}, 3.4, hill.mouth.width / 2 + cliffSpan + 2.4, 24))});
    return outside;
}

} // namespace

std::vector<const Exit*> entrancesNear(const Map& map, Id level, const Box& box) {
    std::vector<const Exit*> entrances = map.mouthsOn(level);
    std::erase_if(entrances, [&](const Exit* exit) { return !reachOf(exit->portal).touches(box); });
    return entrances;
}

Hillside hillsideOf(const Map& map, const Exit& entrance) {
    const Space& own = map.space(entrance.side.space);
    Hillside hill{entrance.id, entrance.portal, own.look, own.grain};
    for (const Space* space : map.near<Space>(own.level, reachOf(entrance.portal).grown(leastRock + 2))) {
        Hillside::Built& built = hill.built.emplace_back();
        built.body.shape = space->shape;
        built.body.look = space->look;
        built.seen = space->seen;
        for (const Exit& exit : map.of<Exit>(space->id))
            if (exit.id != entrance.id &&
                (space->seen.empty() || distanceTo(space->seen, exit.portal.at) < 0.2))
                hill.exits.emplace_back(exit.portal, exit.kind);
    }
    return hill;
}

Outside outsideOf(const Hillside& hill) {
    // Each step of a drag asks for the last step's, and for its own twice: to find what changed, and to ink
    // it.
    static Memo<Outside, Hillside> known;
    return *known.get(hill.entrance, hill, [&] { return groundOf(hill); });
}

} // namespace pipdelve
