#pragma once

#include "core/edit/clearance.h"

/// Pieces as they lie on the map's lattice of blocks.
namespace pipdelve::geomorph {

/// Its name, blocks and sides, in the map's blocks.
Piece laidOut(const Space& space);
/// The deck's piece as this area has it, with its features and any arms that were cut back. None if the GM
/// has reshaped it.
std::optional<Piece> wholePieceOf(const Kit& kit, const Space& space);
/// Records the blocks and sides of a piece, as laid, in its area.
void recordLayout(Space& space, const Piece& piece, std::optional<int> orientation = {});

bool mayOpen(const Piece& piece, const BlockSide& side);
/// Whether a portal is the middle square of a block's side.
bool onLattice(const Portal& portal);

class Lattice {
public:
    /// `lifted` is treated as if it were not on the map.
    Lattice(const Map& map, Id level, const Run* run, Id lifted = Id::None)
        : m_map(map), m_level(level), m_rock(map, level, run), m_lifted(lifted) {}

    const Space* pieceAt(Block block) const;
    bool isFree(Block block) const;
    /// Another area's open exit that faces this side.
    std::optional<Exit> exitFacing(const BlockSide& side) const;
    /// It overlaps nothing, and can answer every opening that it faces.
    bool fits(const Piece& laid) const;

private:
    const Map& m_map;
    Id m_level;
    Rock m_rock;
    Id m_lifted;
};

/// The piece in this orientation, laid in each way that puts one of its sides at `wayIn`.
std::vector<Piece> layingsAt(const Piece& piece, int orientation, const BlockSide& wayIn);

} // namespace pipdelve::geomorph
