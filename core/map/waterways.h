#pragma once

#include "core/map/land.h"

/// Where the rivers, the roads and the sea of a wilderness go.
namespace pipdelve {

/// Routes that come nearer than this meet.
inline constexpr double samePoint = 0.4;

/// By the land where that is known, and else by the level's coast.
bool isSea(const Map& map, Id level, Axial at);
/// Whether the point is in a hex of sea, or on its rim.
bool touchesSea(const Map& map, Id level, Point point);
/// The way to the open sea. None on a level with no coast.
std::optional<Point> seawardFrom(const Map& map, Id level, Point point);

std::vector<const Feature*> riversAt(const Map& map, Id level, Point point);

struct Outfall {
    enum class Kind { River, Sea, Lake, Sink, Unknown };
    Kind kind = Kind::Unknown;
    const Feature* river = nullptr;
};
constexpr auto spellings(Outfall::Kind) {
    return std::array{"river", "sea", "lake", "sink", "unknown"};
}
Outfall outfallOf(const Map& map, const Feature& river);
/// The last river that its water comes to, which stands for all that drain that way.
Id trunkOf(const Map& map, const Feature& river);

/// In order, each beside the one before.
std::vector<Axial> hexesAlong(const HexGrid& grid, const Polyline& line);
/// `Road` or `Trail`, the better if both run from the one hex to the other.
std::optional<BarrierKind> wayBetween(const Map& map, Id level, Axial from, Axial to);

/// How far a party goes in a day, across this land or by a way through it.
double milesADay(const Terrain& terrain, std::optional<BarrierKind> way = std::nullopt);

} // namespace pipdelve
