#include "core/rolling/arranging.h"

#include "core/edit/moving.h"
#include "core/rolling/rolling.h"

namespace pipdelve {
namespace {

Transform keptOnGrid(const Map& map, const Things& things, Transform transform) {
    const bool anySpace = std::ranges::any_of(things, [&](Id id) { return map.find<Space>(id) != nullptr; });
    if (anySpace && transform.east == squared(transform.east))
        transform.origin = snapped(transform.origin, movesByBlocks(map, things) ? blockSquares : 1);
    return transform;
}

} // namespace

bool movesByBlocks(const Map& map, const Things& things) {
    return std::ranges::any_of(things, [&](Id id) { return map.find<Space>(id) && isPiece(map.space(id)); });
}

void arrange(Map& map, const Things& things, const Transform& transform) {
    if (transform == Transform())
        return;
    transformThings(map, things, transform);
    for (const Generator* generator : generators())
        generator->follow(map, things, transform);
}

Transform turnOf(const Map& map, const Things& things, double degrees) {
    return keptOnGrid(map, things, Transform::turning(boundsOf(map, things).centre(), degrees));
}

Transform mirrorOf(const Map& map, const Things& things, bool leftToRight) {
    return keptOnGrid(
        map, things,
        Transform::stretching(boundsOf(map, things).centre(), leftToRight ? -1 : 1, leftToRight ? 1 : -1));
}

bool turnPieceInPlace(Map& map, const Things& things, bool mirror) {
    if (things.size() != 1 || !movesByBlocks(map, things))
        return false;
    const Space area = map.space(*things.begin());
    if (area.origin.run == Id::None || area.drawn)
        return false;
    Map draft = map;
    bool turned = false;
    actOnRun(draft, area.origin.run, [&](Step& step, const Generator& generator) {
        turned = generator.turnInPlace(step, area.id, mirror);
    });
    if (turned)
        map = draft;
    return turned;
}

} // namespace pipdelve
