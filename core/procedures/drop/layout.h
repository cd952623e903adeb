#pragma once

#include "core/procedures/drop/state.h"
#include "core/rolling/step.h"

/// Drawing what the dice call for.
namespace pipdelve::drop {

/// Lays the sheet where its dice are clear of the rest of the map, and reserves that ground.
void placeSheet(Step& step, State& state);
void drawBubbles(Step& step, State& state);
/// The way in from an older map, a mouth, or, for a room that is hemmed in, a shaft.
void drawEntrance(Step& step, State& state, Id area);

} // namespace pipdelve::drop
