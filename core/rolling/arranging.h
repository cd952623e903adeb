#pragma once

#include "core/edit/picking.h"

/// Moving things by hand, with regard for the generators that care where their areas lie.
namespace pipdelve {

/// Whether any of them is a piece, which moves by whole blocks.
bool movesByBlocks(const Map& map, const Things& things);

/// As transformThings(), and each procedure then follows.
void arrange(Map& map, const Things& things, const Transform& transform);

/// A quarter turn or a mirroring about the things' middle, placed so that they stay on the grid or the
/// blocks.
Transform turnOf(const Map& map, const Things& things, double degrees);
Transform mirrorOf(const Map& map, const Things& things, bool leftToRight);

/// Turns one piece to the next way in which it answers all its links, if there is one.
bool turnPieceInPlace(Map& map, const Things& things, bool mirror);

} // namespace pipdelve
