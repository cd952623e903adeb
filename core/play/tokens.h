#pragma once

#include "core/play/sight.h"

/// Creatures and characters on the table. Where a token is wanted, `Id::None` is the party's own marker.
namespace pipdelve {

/// A character who has not left the party is where that is.
std::optional<Position> whereIs(const Map& map, Id token);
/// The character who is being moved, if he or she is apart from the party.
Id leadOf(const Map& map);
/// With its number, if it has one.
QString titleOf(const Token& token);
/// By its hit points, or else by four and a half for each hit die.
int hitPointsOf(const Creature& creature);

/// Near a place, on the floor, and clear of furniture and of other tokens if there is room.
Position freePlaceNear(const Map& map, const Position& place, int squares);
/// Stands a character beside the party, as the one who is moved; or brings it back.
void splitOff(Map& map, Id character);
void rejoin(Map& map, Id character);
void removeToken(Map& map, Id token);
/// At 0 a creature is beaten, which is recorded.
void setHitPoints(Map& map, Id token, int points);

/// In place of any that it has. None takes it away.
void setLightOf(Map& map, Id token, std::optional<LightKind> kind);
std::optional<LightKind> lightOf(const Map& map, Id token);

/// Whether the players see it now.
bool isInSight(const Token& token, const Sight& sight);
/// Numbers the creatures that are seen for the first time, so that a number tells of none that are not.
void numberThoseSeen(Map& map, const Sight& sight);

} // namespace pipdelve
