#pragma once

#include "core/adventure/author.h"
#include "core/map/graph.h"

namespace pipdelve {

/// Locked, barred or a portcullis.
bool needsOpener(const Door& door);

/// Whether two threads are of one key, which fits several doors.
bool isSameKey(const Thread& one, const Thread& other);

/// A door that the party has come to and cannot open with what it has found.
struct Lock {
    Id way = Id::None;
    Id near = Id::None;   ///< the area before it, if it has one
    Id beyond = Id::None; ///< the area behind it; none at an exit that is still open
};

/// Walks a level from its first entrance, picking up openers, and finding secret ways only when nothing else
/// is left. At each door that stops it, it calls `stuck` with the areas reached so far, in order, and goes
/// through.
void walkTheLocks(const Map& map, Id level, const std::vector<Thread>& threads,
                  const std::function<void(const Lock&, const std::vector<Id>& reached)>& stuck);

/// Gives every lock an opener that can be reached without passing it, and takes away openers of nothing.
/// Where all that can be reached is sealed and exits are still open, the opener waits for a later area.
void mendLocks(Author& author);
/// Gives a tell to each secret way and its workings to each trapped door.
void describeDoors(Author& author);

/// Chooses the room that is locked up with the prize, if the brief and the map have one, and locks it.
void chooseVault(Author& author);

} // namespace pipdelve
