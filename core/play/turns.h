#pragma once

#include "core/map/map.h"

namespace pipdelve {

/// Time, lights and cards. Whatever happens is written in the game's journal.

inline constexpr int minutesToATurn = 10;
inline constexpr int turnsToADay = 24 * 60 / minutesToATurn;

QString titleOf(LightKind kind);
/// New, and lit.
Light freshLight(LightKind kind);
/// Throws RequestError past the limit.
void addLight(Map& map, const Light& light);

/// Burns lights down, with a warning one turn before each fails, and uses up a day's food and water each day.
void passTurn(Map& map);
/// "Turn 8 (1 h 20 min)"
QString clockText(int turn);

/// An encounter with its modifier, and any treasure. A light among that goes unlit into the party's packs.
void drawEncounter(Map& map);
void drawTreasure(Map& map);
/// Notes that the party is in an area or a hex, and draws cards if the table's rules call for them.
void enter(Map& map, Id place);

} // namespace pipdelve
