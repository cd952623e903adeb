#pragma once

#include "core/floorplan/footing.h"

namespace pipdelve {

/// A body with its floor, wobble and all.
struct Dug {
    const Body& body;
    const Region& bare;
    End end = End::Wall; ///< by which it meets the portal
};

/// A short way of this width, with walls in the body's look.
Region wayAlong(const Polyline& line, double width, Look look, Stream grain);
/// Where a throat ends on one side, safely inside that side's floor.
Point throatEnd(const Body& body, End end, const Portal& leaving);
/// What rounds off the corners and fills the slivers where floors meet within `reach` of a portal.
Region filletsOf(const Region& floors, const Portal& portal, double reach);

/// The floor that joins the two sides of a link with no door. The portal points from `a` to `b`.
Region throatOf(const Dug& a, const Dug& b, const Portal& portal);

} // namespace pipdelve
