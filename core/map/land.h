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
/// "503.498": column and row, counted from 500 at the first hex so that the map can grow every way.
QString numberOf(Axial hex);
/// "bog", "swamp" or "rainforest" for lush land, and else the vegetation's own name.
QString vegetationName(const Terrain& terrain);

bool isRiver(const Feature& feature);
/// Whether a river runs through the hex or along one of its sides.
bool hasRiver(const Map& map, Id level, Axial at);
std::vector<const Feature*> symbolsIn(const Map& map, const Hex& hex);

/// "90 miles" or "145 km"
QString milesText(const Map& map, Id level, double hexes);

QStringList elevationTitles();
QStringList vegetationTitles();
QStringList waterTitles();
QStringList specialTitles();
/// "Hilly, forest; rugged"
QString titleOf(const Terrain& terrain);
/// The terrain, with the river and the places.
QString summaryOf(const Map& map, const Hex& hex);

} // namespace pipdelve
