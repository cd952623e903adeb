#include "core/render/dungeon/space_ink.h"

#include "core/floorplan/hollows.h"
#include "core/floorplan/portals.h"
#include "core/geometry/clipping.h"
#include "core/render/dungeon/building_art.h"
#include "core/render/dungeon/door_art.h"
#include "core/render/dungeon/grid_art.h"
#include "core/render/dungeon/stone_art.h"
#include "core/render/dungeon/wall_art.h"

namespace pipdelve {

namespace {

constexpr Point shadowFall{0.17, 0.21};
// In squares.
constexpr double deepestShadow = 0.8;
constexpr double shortestWall = 0.02;
constexpr double shortestDashed = 0.5;

/// Where no floor is drawn: what runs on out of the map, and what lies under another.
Region hiddenPart(const WalledFloor& walls) {
    const Floor& floor = *walls.floor;
    Region hidden = floor.unwalled;
    if (floor.kind == Floor::Kind::Outside)
        hidden = united(hidden, subtracted(floor.whole, apronOf(floor)));
    for (const auto& [other, relation] : walls.neighbours)
        if (relation == Neighbour::Relation::Above)
            hidden = united(hidden, other->ground);
    return hidden;
}

/// Where joined floors overlap, only one may have the grid and the stones: a room before a passage, and then
/// the older.
Region ownPart(const WalledFloor& walls, Region visible) {
    const auto age = [](const Floor& floor) { return std::pair(floor.kind, floor.id); };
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
    return united(groundAround(walls),
                  floor.seen.empty() ? floor.unwalled : offset(floor.unwalled, deepestShadow));
}

std::vector<Polyline> wallsOnRock(const WalledFloor& walls) {
    std::vector<Polyline> lines;
    for (const WallRun& run : walls.runs)
        if (run.isFlatWall() && run.back == WallRun::Back::Rock && length(run.line) >= shortestWall)
            lines.push_back(run.line);
    return lines;
}

void drawYardsEdge(Drawing& drawing, const WalledFloor& walls, const Style& style) {
    for (const WallRun& run : walls.runs)
        if (run.kind == WallRun::Kind::Opening && run.beyond == walls.floor->level)
            drawing.add(Layer::Wear, Stroke{transformed(dashed(run.line, 0.42, 0.14), {}),
                                            style.detailLine() * 0.85, style.ink});
}

/// What the buildings cast on the open ground.
void drawShadowsOfRoofs(Drawing& drawing, const WalledFloor& walls, const Region& own, const Style& style) {
    Region roofs;
    for (const auto& [other, relation] : walls.neighbours)
        if (other->look == Look::Dressed && !other->isUnroofed() && relation != Neighbour::Relation::Joined)
            roofs.insert(roofs.end(), other->ground.begin(), other->ground.end());
    Region shadow = offset(united(roofs), usualWall + 0.08, Corners::Sharp);
    for (int step = 0; step < (style.coloured ? 4 : 1); ++step) {
        shadow = united(shadow, transformed(shadow, Transform::moving(shadowFall)));
        drawing.add(Layer::Shadow,
                    Fill{intersected(own, shadow), style.coloured ? faded(hues::night, 0.1) : style.shade});
    }
}

/// In colour, open ground darkens towards the woods that are round it.
void drawDusk(Drawing& drawing, const Floor& air, const Region& own) {
    constexpr QRgb woods = 0xFF33452A;
    const Box box = bounds(air.whole);
    for (int step = 1; step <= 8 && std::min(box.width(), box.height()) > 4; ++step) {
        const double depth = 0.018 * step * step + 0.05;
        const Region light = offset({rectangle(box.grown(-2 * depth))}, depth);
        drawing.add(Layer::Shadow, Fill{subtracted(own, light), faded(woods, 0.2)});
    }
}

void drawShadows(Drawing& drawing, const WalledFloor& walls, const Region& own, const Style& style) {
    if (walls.floor->isUnroofed() && (style.shadow || style.hatching))
        drawShadowsOfRoofs(drawing, walls, own, style);
    if (walls.floor->kind == Floor::Kind::Outdoors && walls.floor->seen.empty() && style.coloured)
        drawDusk(drawing, *walls.floor, own);
    if (walls.floor->isUnroofed() && walls.floor->outdoors)
        return;
    const auto shade = [&](const Region& region) {
        drawing.add(Layer::Shadow, Fill{region, style.coloured ? faded(hues::night, 0.085) : style.shade});
    };
    const auto depths = style.coloured ? std::vector{0.13, 0.2, 0.28, 0.37, 0.48, 0.62} : std::vector{0.3};
    for (const auto& [other, relation] : walls.neighbours)
        if (relation == Neighbour::Relation::Above && !walls.wallsBeneath().empty() &&
            style.shade != style.floor)
            for (const double depth : depths)
                shade(intersected(own, offset(subtracted(other->ground, other->unwalled), depth * 1.5)));
    if (!style.shadow)
        return;
    Region lit = litPart(walls);
    if (!style.coloured)
        return shade(subtracted(own, transformed(lit, Transform::moving(shadowFall))));
    for (Ring& ring : lit)
        ring = simplifiedRing(ring, 0.03);
    for (const double depth : depths)
        shade(subtracted(
            own, transformed(offset(lit, -depth * 0.8), Transform::moving(shadowFall * (depth * 1.4)))));
}

void drawGround(Drawing& drawing, const Floor& floor, const Region& hidden, const Region& own,
                Material material, const Style& style) {
    const bool solid = style.rock != style.floor || floor.kind == Floor::Kind::Outside;
    const Region open = solid ? hidden : offset(floor.unwalled, -0.2, Corners::Sharp);
    Region ground = open.empty() ? floor.ground : subtracted(floor.ground, open);
    // Two fills that only met at a door would let a hairline of rock through.
    for (const DoorFrame& frame : floor.doors)
        if (const double half = frame.portal.width / 2; frame.drawn && floor.isKnown(frame.portal.at))
            ground = united(ground, {ahead(frame.portal, rectangle({{-0.05, -half}, {0.05, half}}))});
    const std::vector<Paint> coats = style.coatsOf(material);
    const QRgb* first = coats.empty() ? nullptr : std::get_if<QRgb>(&coats.front());
    drawing.add(Layer::Floor, Fill{std::move(ground), first && qAlpha(*first) == 255 ? *first : style.floor});
    for (const Paint& coat : coats)
        drawing.add(Layer::Material, Fill{own, coat});
}

void drawThreshold(Drawing& drawing, const Portal& portal, const Style& style) {
    std::vector<Polyline> treads;
    for (const double along : {0.25, 0.5, 0.75, 1.0})
        treads.push_back(transformed(Polyline{{along, -portal.width / 2}, {along, portal.width / 2}},
                                     Transform::placing(portal.at, portal.out)));
    drawing.add(Layer::Terrain, Stroke{treads, style.detailLine(), style.ink});
}

void drawAge(Drawing& drawing, const Floor& floor, const std::vector<Polyline>& walls, const Region& own,
             Material material, const Style& style) {
    if (!style.stones || !style.showsDetail() || floor.isPorch() || (floor.isUnroofed() && floor.outdoors))
        return;
    if (floor.look == Look::Rough)
        drawCaveStones(drawing, floor, walls, own, style);
    else if (material == Material::Flagstones || material == Material::Rock)
        drawWear(drawing, walls, own, style);
}

void drawWays(Drawing& drawing, const WalledFloor& walls, const Region& own, const Style& style) {
    const Floor& floor = *walls.floor;
    const auto coversEnd = [&](const Neighbour& other) {
        return contains(other.floor->ground, floor.middle.back());
    };
    if (floor.kind == Floor::Kind::Outside && floor.look == Look::Dressed && floor.isKnown(floor.portal.at))
        drawThreshold(drawing, floor.portal, style);
    if (floor.kind == Floor::Kind::Stub && floor.isKnown(floor.portal.at + floor.portal.out) &&
        std::ranges::none_of(walls.neighbours, coversEnd))
        drawLooseEnd(drawing, floor.portal, own, style);
    for (const DoorFrame& frame : floor.doors)
        if (frame.drawn && floor.isKnown(frame.portal.at)) {
            const auto [left, right] = jambsOf(frame.turned ? turnedBack(frame.portal) : frame.portal);
            const auto run = std::ranges::find(walls.runs, frame.way, &WallRun::way);
            const bool inBuilding = run != walls.runs.end() && run->back != WallRun::Back::Rock;
            drawing.add(doorArt(frame.door, left, right, style,
                                inBuilding ? Walling::Partition : wallingOf(floor.look)));
        }
}

} // namespace

Region apronOf(const Floor& porch) {
    const double half = porch.portal.width / 2;
    const double side = half + (porch.look == Look::Rough ? 1 : 0);
    const double front = porch.look == Look::Rough ? 0 : 1;
    const Ring throat = rectangle({{-longestStub - 1, -side}, {front, side}});
    if (porch.look == Look::Dressed)
        return {ahead(porch.portal, throat)};
    return united({ahead(porch.portal, throat), ahead(porch.portal, ellipse({}, 1.2, side, 20))});
}

SpaceInk inkSpace(const std::vector<std::shared_ptr<const WalledFloor>>& floors, const Finish& finish,
                  const Style& style) {
    const Material material = finish.material;
    SpaceInk ink;
    Drawing& drawing = ink.drawing;
    std::vector<Polyline> allWalls;
    Region unwalled;
    Region trailing; // where the walls stop
    for (const auto& walls : floors) {
        const Floor& floor = *walls->floor;
        const Region hidden = hiddenPart(*walls);
        const Region visible = hidden.empty() ? floor.ground : subtracted(floor.ground, hidden);
        const Region own = ownPart(*walls, visible);
        std::vector<Polyline> lines = wallsOnRock(*walls);

        drawGround(drawing, floor, hidden, own, material, style);
        drawShadows(drawing, *walls, own, style);
        if (style.grid)
            drawGrid(drawing, own, style, floor.kind == Floor::Kind::Outdoors && !style.coloured ? 0.4 : 1);
        drawAge(drawing, floor, lines, own, material, style);
        drawWalls(drawing, lines, wallingOf(floor.look), floor.grain,
                  floor.isUnroofed() ? Point() : bounds(*floor.bare).low, style);
        drawBuilding(drawing, *walls, finish.outerWall, style);
        if (floor.kind == Floor::Kind::Yard && !style.coloured)
            drawYardsEdge(drawing, *walls, style);
        for (const Polyline& wall : walls->wallsBeneath())
            if (length(wall) > shortestDashed)
                drawing.add(Layer::Walls,
                            Stroke{dashed(wall, 0.22, 0.22), style.detailLine() * 1.3, style.ink});
        drawWays(drawing, *walls, own, style);

        if (!floor.isPorch())
            ink.visible = visible;
        ink.owned.push_back(own);
        if (!floor.outdoors || floor.look == Look::Rough)
            std::ranges::move(lines, std::back_inserter(allWalls));
        unwalled = united(unwalled, floor.unwalled);
        if (floor.kind != Floor::Kind::Outside)
            trailing = united(trailing, floor.unwalled);
    }
    if (style.hatching) {
        ink.claims = claimsAlong(allWalls, offset(unwalled, 0.1), style);
        drawTint(drawing, allWalls, trailing, style);
        drawing.include(bounds(allWalls).grown(hatchReach(style) * 0.72));
    }
    return ink;
}

} // namespace pipdelve
