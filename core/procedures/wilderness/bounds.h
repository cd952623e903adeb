#pragma once

#include "core/rolling/step.h"

/// How far the land goes: to the run's frame, and to the sea.
namespace pipdelve::wilderness {

/// `within` counts columns and rows of hexes, about the first.
bool isInFrame(const Step& step, Axial hex);
/// Whether the run will have rolled this hex by the time that it pauses, or the party could go there.
bool willBeReached(const Step& step, Axial hex);

/// Gives the level the coast that the run asks for, unless it has one.
void layCoast(Step& step);

} // namespace pipdelve::wilderness
