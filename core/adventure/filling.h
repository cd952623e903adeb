#pragma once

#include "core/adventure/author.h"

/// What one area of an adventure holds.
namespace pipdelve {

/// Fills an area, in place of what was rolled there: who is here, a room that suits them, and what can be
/// found. It keeps its part in the story, and all that the GM wrote or placed.
void fill(Author& author, Id area, const Calling& calling);
/// As its procedure says.
inline void fill(Author& author, Id area) {
    fill(author, area, author.callingOf(area));
}

/// Gives it creatures and something for them to do, in place of any that it has. False if none would do.
bool addMeeting(Author& author, Id area, std::optional<int> faction, Threat threat, const QString& need = {});
/// Gives it a faction's leader, with guards, in place of any creatures that it has. False if what the leader
/// has brought along finds no room.
bool addLeader(Author& author, Id area, int faction);
void removeMeeting(Author& author, Id area);
/// Something that foreshadows the residents.
void addOmen(Author& author, Id area);
/// Whether creatures could be there without making its words false, or adding to the GM's own.
bool hasRoomForMeeting(const Author& author, Id area);

/// In the area's own words, or the GM's.
bool hasCreatures(const Space& area);

} // namespace pipdelve
