#include "core/render/dungeon/space_ink.h"

#include "core/floorplan/portals.h"
#include "core/geometry/clipping.h"
#include "core/render/dungeon/door_art.h"
#include "core/render/dungeon/grid_art.h"
#include "core/render/dungeon/rock_art.h"

namespace pipdelve {

namespace {

constexpr Point shadowFall{0.17, 0.21};
// In squares.
constexpr double shortestWall = 0.02;
constexpr double shortestDashed = 0.5;

/// The strip of open air along the cliff, but for a fan before the mouth.
Region besideEntrance(const Floor& porch) {
    const double half = porch.portal.width / 2;
    const Ring fan = ahead(porch.portal, {{-longestStub, -half - 0.3},
                                          {-1, -half - 0.3},
                                          {1, -half - 0.6},
                                          {1, half + 0.6},
                                          {-1, half + 0.3},
                                          {-longestStub, half + 0.3}});
    return subtracted(offset({groundBefore(porch.portal)}, 0.7), {fan});
}

/// Where no floor is drawn: what runs on out of the map, and what lies under another.
Region hiddenPart(const WalledFloor& walls) {
    const Floor& floor = *walls.floor;
    Region hidden = floor.unwalled;
    if (floor.kind == Floor::Kind::Outside)
        hidden = united(
            hidden, {transformed(groundBefore(floor.portal), Transform::moving(floor.portal.out * 0.75))});
    for (const auto& [other, relation] : walls.neighbours)
        if (relation == Neighbour::Relation::Above)
            hidden = united(hidden, other->ground);
    return hidden;
}

/// Where joined floors overlap, the older one has the grid and the stones, or they would be drawn twice.
Region ownPart(const WalledFloor& walls, Region visible) {
    const auto age = [](const Floor& floor) { return std::pair(floor.isPorch(), floor.id); };
    for (const auto& [other, relation] : walls.neighbours)
        if (relation == Neighbour::Relation::Joined && age(*other) < age(*walls.floor))
            visible =
                subtracted(visible, other->unwalled.empty() ? other->ground
                                                            : subtracted(other->ground, other->unwalled));
    return visible;
}

/// All that casts no shadow on it: joined floors, doorways and the edge of sight.
Region litPart(const WalledFloor& walls) {
    const Floor& floor = *walls.floor;
    Region lit = united(floor.ground,
                        floor.seen.empty() ? floor.unwalled : offset(floor.unwalled, length(shadowFall)));
    for (const auto& [other, relation] : walls.neighbours)
        if (relation == Neighbour::Relation::Joined)
            lit = united(lit, other->ground);
    for (const DoorFrame& frame : floor.doors)
        lit = united(lit, {ahead(frame.portal, rectangle({{-0.01, -frame.portal.width / 2},
                                                          {0.3, frame.portal.width / 2}}))});
    return lit;
}

void drawGround(Drawing& drawing, const Floor& floor, const Region& hidden, const Style& style) {
    // On solid rock, the open air before an entrance would show as one more room.
    const bool solid = style.rock != style.floor;
    Region open = solid ? hidden : offset(floor.unwalled, -0.2, Corners::Sharp);
    if (solid && floor.kind == Floor::Kind::Outside)
        open = united(open, besideEntrance(floor));
    Region ground = open.empty() ? floor.ground : subtracted(floor.ground, open);
    // Two fills that only met at a door would let a hairline of rock through.
    for (const DoorFrame& frame : floor.doors)
        if (const double half = frame.portal.width / 2; frame.drawn && floor.isKnown(frame.portal.at))
            ground = united(ground, {ahead(frame.portal, rectangle({{-0.05, -half}, {0.05, half}}))});
    drawing.add(Layer::Floor, Fill{std::move(ground), style.floor});
}

void drawWays(Drawing& drawing, const WalledFloor& walls, const Style& style) {
    const Floor& floor = *walls.floor;
    const auto coversEnd = [&](const Neighbour& other) {
        return contains(other.floor->ground, floor.middle.back());
    };
    if (floor.kind == Floor::Kind::Outside && floor.isKnown(floor.portal.at))
        drawEntrance(drawing, floor, style);
    if (floor.kind == Floor::Kind::Stub && floor.isKnown(floor.portal.at + floor.portal.out) &&
        std::ranges::none_of(walls.neighbours, coversEnd))
        drawLooseEnd(drawing, floor.portal, style);
    for (const DoorFrame& frame : floor.doors)
        if (frame.drawn && floor.isKnown(frame.portal.at)) {
            const auto [left, right] = jambsOf(frame.turned ? turnedBack(frame.portal) : frame.portal);
            drawing.add(doorArt(frame.door, left, right, style));
        }
}

} // namespace

SpaceInk inkSpace(const std::vector<std::shared_ptr<const WalledFloor>>& floors, Material material,
                  const Style& style) {
    SpaceInk ink;
    Drawing& drawing = ink.drawing;
    std::vector<Polyline> allWalls;
    Region unwalled;
    for (const auto& walls : floors) {
        const Floor& floor = *walls->floor;
        const Region hidden = hiddenPart(*walls);
        const Region visible = hidden.empty() ? floor.ground : subtracted(floor.ground, hidden);
        const Region own = ownPart(*walls, visible);
        std::vector<Polyline> lines = walls->flatWalls();
        std::erase_if(lines, [](const Polyline& line) { return length(line) < shortestWall; });

        drawGround(drawing, floor, hidden, style);
        if (const auto recipe = style.recipes.find(material); recipe != style.recipes.end())
            for (const Paint& coat : recipe->second)
                drawing.add(Layer::Material, Fill{own, coat});
        if (style.shadow)
            drawing.add(Layer::Shadow,
                        Fill{subtracted(visible, transformed(litPart(*walls), Transform::moving(shadowFall))),
                             style.shade});
        if (style.grid)
            drawing.add(Layer::Grid, Stroke{gridOn(own), style.gridLine * std::sqrt(style.weight),
                                            style.gridColour, Nib::Flat});
        if (style.stones && floor.look == Look::Rough && style.weight < 2.5 && !floor.isPorch())
            drawStones(drawing, *floor.bare, lines, own, floor.grain, style);
        drawWalls(drawing, lines, floor, style);
        for (const Polyline& wall : walls->wallsBeneath())
            if (length(wall) > shortestDashed)
                drawing.add(Layer::Walls,
                            Stroke{dashed(wall, 0.22, 0.22), style.detailLine() * 1.3, style.ink});
        drawWays(drawing, *walls, style);

        if (!floor.isPorch())
            ink.visible = visible;
        std::ranges::move(lines, std::back_inserter(allWalls));
        unwalled = united(unwalled, floor.unwalled);
    }
    if (style.hatching)
        ink.clusters = clustersAlong(allWalls, offset(unwalled, 0.1),
                                     style.hatchDepth / std::sqrt(std::sqrt(style.weight)), style.weight);
    return ink;
}

} // namespace pipdelve
