#pragma once

#include "core/map/map.h"

namespace pipdelve {

/// Writes an area's key from its contents. See `exchangeKey()` for what becomes of the GM's words.
void retell(Map& map, const Adventure& story, Id area);
/// Takes the adventure's words and creatures out of a key, in the same way.
void untell(Space& area);

/// The faction whose leader is here.
std::optional<int> leaderIn(const Adventure& story, Id area);

/// What `info --json` says that an area holds.
std::set<Holding> holdingsOf(const Map& map, const Space& area);

} // namespace pipdelve
