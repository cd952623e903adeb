#pragma once

#include "core/base/names.h"
#include "core/geometry/shapes.h"

namespace pipdelve {

enum class Winding { Straight, Quarter, Half, Spiral };
constexpr auto spellings(Winding) {
    return std::array{"straight", "quarter", "half", "spiral"};
}

/// Stairs that fill a rectangle of any size.
struct Flight {
    Winding winding = Winding::Straight;
    Point at;
    Point way{1, 0};      ///< of its first leg
    Point size{2, 1};     ///< along that way, and across it
    bool up = true;       ///< from this floor
    bool left = false;    ///< it turns to the left
    bool fromFar = false; ///< this floor is at the end of its last leg

    /// From its own coordinates, in which it heads east and turns right about the origin.
    Transform placing() const { return {unit(way), rightOf(unit(way)) * (left ? -1 : 1), at}; }
    /// Of a tread, unless it is a spiral.
    double width() const;
    /// Down its middle, in its own coordinates, from this floor on.
    Polyline walk() const;
    Ring outline() const;
    /// The same stairs as the floor at their other end has them.
    Flight otherEnd() const { return {winding, at, way, size, !up, left, !fromFar}; }
    bool operator==(const Flight&) const = default;
};

/// It starts at the first corner, and heads along the longer side.
Flight flightBetween(Point from, Point to, Winding winding, bool up);

} // namespace pipdelve
