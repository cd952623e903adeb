#pragma once

#include "core/edit/picking.h"

namespace pipdelve::geomorph {

/// The built-in pieces and then the map's own, which stand in for any of the same name.
std::vector<const Piece*> deckOf(const Kit& kit);
/// Throws RequestError.
const Piece& pieceNamed(const Kit& kit, const QString& name);
const std::vector<Piece>& builtInPieces();

inline constexpr int orientations = 8;
/// Orientations 0 to 3 are quarter turns; 4 to 7 are the same, mirrored first.
Transform orientation(int index);
Piece transformed(Piece piece, const Transform& transform);

/// The sides that may open, clockwise round the piece, starting after `wayIn`.
std::vector<BlockSide> sidesClockwise(const Piece& piece, const BlockSide& wayIn);

/// Makes a piece of the floors and features of a selection. Throws RequestError if they make none.
Piece pieceFrom(const Map& map, const Things& things, const QString& name, bool special);

} // namespace pipdelve::geomorph
