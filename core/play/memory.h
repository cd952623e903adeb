#pragma once

#include "core/play/sight.h"

namespace pipdelve {

/// What the party remembers.

void remember(Map& map, const Sight& sight);
/// Makes all of a space or a hex known, or none of it.
void setRevealed(Map& map, Id place, bool revealed);
bool isRevealed(const Map& map, Id place);
/// Forgets all that happened in play, for another group. The table's rules stay, and so do fixed lights.
void resetExploration(Map& map);

} // namespace pipdelve
