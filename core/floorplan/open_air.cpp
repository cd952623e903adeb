#include "core/floorplan/open_air.h"

#include "core/floorplan/portals.h"
#include "core/geometry/clipping.h"

namespace pipdelve {
namespace {

constexpr double rimOfRock = 1.3; // squares

Region outcropsRound(const std::vector<FloorPtr>& floors) {
    Region caves;
    Region mouths;
    for (const FloorPtr& floor : floors) {
        if (floor->look != Look::Rough || floor->isUnroofed())
            continue;
        caves.insert(caves.end(), floor->whole.begin(), floor->whole.end());
        for (const DoorFrame& frame : floor->doors)
            if (const double half = frame.portal.width / 2; frame.toAir)
                mouths.push_back(
                    ahead(frame.portal,
                          {{0, -half}, {2 * rimOfRock, -half - 1}, {2 * rimOfRock, half + 1}, {0, half}}));
    }
    Region rock = offset(united(caves), rimOfRock);
    for (Ring& ring : rock)
        ring = simplifiedRing(ring, 0.12);
    return subtracted(united(rock), mouths);
}

/// Whether a door or a yard opens on this piece of ground.
bool isEntered(const Region& piece, const std::vector<FloorPtr>& floors) {
    const Region reach = offset(piece, 0.05, Corners::Sharp);
    return std::ranges::any_of(floors, [&](const FloorPtr& floor) {
        return floor->isUnroofed() ? !intersected(reach, floor->whole).empty()
                                   : std::ranges::any_of(floor->doors, [&](const DoorFrame& frame) {
                                         return frame.toAir && contains(reach, frame.portal.at);
                                     });
    });
}

} // namespace

Floor outdoorsRound(Id level, const Box& box, const std::vector<FloorPtr>& floors, const Region& seen) {
    Floor air{.id = level,
              .space = level,
              .level = level,
              .kind = Floor::Kind::Outdoors,
              .look = Look::Rough,
              .outdoors = true,
              .seen = seen};
    Region taken = outcropsRound(floors);
    for (const FloorPtr& floor : floors)
        taken.insert(taken.end(), floor->whole.begin(), floor->whole.end());
    for (const Region& piece : piecesOf(subtracted({rectangle(box)}, united(taken)))) {
        const bool open = !box.grown(-0.01).contains(bounds(piece)) || isEntered(piece, floors);
        if (Region& kept = open ? air.whole : air.solid; area(piece) > 0.01 && (open || seen.empty()))
            kept.insert(kept.end(), piece.begin(), piece.end());
    }
    air.bare = std::make_shared<const Region>(air.whole);
    air.unwalled = subtracted({rectangle(box.grown(1))}, {rectangle(box.grown(-0.01))});
    keepToSeen(air);
    return air;
}

} // namespace pipdelve
