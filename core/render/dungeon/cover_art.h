#pragma once

#include "core/render/feature_art.h"

namespace pipdelve {

/// Grass, paving, bare earth or a path.
void drawCover(Drawing& art, const Form& cover, const Bed& bed, const Style& style);

} // namespace pipdelve
