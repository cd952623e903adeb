#pragma once

#include "core/render/drawing.h"
#include "core/render/style.h"

namespace pipdelve {

void drawGrid(Drawing& drawing, const Region& floor, const Style& style, double strength = 1);

} // namespace pipdelve
