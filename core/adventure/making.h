#pragma once

#include "core/adventure/premise.h"

/// What a GM asks of an adventure as a whole.
namespace pipdelve {

/// Makes the level an adventure, whatever it is now. A procedure's own words make way. What the GM wrote or
/// imported stays, and is added to, and locked or seen areas are left alone.
void makeAdventure(Author& author, const Brief& brief, const Outset& outset);

/// Gives an adventure another brief. A new party or other numbers only reweigh it. Another site, state or
/// kind of resident fills again every area that is free.
void changeBrief(Author& author, const Brief& brief);

/// Ties up an adventure that has been, and else only writes it again.
void settle(Author& author);

/// Takes the adventure off a level that has none of its areas left.
void forgetEmptyAdventure(Map& map, Id level);

} // namespace pipdelve
