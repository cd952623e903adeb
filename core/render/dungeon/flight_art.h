#pragma once

#include "core/render/feature_art.h"

namespace pipdelve {

/// Treads that narrow and darken as they go down, with an arrow from this floor, and the bed's caption.
void drawFlight(Drawing& art, const Flight& flight, const Bed& bed, const Style& style);

} // namespace pipdelve
