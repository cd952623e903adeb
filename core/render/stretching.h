#pragma once

#include "core/render/drawing.h"

namespace pipdelve {

/// A symbol's picture, about the origin, made so many times as long and as broad without distortion: its ends
/// are kept, what runs from end to end is drawn out, and the small things on it are repeated.
Drawing stretched(const Drawing& picture, Point size, Point times);

} // namespace pipdelve
