#pragma once

#include "core/floorplan/outside.h"
#include "core/render/dungeon/space_ink.h"

namespace pipdelve {

/// How far from a mouth the cliff, the path and the plants go, in squares.
inline constexpr double sceneryReach = 15;

/// The cliff, the ground and what grows on it. It bleeds, and goes under every floor. `hollows` are the
/// streams, pools and chasms that run out of the mouth.
Ink inkOutside(const Outside& outside, const WalledFloor& porch, const std::vector<const Feature*>& hollows,
               const Style& style);

} // namespace pipdelve
