#pragma once

#include "core/render/drawing.h"
#include "core/render/style.h"

/// The wilderness as an inked map. Every shore is on the shadow layer and all water above it, so that rivers
/// and lakes run together.
namespace pipdelve {

/// How far beyond a known hex its blank neighbours, and so any of its ink, reach.
inline constexpr double landReach = 2 * HexGrid::across + HexGrid::radius;

/// Peaks, trees and reeds, which stand clear of the lake and of `features`.
Drawing terrainArt(const Hex& hex, const HexGrid& grid, const std::vector<Axial>& lakesBeside,
                   const std::vector<const Feature*>& features, const Style& style);
/// The outline and the number, of known land or of blank.
Drawing hexArt(Axial hex, const HexGrid& grid, bool known, bool numbered, const Style& style);
/// A river, a road or a trail.
Drawing routeArt(const Barrier& route, const Style& style);
/// The kinds of land on a level, by title, each drawn in about one square.
std::map<QString, Drawing> landLegend(const Map& map, Id level, const Style& style);

} // namespace pipdelve
