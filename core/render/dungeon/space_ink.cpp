#include "core/render/dungeon/space_ink.h"

#include "core/geometry/clipping.h"
#include "core/render/dungeon/door_art.h"
#include "core/render/dungeon/rock_art.h"

namespace pipdelve {
namespace {

constexpr Point shadowFall{0.17, 0.21};

/// The strip of open air along the cliff, but for a fan before each mouth.
Region besideEntrances(const Map& map, const Space& space, const Region& bare) {
    Region beside;
    for (const Exit& exit : map.of<Exit>(space.id)) {
        if (exit.kind != ExitKind::Entrance)
            continue;
        const double half = exit.portal.width / 2;
        const Ring fan =
            transformed(Ring{{-1, -half - 0.3}, {1, -half - 0.6}, {1, half + 0.6}, {-1, half + 0.3}},
                        Transform::placing(exit.portal.at, exit.portal.out));
        beside = united(
            beside, subtracted(offset({groundBefore(exit.portal)}, 0.7), united({fan}, offset(bare, 0.05))));
    }
    return beside;
}

bool isKnown(const Space& space, Point point) {
    return space.seen.empty() || distanceTo(space.seen, point) < 0.2;
}

} // namespace

SpaceInk inkSpace(const Map& map, const Space& space, const Floor& floor,
                  const std::vector<Neighbour>& neighbours, const BareFloors& bare, const Style& style) {
    SpaceInk ink;
    Drawing& drawing = ink.drawing;
    const Walls walls = wallsOf(floor, neighbours);
    Region hidden = floor.unwalled;
    // The edge of sight casts no shadow.
    Region lit = united(floor.ground,
                        space.seen.empty() ? floor.unwalled : offset(floor.unwalled, length(shadowFall)));
    for (const Exit& exit : map.of<Exit>(space.id))
        if (exit.kind == ExitKind::Entrance)
            hidden = united(hidden, subtracted({transformed(groundBefore(exit.portal),
                                                            Transform::moving(exit.portal.out * 0.75))},
                                               bare(space)));
    for (const Neighbour& neighbour : neighbours) {
        if (neighbour.relation == Neighbour::Relation::Above)
            hidden = united(hidden, neighbour.floor->ground);
        if (neighbour.relation == Neighbour::Relation::Joined && style.shadow)
            lit = united(lit, neighbour.floor->ground);
    }
    // Where joined floors overlap, the older one has the grid and the stones, or they would be drawn twice.
    Region shared;
    for (const Neighbour& neighbour : neighbours)
        if (neighbour.relation == Neighbour::Relation::Joined && neighbour.older)
            shared = united(shared, subtracted(neighbour.floor->ground, neighbour.floor->unwalled));
    ink.visible = hidden.empty() ? floor.ground : subtracted(floor.ground, hidden);

    const Region own = shared.empty() ? ink.visible : subtracted(ink.visible, shared);

    // On solid rock, the open air before an entrance would show as one more room.
    const Region open = style.rock != style.floor ? united(hidden, besideEntrances(map, space, bare(space)))
                                                  : offset(floor.unwalled, -0.2, Corners::Sharp);
    drawing.add(Layer::Floor, Fill{subtracted(floor.ground, open), style.floor});
    if (const auto recipe = style.recipes.find(materialOf(space)); recipe != style.recipes.end())
        for (const Paint& coat : recipe->second)
            drawing.add(Layer::Material, Fill{own, coat});
    if (style.shadow)
        drawing.add(
            Layer::Shadow,
            Fill{subtracted(ink.visible, transformed(lit, Transform::moving(shadowFall))), style.shade});
    if (style.grid)
        drawing.add(Layer::Grid, Stroke{gridOn(own), style.gridLine * std::sqrt(style.weight),
                                        style.gridColour, Nib::Flat});
    if (style.stones && space.look == Look::Rough && style.weight < 2.5)
        drawStones(drawing, bare(space), walls.seen, own, space.grain, style);
    drawWalls(drawing, walls.seen, space, style);
    for (const Polyline& wall : walls.underneath)
        if (length(wall) > 0.5)
            drawing.add(Layer::Walls, Stroke{dashed(wall, 0.22, 0.22), style.detailLine() * 1.3, style.ink});
    for (const Exit& exit : map.of<Exit>(space.id)) {
        if (exit.kind == ExitKind::Entrance && isKnown(space, exit.portal.at))
            drawEntrance(drawing, exit.portal, space, style);
        if (exit.kind == ExitKind::Open && isKnown(space, exit.portal.at + exit.portal.out))
            drawLooseEnd(drawing, exit.portal, style);
    }
    for (const auto& [door, frame] : doorsOf(map, space, floor, bare))
        drawing.add(doorArt(door, frame[0], frame[1], style));
    if (style.hatching)
        ink.clusters = clustersAlong(walls.seen, offset(floor.unwalled, 0.1),
                                     style.hatchDepth / std::sqrt(std::sqrt(style.weight)), style.weight);
    return ink;
}

DoorFrames doorsOf(const Map& map, const Space& space, const Floor& floor, const BareFloors& bare) {
    DoorFrames doors;
    for (const Exit& exit : map.of<Exit>(space.id))
        if (exit.door)
            doors.emplace_back(*exit.door, doorFrame(map, exit.side, {}, exit.portal, floor.ground));
    for (const Link& link : map.of<Link>(space.id)) {
        const Space& other = map.space(link.a.space);
        const bool hidden = other.secret != space.secret && !link.overlap;
        if (link.b.space != space.id || !(link.door || hidden))
            continue;
        Door door = link.door.value_or(Door());
        door.secret = door.secret || hidden;
        doors.emplace_back(door,
                           doorFrame(map, link.a, link.b, link.portal, united(floor.ground, bare(other))));
    }
    std::erase_if(doors, [&](const auto& door) {
        return !isKnown(space, between(door.second[0], door.second[1], 0.5));
    });
    return doors;
}

} // namespace pipdelve
