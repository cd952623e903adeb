#pragma once

#include "core/render/feature_art.h"

/// What makes one part of a floor lie above another.
namespace pipdelve {

/// Where it crosses water, it is a waterfall.
void drawDrop(Drawing& art, const Barrier& ledge, const Bed& bed, const Style& style);
void drawShelf(Drawing& art, const Barrier& shelf, const Bed& bed, const Style& style);
void drawSteps(Drawing& art, const Barrier& steps, const Bed& bed, const Style& style);
void drawBridge(Drawing& art, const Barrier& bridge, const Bed& bed, const Style& style);
void drawDais(Drawing& art, const Region& dais, const Bed& bed, const Style& style);

} // namespace pipdelve
