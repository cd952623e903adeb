#pragma once

#include "core/map/map.h"

/// Threads and openers that the GM makes or changes. A level needs no adventure for them. Each throws
/// RequestError if it cannot be done.
namespace pipdelve {

using ThreadEnd = Id Thread::*;

/// Between two areas of one level. Returns its id.
Id tieThread(Map& map, ThreadKind kind, Id from, Id to);
void cutThread(Map& map, Id level, Id thread);
/// Its words, and whatever they name on the floor, go with it. A key's far end stays with its door.
void moveThread(Map& map, Id level, Id thread, ThreadEnd end, Id area);
/// It is the GM's own from then on.
void changeThread(Map& map, Id level, Id thread, const std::function<void(Thread&)>& edit);
/// Takes the words of one end as the GM has typed them.
void rewordThread(Map& map, Id level, Id thread, ThreadEnd end, const QString& shown);

/// Puts what opens this door in an area, or with none takes it away. A door that was not held fast is locked.
void setOpener(Map& map, Id way, Id area);

} // namespace pipdelve
