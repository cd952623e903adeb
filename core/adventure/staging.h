#pragma once

#include "core/adventure/author.h"

/// Keeping an area's picture and its words in agreement.
namespace pipdelve {

/// What a scene must draw, as `drawnIn()` has it.
QStringList promisedBy(const QString& scene);

/// Sets a scene out beside what is there, if all that it must have finds room.
bool trySetOut(Author& author, Id area, const QString& scene);
/// The same for a room's own scene. A cave that is still flat gets some relief.
bool trySetOutRoom(Author& author, Id area, const Lore& room);
/// Takes away one of each thing that a scene must have, but for what the area's own words name.
void strike(Author& author, Id area, const QString& scene);

/// Lays shallow water over much of the floor.
void flood(Author& author, Id area);
/// Takes out the adventure's furniture and water. What the GM placed, and what is part of the place, stays.
void clearFloor(Author& author, Id area, const QStringList& keeps);

/// What the area's words and threads name, and its floor lacks.
QStringList missingFrom(const Map& map, const Space& area);
/// Sets that out again. False if some of it has no room.
bool restore(Author& author, Id area);
/// Draws what is still missing at half its size, where there is most floor left.
void squeezeIn(Author& author, Id area);

} // namespace pipdelve
