#pragma once

#include "core/map/land.h"
#include "core/map/symbols.h"

/// The places of a wilderness: symbols that have a kind of site.
namespace pipdelve {

std::optional<SiteKind> siteKindOf(const Feature& feature);
/// The oldest. The hex need not be known.
const Feature* placeIn(const Map& map, Id level, Axial at);
/// Within so many steps, oldest first.
std::vector<const Feature*> placesAround(const Map& map, Id level, Axial at, int steps);
Axial hexOf(const Map& map, const Feature& place);

QString titleOf(SiteKind kind);
/// Its name, or else what it is.
QString callingName(const Feature& place);
/// "north-east", by the nearest of eight winds.
QString windOf(Point way);
/// "Twice Barrow (503.498, 2 hexes north-east)"
QString pointerTo(const Map& map, const Feature& place, Axial from);
/// The name in its key, or else that of its place.
QString nameOf(const Map& map, const Hex& hex);
/// Whether it has a place, or anything in its key.
bool holdsSomething(const Map& map, const Hex& hex);

/// The place in the wilderness from which a dungeon level is entered, if any.
const Feature* placeAbove(const Map& map, Id level);

} // namespace pipdelve
