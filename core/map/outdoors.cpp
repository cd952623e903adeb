#include "core/map/outdoors.h"

#include "core/geometry/clipping.h"

namespace pipdelve {
namespace {

Id yardPast(const Map& map, Id space, const Portal& portal) {
    const Space& own = map.space(space);
    const Point before = portal.at + portal.out * 0.25;
    for (const Space* other : map.near<Space>(own.level, Box::around(before, 0)))
        if (other->yard && isBuilt(own) && contains(other->room()->outline, before))
            return other->id;
    return Id::None;
}

} // namespace

Standing standingOf(const Map& map, Id level) {
    const Level* found = map.find<Level>(level);
    const Dungeon* dungeon = found ? std::get_if<Dungeon>(&found->kind) : nullptr;
    return dungeon ? dungeon->standing : Standing::Rock;
}

Box outdoorsOf(const Map& map, Id level) {
    constexpr double roundWalls = 3; // squares
    Box box;
    if (standingOf(map, level) == Standing::Rock)
        return box;
    if (const std::optional<Region>& seen = map.get<Level>(level).dungeon().seen)
        return bounds(*seen).grown(0.5);
    for (const Space* space : map.on<Space>(level))
        box.add(bounds(space->shape).grown(space->yard ? 1 : roundWalls));
    // Terrain has no margin, so that a road or a river can run off the map.
    for (const Feature* feature : map.on<Feature>(level)) {
        const auto* line = std::get_if<Barrier>(&feature->form);
        if (feature->tracing)
            continue;
        if (!isTerrain(feature->form))
            box.add(bounds(groundOf(feature->form)).grown(0.8));
        else if (feature->outdoors)
            box.add(line ? bounds(line->line) : bounds(feature->form));
    }
    return box.empty() ? box
                       : Box{snapped(box.low + Point{0.2, 0.2}, 1), snapped(box.high - Point{0.2, 0.2}, 1)};
}

Id yardBefore(const Map& map, const Exit& exit) {
    return exit.kind == ExitKind::Entrance ? yardPast(map, exit.side.space, exit.portal) : Id::None;
}

bool opensOnAir(const Map& map, Id space, const Portal& portal) {
    return standingOf(map, map.space(space).level) != Standing::Rock ||
           yardPast(map, space, portal) != Id::None;
}

bool leadsOutside(const Map& map, const Exit& exit) {
    return exit.kind == ExitKind::Entrance && yardBefore(map, exit) == Id::None &&
           standingOf(map, map.space(exit.side.space).level) != Standing::Aloft;
}

bool leadsOutside(const Map& map, const Feature& stairs) {
    const Feature* other = map.find<Feature>(stairs.leadsTo);
    return stairs.entrance ||
           (other && (std::holds_alternative<Wilderness>(map.get<Level>(other->level).kind) ||
                      (other->space == Id::None && standingOf(map, other->level) == Standing::Ground)));
}

std::vector<const Exit*> doorsOnto(const Map& map, const Space& yard) {
    std::vector<const Exit*> doors = yard.yard ? map.mouthsOn(yard.level) : std::vector<const Exit*>();
    std::erase_if(doors, [&](const Exit* door) { return yardBefore(map, *door) != yard.id; });
    return doors;
}

bool liesOpen(const Map& map, const Space& space) {
    if (!space.yard || standingOf(map, space.level) != Standing::Ground)
        return false;
    const Region rim = subtracted(offset(outlineOf(space), 0.1, Corners::Sharp), outlineOf(space));
    return area(subtracted(rim, roofsNear(map, space.level, bounds(rim)))) > 0.05;
}

Region roofsNear(const Map& map, Id level, const Box& box) {
    Region roofs;
    for (const Space* space : map.near<Space>(level, box))
        if (!space->yard)
            std::ranges::copy(outlineOf(*space), std::back_inserter(roofs));
    return united(roofs);
}

bool isInBuilding(const Map& map, const Space& space) {
    return isBuilt(space) &&
           (standingOf(map, space.level) != Standing::Rock ||
            std::ranges::any_of(map.near<Space>(space.level, bounds(space.shape)), [&](const Space* other) {
                return other->yard &&
                       area(intersected(outlineOf(*other), outlineOf(space))) > area(outlineOf(space)) / 2;
            }));
}

} // namespace pipdelve
