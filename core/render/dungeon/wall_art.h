#pragma once

#include "core/floorplan/floor.h"
#include "core/render/drawing.h"
#include "core/render/style.h"

namespace pipdelve {

/// Each has its floor on its right. `origin` is a point that moves with them, so that a dragged room keeps
/// its line.
void drawWalls(Drawing& drawing, const std::vector<Polyline>& walls, Look look, Stream grain, Point origin,
               const Style& style);

/// The walls of an open exit, trailing off; in colour, its floor goes into the dark.
void drawLooseEnd(Drawing& drawing, const Portal& portal, const Region& floor, const Style& style);

} // namespace pipdelve
