#pragma once

#include "core/render/drawing.h"
#include "core/render/dungeon/wall_art.h"
#include "core/render/style.h"

namespace pipdelve {

/// A door whose frame runs from one jamb to the other.
Drawing doorArt(const Door& door, Point left, Point right, const Style& style,
                Walling walling = Walling::Masonry);

} // namespace pipdelve
