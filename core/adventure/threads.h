#pragma once

#include "core/adventure/author.h"

namespace pipdelve {

/// Whether what a rolled thread says of its ends is still so. One that the GM made needs only its ends.
bool holdsTrue(const Map& map, const Adventure& story, const Thread& thread);

/// Takes away rolled threads that are no longer true, and gives the GM's own an area in place of a lost one.
/// Keys are left to `mendLocks()`.
void pruneThreads(Author& author);
/// Adds what the procedure calls for, and then others until there is one for every four areas.
void spinThreads(Author& author);

} // namespace pipdelve
