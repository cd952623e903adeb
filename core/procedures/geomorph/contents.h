#pragma once

#include "core/rolling/step.h"

/// What is in a piece.
namespace pipdelve::geomorph {

/// Brings the key's line of arenas up to date.
void rewriteArenaLine(Space& space);
/// Rolls an arena for each block that has none yet.
void rollArenas(Step& step, Id area);
/// Sets out the piece's own features, and then what suits each block's arena.
void furnishPiece(Step& step, Id area, const Piece& laid);
/// Draws the encounter, modifier and treasure cards, and writes the key.
void drawCards(Step& step, Id area, const Piece& laid);

} // namespace pipdelve::geomorph
