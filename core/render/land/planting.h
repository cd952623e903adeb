#pragma once

#include "core/render/land/ground_art.h"

namespace pipdelve {

/// Forests as masses, ranges, hills, clumps, reeds and tufts, and the fields round `settlements`.
void addPlanting(LandInk& ink, const Lie& lie, const Region& known,
                 const std::vector<const Feature*>& settlements, Glyphs& glyphs, const Style& style);

} // namespace pipdelve
