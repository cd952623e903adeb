#pragma once

#include "core/dice/random.h"
#include "core/map/feature.h"
#include "core/map/ways.h"

namespace pipdelve {

/// What the builders made of a room, before anything was carried in.
struct Architecture {
    Region floor;
    std::vector<Form> features; ///< to be put as fixtures
};

/// A masonry room on the grid, symmetric about an axis, whose bounds are the box. One of 7 × 7 squares always
/// has structure, one of 4 × 6 sometimes, and a smaller one none.
/// The ways face out, on the box's edge or a stub's length outside it. Each keeps straight wall and clear
/// floor, and the room is turned to be seen from the first.
Architecture architectureFor(const Box& box, const std::vector<Portal>& ways, Random& random);

} // namespace pipdelve
