#pragma once

#include "core/floorplan/hollows.h"
#include "core/render/drawing.h"
#include "core/render/style.h"

namespace pipdelve {

/// What shows of them within `visible`. `ground` is all the floor round that; where it ends there is a wall.
Drawing hollowArt(const Hollows& hollows, const Region& visible, const Region& ground, const Style& style);

/// Short strokes to the right of the lines, long and short by turns: the face of a drop.
std::vector<Polyline> ticksAlong(const std::vector<Polyline>& lines, double depth, const Style& style);

} // namespace pipdelve
