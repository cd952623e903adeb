#pragma once

#include "core/geometry/shapes.h"

/// Reshaping the middle line of a built corridor so that it keeps its right angles. Both ends stay where they
/// are, and keep `lead` squares that run straight out. Each gives nothing if there is no room for it.
namespace pipdelve {

/// Shifts the stretch at `grabbed` across to `to`. One that holds an end gets a dog-leg.
std::optional<Polyline> withStretchShifted(const Polyline& line, Point grabbed, Point to, double width,
                                           double lead);
std::optional<Polyline> withCornerMoved(const Polyline& line, std::size_t corner, Point to, double lead);
std::optional<Polyline> withoutCorner(const Polyline& line, std::size_t corner);
/// The exception: its first end goes to `to`.
Polyline withStartMoved(const Polyline& line, Point to);

} // namespace pipdelve
