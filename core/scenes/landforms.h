#pragma once

#include "core/scenes/scene.h"
#include "core/scenes/stage.h"

namespace pipdelve {

/// Shapes the floor, and makes that the stage's host. Returns whether there was room.
bool layLandform(Stage& stage, Landform landform);

/// The middle of a stream between two places on a floor, which keeps off its walls and winds a little.
Polyline watercourse(const Region& floor, Point from, Point to, Stream noise);

} // namespace pipdelve
