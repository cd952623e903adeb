#pragma once

#include "core/floorplan/plan.h"

namespace pipdelve {

/// How far ink can lie from the bounds of the space that it belongs to: its floors, and their hatching.
inline constexpr double inkReach = floorReach + 1;

/// The boxes on a level within which what is drawn differs between two maps. Ink differs up to `inkReach`
/// beyond them. There are none for what is only written in the key.
std::vector<Box> changedBoxes(const Map& before, const Map& after, Id level);

} // namespace pipdelve
