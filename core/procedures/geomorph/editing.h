#pragma once

#include "core/edit/picking.h"
#include "core/rolling/step.h"

/// Changing pieces that have been laid.
namespace pipdelve::geomorph {

/// Puts `piece` in place of an area's own, turned so that it answers every link. With `first` as the
/// orientation to try first, it takes the first laying that differs from the present one.
/// False, and no change, if there is none.
bool swapPiece(Step& step, Id area, const Piece& piece, int first = 0);

/// To be called once the things have been put through the transform. A piece that still lies on the blocks
/// has its openings matched up again; any other becomes an ordinary room.
void followTransform(Map& map, const Things& things, const Transform& transform);

} // namespace pipdelve::geomorph
