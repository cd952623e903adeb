#pragma once

#include "core/realm/chronicler.h"

namespace pipdelve {

/// Joins a settlement by road to the older one that is easiest to reach, and to the next if that is close. A
/// stronghold gets a trail. No new way goes through land that the party has seen.
void layRoads(Chronicler& chronicler, Id place, const std::function<bool(const Feature&)>& isOlder = {});

} // namespace pipdelve
