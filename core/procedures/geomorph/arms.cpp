#include "core/procedures/geomorph/arms.h"

#include "core/floorplan/portals.h"
#include "core/geometry/clipping.h"
#include "core/procedures/geomorph/openings.h"
#include "core/rolling/loose_ends.h"
#include "core/scenes/rough_walls.h"

namespace pipdelve::geomorph {
namespace {

/// In squares.
constexpr double probeStep = 0.25;
constexpr double pastArmsWall = 0.6;
constexpr double nicheDepth = 1;
constexpr double broadestHallway = 3;

constexpr double shareOfCaveIns = 0.6;

/// The floor that runs, one square wide, straight in from a side.
struct Arm {
    Portal end;     ///< in its blind wall
    double gap = 0; ///< from there to the side of the block
    double length = 0;

    Point inward(double by) const { return end.at - end.out * by; }
};

Arm armTo(const Region& floor, const BlockSide& side) {
    const Portal portal = side.portal();
    const double gap = stubLength(floor, {portal.at, portal.out, 0}).value_or(0);
    Arm arm{{tidy(portal.at - portal.out * gap), portal.out, 1}, gap};
    const Point aside = rightOf(portal.out) * pastArmsWall;
    const auto isNarrow = [&](Point at) {
        return contains(floor, at) && !contains(floor, at + aside) && !contains(floor, at - aside);
    };
    while (isNarrow(arm.inward(arm.length + probeStep / 2)))
        arm.length += probeStep;
    return arm;
}

/// Whether two ways or more go on from its inner end.
bool startsAtAFork(const Region& floor, const Arm& arm) {
    const Point root = arm.inward(arm.length + 0.5);
    const Point aside = rightOf(arm.end.out);
    return std::ranges::count_if(std::array{aside, -aside, -arm.end.out},
                                 [&](Point way) { return contains(floor, root + way); }) >= 2;
}

/// Not so far that the side could no longer be opened.
bool cutBack(Map& map, Id area, const Arm& arm, double by) {
    const Region cut{band(arm.inward(-probeStep), arm.inward(by), 2 * pastArmsWall - 0.1)};
    if (arm.gap + by > longestStub - 0.1 || !clearGround(map, area, cut))
        return false;
    map.update<Space>(area,
                      [&](Space& space) { space.room()->outline = subtracted(space.room()->outline, cut); });
    fitToRoughWalls(map, area);
    return true;
}

std::vector<BlockSide> walledSides(const Map& map, const Run& run, const Space& space) {
    std::vector<BlockSide> sides = space.origin.blocks.sides;
    for (const BlockSide& side : unrolledSides(run, space))
        std::erase(sides, side);
    const auto open = [&](const Portal& way) {
        std::erase_if(sides, [&](const BlockSide& side) { return distance(side.portal().at, way.at) < 1.5; });
    };
    for (const Link& link : map.of<Link>(space.id))
        open(link.portal);
    for (const Exit& exit : map.of<Exit>(space.id))
        open(exit.portal);
    return sides;
}

std::optional<Feature> stopperAt(const Map& map, Id area, const Portal& end) {
    for (const Feature& feature : map.of<Feature>(area))
        if (feature.fixture && !feature.byHand && feature.symbol() &&
            distance(feature.symbol()->at, end.at) < nicheDepth)
            return feature;
    return std::nullopt;
}

} // namespace

void finishArms(Map& map, const Run& run, Id area) {
    const Space space = map.space(area);
    if (!isPiece(space) || !isAsRolled(space))
        return;
    std::vector<BlockSide> walled = walledSides(map, run, space);
    std::ranges::stable_sort(
        walled, {}, [&](const BlockSide& side) { return armTo(space.room()->outline, side).length; });
    std::size_t ends = space.origin.blocks.sides.size();
    for (const BlockSide& side : walled) {
        const Region floor = map.space(area).room()->outline;
        const Arm arm = armTo(floor, side);
        if (space.kind != "hallway") {
            if (arm.length > nicheDepth && !cutBack(map, area, arm, arm.length - nicheDepth))
                stopUp(map, area, arm.end, Stopper::Statue);
        } else if (ends > 2 &&
                   (arm.length == 0 || (startsAtAFork(floor, arm) && cutBack(map, area, arm, arm.length)))) {
            --ends;
        } else {
            const bool fallen = space.look == Look::Rough ||
                                space.grain.branch(static_cast<int>(side.facing)).share() < shareOfCaveIns;
            const bool broad = contains(floor, arm.inward(probeStep) + rightOf(arm.end.out));
            stopUp(map, area, {arm.end.at, arm.end.out, broad ? broadestHallway : 1},
                   fallen && !broad ? Stopper::CaveIn : Stopper::Statue);
        }
    }
}

void unblockEnds(Map& map, const Run& run, Id area) {
    const Space space = map.space(area);
    const std::vector<BlockSide> walled = walledSides(map, run, space);
    const auto endAt = [&](const BlockSide& side) { return armTo(space.room()->outline, side).end; };
    for (const BlockSide& side : space.origin.blocks.sides) {
        const Portal from = endAt(side);
        std::optional<Feature> stopper = stopperAt(map, area, from);
        if (!stopper || std::ranges::count(walled, side) > 0)
            continue;
        const auto blind = std::ranges::find_if(
            walled, [&](const BlockSide& other) { return !stopperAt(map, area, endAt(other)); });
        if (blind == walled.end()) {
            stopper->form = Symbol{"stones", stopper->symbol()->at};
            stopper->fixture = false;
        } else {
            const Portal to = endAt(*blind);
            const Point turn{dot(from.out, to.out), cross(from.out, to.out)};
            stopper->form = pipdelve::transformed(
                stopper->form, Transform::moving(-from.at).then(Transform::placing(to.at, turn)));
        }
        map.put(*stopper);
    }
}

} // namespace pipdelve::geomorph
