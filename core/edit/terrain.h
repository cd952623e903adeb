#pragma once

#include "core/map/map.h"

/// Editing a wilderness by hand.
namespace pipdelve {

/// Changes a hex as the GM's own work. Unknown land becomes known by it, flat and open to begin with. Water
/// clears the trees.
Id paintHex(Map& map, Id level, Axial at, const std::function<void(Terrain&)>& paint);

/// What the brush lays down: a kind of land, with a name.
struct LandPaint {
    QString title;
    Terrain terrain;
};
std::vector<LandPaint> landPaints();
/// Desert, snow and farmland keep the height of the ground.
void paintHex(Map& map, Id level, Axial at, const Terrain& paint);
/// The hexes of one kind that are joined to this one, or the unknown ones. Throws RequestError for unknown
/// land that is not enclosed.
std::vector<Axial> hexesLike(const Map& map, Id level, Axial at);

/// Turns the level, with its rivers, roads and places, between flat and pointed tops.
void setPointed(Map& map, Id level, bool pointed);

} // namespace pipdelve
