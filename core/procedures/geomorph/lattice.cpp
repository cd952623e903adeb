#include "core/procedures/geomorph/lattice.h"

#include "core/geometry/clipping.h"
#include "core/procedures/geomorph/pieces.h"
#include "core/procedures/geomorph/records.h"

namespace pipdelve::geomorph {

Piece laidOut(const Space& space) {
    const auto own = space.origin.record.peek<PieceRecord>().value_or(PieceRecord());
    return {.name = own.piece,
            .hallway = space.kind == "hallway",
            .special = own.special,
            .blocks = space.origin.blocks.all,
            .sides = space.origin.blocks.sides};
}

std::optional<Piece> wholePieceOf(const Kit& kit, const Space& space) {
    const Piece laid = laidOut(space);
    const std::vector<const Piece*> deck = deckOf(kit);
    const auto own = std::ranges::find(deck, laid.name, &Piece::name);
    if (own == deck.end() || !space.room() || laid.blocks.empty())
        return std::nullopt;
    const Region& floor = space.room()->outline;
    const int first = space.origin.record.as<PieceRecord>().orientation % orientations + orientations;
    for (int i = 0; i < orientations; ++i) {
        const Piece turned = transformed(**own, orientation((first + i) % orientations));
        // One that was dragged off the blocks is found by its floor.
        const Point shift = isPiece(space) ? laid.blocks.front().centre() - turned.blocks.front().centre()
                                           : bounds(floor).low - bounds(turned.floor).low;
        Piece moved = transformed(turned, Transform::moving(shift));
        const bool sameSides = !isPiece(space) || std::ranges::is_permutation(moved.sides, laid.sides);
        if (moved.blocks == laid.blocks && sameSides && area(subtracted(floor, moved.floor)) < 0.05 &&
            (!space.drawn || area(subtracted(moved.floor, floor)) < 0.05))
            return moved;
    }
    return std::nullopt;
}

void recordLayout(Space& space, const Piece& piece, std::optional<int> orientation) {
    space.kind = piece.hallway ? "hallway" : "room";
    space.origin.blocks.all = piece.blocks;
    space.origin.blocks.sides = piece.sides;
    space.origin.record.update<PieceRecord>([&](PieceRecord& own) {
        own.piece = piece.name;
        own.special = piece.special;
        own.orientation = orientation.value_or(own.orientation);
    });
}

bool mayOpen(const Piece& piece, const BlockSide& side) {
    return std::ranges::find(piece.sides, side) != piece.sides.end();
}

bool onLattice(const Portal& portal) {
    return BlockSide::of(portal).portal() == portal;
}

const Space* Lattice::pieceAt(Block block) const {
    for (const Space* space : m_map.near<Space>(m_level, block.box()))
        if (space->id != m_lifted && isPiece(*space) &&
            std::ranges::count(space->origin.blocks.all, block) > 0)
            return space;
    return nullptr;
}

bool Lattice::isFree(Block block) const {
    // Every piece keeps half a square of rock inside its blocks, so pieces never fail this gap.
    const Footprint print(block.box().grown(-0.02));
    if (pieceAt(block))
        return false;
    for (const Space* space : m_map.near<Space>(m_level, block.box().grown(longestStub + 3)))
        for (const Exit& exit : m_map.of<Exit>(space->id))
            if (space->id != m_lifted && exit.kind == ExitKind::Open && !onLattice(exit.portal) &&
                block.box().grown(0.5).contains(exit.portal.at + exit.portal.out * 1.5))
                return false;
    // A passage that ends at the block's side is how a piece is reached, and no obstacle.
    std::vector<Id> ignored{m_lifted};
    for (const Space* space : m_map.near<Space>(m_level, block.box().grown(1)))
        if (space->passage() &&
            !comeWithin(Footprint(Room{outlineOf(*space)}), Footprint(block.box().grown(-0.05)), 0.01) &&
            std::ranges::any_of(std::array{End::First, End::Last},
                                [&](End end) { return block.box().contains(space->passage()->point(end)); }))
            ignored.push_back(space->id);
    return m_rock.isFree(print, 0.42, ignored);
}

std::optional<Exit> Lattice::exitFacing(const BlockSide& side) const {
    const Portal portal = side.across().portal();
    for (const Space* space : m_map.near<Space>(m_level, Box::around(portal.at, longestStub)))
        for (const Exit& exit : m_map.of<Exit>(space->id))
            if (space->id != m_lifted && exit.kind == ExitKind::Open && exit.portal == portal)
                return exit;
    return std::nullopt;
}

bool Lattice::fits(const Piece& laid) const {
    if (!std::ranges::all_of(laid.blocks, [&](Block block) { return isFree(block); }))
        return false;
    for (const Block block : laid.blocks)
        for (const Compass facing : everyValue<Compass>())
            if (!mayOpen(laid, {block, facing}) && exitFacing({block, facing}))
                return false;
    return true;
}

std::vector<Piece> layingsAt(const Piece& piece, int orientation, const BlockSide& wayIn) {
    const Piece turned = transformed(piece, geomorph::orientation(orientation));
    std::vector<Piece> layings;
    for (const BlockSide& side : turned.sides)
        if (side.facing == wayIn.facing)
            layings.push_back(
                transformed(turned, Transform::moving(wayIn.block.centre() - side.block.centre())));
    return layings;
}

} // namespace pipdelve::geomorph
