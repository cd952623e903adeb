#include "core/rolling/arranging.h"

#include "core/edit/moving.h"
#include "core/procedures/geomorph/editing.h"
#include "core/procedures/geomorph/lattice.h"
#include "core/procedures/geomorph/pieces.h"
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
    geomorph::followTransform(map, things, transform);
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
    const std::vector<const Piece*> deck = geomorph::deckOf(map.kit());
    const auto piece = std::ranges::find(deck, geomorph::laidOut(area).name, &Piece::name);
    if (piece == deck.end() || area.origin.run == Id::None || area.drawn)
        return false;
    Map draft = map;
    bool turned = false;
    const int next = area.origin.detail["orientation"].toInt() % geomorph::orientations + (mirror ? 4 : 1);
    actOnRun(draft, area.origin.run, [&](Step& step, const Generator&) {
        turned = geomorph::swapPiece(step, area.id, **piece, next);
    });
    if (turned)
        map = draft;
    return turned;
}

} // namespace pipdelve
