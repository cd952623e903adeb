#pragma once

#include "core/base/names.h"
#include "core/render/paint.h"

namespace pipdelve {

enum class Texture { Slabs, Planks, Mottle, Cracks, Specks, Pebbles, Tufts, Ripples, Streaks, Cobbles };
constexpr auto spellings(Texture) {
    return std::array{"slabs",   "planks", "mottle",  "cracks",  "specks",
                      "pebbles", "tufts",  "ripples", "streaks", "cobbles"};
}

/// Its marks are made once, by the program. They take `colour`, and its highlights `light`.
Pattern patternOf(Texture texture, QRgb colour, QRgb light = 0, double size = 1);

} // namespace pipdelve
