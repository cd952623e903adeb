#pragma once

#include "core/map/map.h"

namespace pipdelve {

/// Time, lights and cards. Whatever happens is written in the game's journal.

inline constexpr int minutesToATurn = 10;
inline constexpr int turnsToAnHour = 60 / minutesToATurn;
inline constexpr int turnsToADay = 24 * turnsToAnHour;

QString titleOf(LightKind kind);
/// New, and lit.
Light freshLight(LightKind kind);
/// Throws RequestError past the limit.
void addLight(Map& map, const Light& light);

/// Burns lights down, with a warning one turn before each fails, and uses up a day's food and water each day.
void passTurn(Map& map);
/// The time and the supplies that it takes from a hex to one beside it. Each new day brings an encounter on a
/// 1 in 6, and a find on a 2.
void travel(Map& map, Id from, Id to);
/// "Turn 8 (1 h 20 min)", or in the wilderness "Day 3 (12 h)".
QString clockText(const Map& map);

/// An encounter with its modifier, and any treasure. A light among that goes unlit into the party's packs.
/// In the wilderness they are the region's encounters and finds.
void drawEncounter(Map& map);
void drawTreasure(Map& map);
/// In the journal, and for the recap.
void noteDown(Map& map, const QString& text);
/// Notes that the party is in an area or a hex, and draws cards if the table's rules call for them.
void enter(Map& map, Id place);

} // namespace pipdelve
