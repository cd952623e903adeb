#pragma once

#include "core/adventure/author.h"

namespace pipdelve {

/// How much an entry has already. It counts against adding to an area's entry: about 1 for a room with its
/// notes, and 5 for one with creatures and a thread besides.
enum class Load { Counts, Ignored, Sought };

/// Of the areas that are not sealed, the one to take one more thing: that with the most merit, less its load.
/// None if `merit` turns them all down.
Id placeFor(Author& author, const std::function<std::optional<double>(Id)>& merit, Load load = Load::Counts);

/// Gives it an id.
Thread& addThread(Author& author, Thread thread);
void removeThread(Author& author, Id thread);

} // namespace pipdelve
