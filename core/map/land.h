#pragma once

#include "core/map/map.h"

/// What follows from the hexes of a wilderness level.
namespace pipdelve {

inline bool isWilderness(const Map& map, Id level) {
    return std::holds_alternative<Wilderness>(map.get<Level>(level).kind);
}
inline HexGrid gridOf(const Map& map, Id level) {
    const auto* land = std::get_if<Wilderness>(&map.get<Level>(level).kind);
    return {land && land->pointed};
}

/// Null where the land is unknown.
const Hex* hexAt(const Map& map, Id level, Axial at);

/// Those that touch the window, from north to south.
std::vector<const Hex*> hexesNear(const Map& map, Id level, const Box& window);
/// Those, and if asked, the blank ones within two steps of known land.
std::vector<Axial> hexesShown(const Map& map, Id level, const Box& window, bool blanks);
/// "503.498": column and row, counted from 500 at the first hex so that the map can grow every way.
QString numberOf(Axial hex);
/// The reverse. Null for a number that no known hex has.
const Hex* hexNumbered(const Map& map, Id level, const QString& number);
/// "bog", "swamp" or "rainforest" for lush land, and else the vegetation's own name.
QString vegetationName(const Terrain& terrain);

LandKind kindOf(const Terrain& terrain);

/// Null for anything but a river, a road, a trail or a border.
const Barrier* routeOf(const Feature& feature);
bool isRiver(const Feature& feature);
/// The roads, trails and rivers that run through the hex, and rivers along its sides.
std::vector<const Feature*> routesIn(const Map& map, Id level, Axial at);
bool hasRiver(const Map& map, Id level, Axial at);
std::vector<const Feature*> symbolsIn(const Map& map, const Hex& hex);

/// "90 miles" or "145 km"
QString milesText(const Map& map, Id level, double hexes);

QStringList elevationTitles();
QStringList vegetationTitles();
QStringList waterTitles();
QStringList coverTitles();
QStringList specialTitles();
QString titleOf(LandKind kind);
/// "Hilly, forest; rugged"
QString titleOf(const Terrain& terrain);
/// The terrain, with the region, the river, the road and the places.
QString summaryOf(const Map& map, const Hex& hex);

} // namespace pipdelve
