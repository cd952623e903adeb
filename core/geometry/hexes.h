#pragma once

#include "core/geometry/shapes.h"

#include <compare>

namespace pipdelve {

/// A hex by its axial coordinates. With flat tops, q runs east and r south.
struct Axial {
    int q = 0;
    int r = 0;

    /// Sides count clockwise from the south-east, 0 to 5, and round again.
    Axial beyond(int side) const;
    int stepsTo(Axial other) const;
    auto operator<=>(const Axial&) const = default;
};

/// Those at exactly this many steps, clockwise.
std::vector<Axial> ringAround(Axial centre, int steps);

/// One of those, by its place among them.
Axial onRing(Axial centre, int steps, int index);
/// All within this many steps, from the centre outwards.
std::vector<Axial> hexesAround(Axial centre, int steps);

/// Where hexes lie among the map's squares. Pointed tops are the same grid turned by 30°, so a hex keeps its
/// coordinates and its neighbours.
struct HexGrid {
    static constexpr double radius = 3;
    static constexpr double across = radius * 1.7320508075688772;
    bool pointed = false;

    Point centre(Axial hex) const;
    /// Side n runs from corner n to corner n + 1.
    Point corner(Axial hex, int index) const;
    Ring outline(Axial hex) const;
    Axial at(Point point) const;
};

} // namespace pipdelve
