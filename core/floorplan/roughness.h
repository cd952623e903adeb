#pragma once

#include "core/floorplan/noise.h"
#include "core/map/space.h"

/// Natural rock. The wobble depends on the shape and its grain, not on where it lies, so a dragged cave
/// keeps its walls.
namespace pipdelve {

/// No wobble takes a wall further than this from the outline.
inline constexpr double wobbleReach = 0.45;

Region roughRoom(const Region& outline, Stream grain);
/// `leftOut` takes so many squares off its first and its last end, and moves no wall in between.
Region roughPassage(const Passage& passage, Stream grain, const DrawnBack& leftOut = {});

/// A loose, rounded shape.
Ring blob(Point centre, double radiusX, double radiusY, Random& random);

} // namespace pipdelve
