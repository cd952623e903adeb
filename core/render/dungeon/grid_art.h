#pragma once

#include "core/render/drawing.h"
#include "core/render/style.h"

namespace pipdelve {

void drawGrid(Drawing& drawing, const Region& floor, const Style& style);

} // namespace pipdelve
