#include "core/procedures/geomorph/editing.h"

#include "core/base/text.h"
#include "core/edit/joining.h"
#include "core/edit/removal.h"
#include "core/geometry/clipping.h"
#include "core/map/graph.h"
#include "core/procedures/geomorph/arms.h"
#include "core/procedures/geomorph/contents.h"
#include "core/procedures/geomorph/lattice.h"
#include "core/procedures/geomorph/openings.h"
#include "core/procedures/geomorph/pieces.h"
#include "core/procedures/geomorph/records.h"
#include "core/procedures/geomorph/rules.h"
#include "core/scenes/furnishing.h"

namespace pipdelve::geomorph {
namespace {

template <class Way>
std::optional<Way> wayAt(const Map& map, Id area, const BlockSide& side) {
    for (const Way& way : map.of<Way>(area))
        if (way.portal.at == side.portal().at)
            return way;
    return std::nullopt;
}

/// The short passage that a drag drew out between two pieces.
std::optional<Link> bridgeBetween(const Map& map, Id a, Id b) {
    for (const Link& link : map.of<Link>(a))
        if (const Space& way = map.space(link.far(a).space); way.passage() && !way.key && !way.drawn &&
                                                             map.attachedTo(way.id).size() == 2 &&
                                                             areLinked(map, way.id, b))
            return link;
    return std::nullopt;
}

void matchOpenings(Map& map, Id area) {
    const Piece laid = laidOut(map.space(area));
    const Lattice lattice(map, map.space(area).level, nullptr, area);
    for (const Block block : laid.blocks)
        for (const Compass facing : everyValue<Compass>()) {
            const BlockSide side{block, facing};
            const Space* other = lattice.pieceAt(side.across().block);
            if (!other || std::ranges::count(laid.blocks, side.across().block) > 0)
                continue;
            const Id neighbour = other->id;
            const bool bothMay = mayOpen(laid, side) && mayOpen(laidOut(*other), side.across());
            std::vector<Exit> exits;
            for (const auto& exit : {wayAt<Exit>(map, area, side), lattice.exitFacing(side)})
                if (exit && exit->kind == ExitKind::Open)
                    exits.push_back(*exit);
            for (const Exit& exit : exits)
                closeExit(map, exit.id);
            const std::optional<Link> bridge = bridgeBetween(map, area, neighbour);
            if (!bothMay || wayAt<Link>(map, area, side) || (exits.empty() && !bridge))
                continue;
            std::optional<Door> door = exits.empty() ? std::nullopt : exits.front().door;
            if (bridge) {
                for (const Link& end : map.of<Link>(bridge->far(area).space))
                    door = end.door ? end.door : door;
                eraseSpace(map, bridge->far(area).space);
            }
            map.put(Link{.a = {area}, .b = {neighbour}, .portal = side.portal(), .door = door});
        }
}

/// Open exits that the new piece cannot answer move to sides that it has, and a hallway's ends all open.
void moveExits(Step& step, Id area, const Piece& laid) {
    std::vector<Exit> homeless;
    for (const Exit& exit : step.map.of<Exit>(area))
        if (exit.kind == ExitKind::Open && onLattice(exit.portal) &&
            !mayOpen(laid, BlockSide::of(exit.portal))) {
            homeless.push_back(exit);
            closeExit(step.map, exit.id);
        }
    const Lattice lattice(step.map, step.run.level, &step.run);
    int index = 0;
    for (const BlockSide& side : laid.sides) {
        if (wayAt<Link>(step.map, area, side) || wayAt<Exit>(step.map, area, side) ||
            !lattice.isFree(side.across().block))
            continue;
        if (!homeless.empty()) {
            homeless.back().portal = side.portal();
            step.map.put(homeless.back());
            homeless.pop_back();
        } else if (laid.hallway) {
            const Door door = rollDoor(step.dice);
            step.addExit({area}, side.portal(), index++, door);
        }
    }
}

bool coincide(const Region& a, const Region& b) {
    return area(subtracted(a, b)) + area(subtracted(b, a)) < 0.05;
}

Region wholeFloorOf(const Map& map, const Space& space) {
    const std::optional<Piece> whole = wholePieceOf(map.kit(), space);
    return whole ? whole->floor : space.room()->outline;
}

std::optional<Piece> layingInPlaceOf(const Step& step, const Space& old, const Piece& piece, int first,
                                     int& chosen) {
    std::vector<BlockSide> linked;
    for (const Link& link : step.map.of<Link>(old.id))
        if (const Portal portal = link.from(old.id); !link.overlap && onLattice({portal.at, portal.out, 1}))
            linked.push_back(BlockSide::of(portal));
    const std::vector<BlockSide> anchors = linked.empty() ? laidOut(old).sides : linked;
    const Lattice lattice(step.map, old.level, &step.run, old.id);
    const Region floor = wholeFloorOf(step.map, old);
    for (int i = 0; i < orientations && !anchors.empty(); ++i) {
        chosen = ((first + i) % orientations + orientations) % orientations;
        for (const Piece& laid : layingsAt(piece, chosen, anchors.front())) {
            const bool same = piece.name == laidOut(old).name && coincide(laid.floor, floor);
            if (!same &&
                std::ranges::all_of(linked, [&](const BlockSide& side) { return mayOpen(laid, side); }) &&
                lattice.fits(laid))
                return laid;
        }
    }
    return std::nullopt;
}

/// The turn or mirroring that takes one floor to the other, if they are the same shape.
std::optional<Transform> turnBetween(const Region& from, const Region& to) {
    for (int i = 0; i < orientations; ++i) {
        const Transform turn = orientation(i).then(Transform::moving(
            snapped(bounds(to).low - bounds(pipdelve::transformed(from, orientation(i))).low, blockSquares)));
        if (coincide(pipdelve::transformed(from, turn), to))
            return turn;
    }
    return std::nullopt;
}

/// Each arena stays with its block, though the blocks are listed in a new order.
void moveLayout(Space& space, const Transform& transform) {
    const Piece before = laidOut(space);
    const Piece after = transformed(before, transform);
    std::vector<Arena> old = space.origin.blocks.arenas;
    old.resize(before.blocks.size() + 1, Arena::Neutral);
    const auto moved = [&](Block was) { return Block::at(transform(was.centre())); };
    space.origin.blocks.arenas.clear();
    for (const Block block : after.blocks)
        space.origin.blocks.arenas.push_back(
            old[std::ranges::find(before.blocks, block, moved) - before.blocks.begin()]);
    recordLayout(space, after);
    rewriteArenaLine(space);
}

} // namespace

bool swapPiece(Step& step, Id area, const Piece& piece, int first) {
    Space space = step.map.space(area);
    int chosen = 0;
    const std::optional<Piece> laid =
        isPiece(space) && space.key ? layingInPlaceOf(step, space, piece, first, chosen) : std::nullopt;
    if (!laid)
        return false;
    const Piece old = laidOut(space);
    const std::optional<Transform> turn =
        old.name == piece.name ? turnBetween(wholeFloorOf(step.map, space), laid->floor) : std::nullopt;
    if (turn)
        moveLayout(space, *turn);

    space.shape = Room{laid->floor};

    space.key->numberAt.reset();
    const QString oldName = translatedName(old.name);
    const QString name = translatedName(piece.name);
    space.origin.record.update<PieceRecord>([&](PieceRecord& own) {
        if (space.key->name == own.name && !space.contents)
            space.key->name = own.name = name;
    });
    if (old.hallway != piece.hallway)
        space.origin.blocks.arenas.clear();
    recordLayout(space, *laid, chosen);
    step.map.put(space);
    forgetWaitingSides(step.run, area);
    step.roll.area = area;
    step.say(turn ? Text::tr("%1 is turned.").arg(name)
                  : Text::tr("%1 takes the place of %2.").arg(name, oldName));

    moveExits(step, area, *laid);
    matchOpenings(step.map, area);
    mend(step.map, area);
    if (turn) {
        for (const Feature& feature : step.map.of<Feature>(area))
            step.map.update<Feature>(
                feature.id, [&](Feature& each) { each.form = pipdelve::transformed(each.form, *turn); });
        unblockEnds(step.map, step.run, area);
        return true;
    }
    rollArenas(step, area);

    unfurnish(step.map, area, Fixtures::Go);
    for (const Feature& feature : step.map.of<Feature>(area))
        if (const Point at = centreOf(feature.form); !contains(laid->floor, at))
            step.map.update<Feature>(feature.id, [&](Feature& each) {
                each.form = pipdelve::transformed(each.form, Transform::moving(heartOf(laid->floor) - at));
            });
    furnishPiece(step, area, *laid);
    if (step.tellsAStory())
        step.vacated.push_back(area);
    if (old.name != piece.name && (old.special || piece.special) && !space.written)
        drawCards(step, area, *laid);
    return true;
}

void followTransform(Map& map, const Things& things, const Transform& transform) {
    const auto whole = [](Point way) { return way == squared(way); };
    const bool keepsLattice = whole(transform.east) && whole(transform.south) &&
                              distance(transform.origin, snapped(transform.origin, blockSquares)) < 1e-6;
    std::vector<Id> pieces;
    for (const Id id : things)
        if (const Space* space = map.find<Space>(id); space && isPiece(*space))
            pieces.push_back(id);
    for (const Id id : pieces)
        map.update<Space>(id, [&](Space& space) {
            if (keepsLattice)
                moveLayout(space, transform);
            else
                space.origin.blocks.sides.clear();
        });
    if (keepsLattice)
        for (const Id id : pieces)
            matchOpenings(map, id);
}

} // namespace pipdelve::geomorph
