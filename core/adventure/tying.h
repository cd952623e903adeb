#pragma once

#include "core/adventure/author.h"

namespace pipdelve {

/// Fills the level's areas that hold nothing yet, as far as their procedures have had their say. While the
/// party is on the map, locks get their openers at once.
void fillNewAreas(Author& author);

/// Adds the leaders, the prize, the threads and the wanderers, and mends whatever editing has made untrue. It
/// changes nothing that is locked, that the GM wrote, or that the party has seen, and nothing that is well.
void tieUp(Author& author);

/// Weighs every encounter again, for the brief as it now is.
void reweigh(Author& author);

} // namespace pipdelve
