#pragma once

#include "core/adventure/author.h"

namespace pipdelve {

/// Finds each faction's leader an area, where one has none that will do. The boss is in the deeper half, and
/// can be reached with no secret found.
void seatLeaders(Author& author);
/// Moves a faction's leader to this area.
void seatLeader(Author& author, int faction, Id area);

} // namespace pipdelve
