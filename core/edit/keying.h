#pragma once

#include "core/map/map.h"

namespace pipdelve {

/// The level's next unused number.
int takeNumber(Map& map, Id level);

/// Changes the key of an area or a hex as the GM's own writing. An unnumbered passage becomes an area by it.
void writeKey(Map& map, Id space, const std::function<void(Key&)>& edit);

/// Puts `fresh` words and creatures in the place of those that an adventure has `told`, and notes them there.
/// What the GM has added stays, and a field in which the GM has changed those words is left alone.
void exchangeKey(Key& key, Key& told, const Key& fresh);

/// If another area has that number, the two change places.
void setNumber(Map& map, Id area, int number);

/// Numbers the level as it would be explored from its way in, one branch after another.
void renumber(Map& map, Id level);

} // namespace pipdelve
