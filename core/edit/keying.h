#pragma once

#include "core/map/map.h"

namespace pipdelve {

/// The level's next unused number.
int takeNumber(Map& map, Id level);

/// Changes the key of an area or a hex as the GM's own writing. An unnumbered passage becomes an area by it.
void writeKey(Map& map, Id space, const std::function<void(Key&)>& edit);

/// If another area has that number, the two change places.
void setNumber(Map& map, Id area, int number);

/// Numbers the level as it would be explored from its way in, one branch after another.
void renumber(Map& map, Id level);

} // namespace pipdelve
