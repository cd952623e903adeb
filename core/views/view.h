#pragma once

#include "core/edit/picking.h"

/// A view is a smaller map, not a covered one. Walls, hatching, bounds and legend are derived from it
/// afterwards, so what it leaves out leaves no trace.
namespace pipdelve {

enum class View {
    Gm,
    Player,
    Explored,
    Tabletop ///< the players' kind of picture, but with the hidden rooms in it, behind their walls
};
constexpr auto spellings(View) {
    return std::array{"gm", "player", "explored", "tabletop"};
}

/// Adds to `warnings` what the GM should know about what the players get.
/// With `secretDoors`, the tabletop view keeps those as doors, not as walls.
Map viewOf(const Map& map, View view, QStringList& warnings, bool secretDoors = false);

/// Only these spaces and loose features, and the unnumbered passages between them. Ways to the rest trail
/// off.
Map narrowedTo(const Map& map, const Things& chosen);

} // namespace pipdelve
