#pragma once

#include "core/edit/passages.h"
#include "core/procedures/drop/state.h"
#include "core/rolling/step.h"

namespace pipdelve::drop {

Digging diggingFor(Step& step, bool narrow);

/// With no long detour. An older tunnel that it would be knotted with finds another way, and an entrance that
/// it would have to go far round is made elsewhere.
void drawTunnel(Step& step, State& state, const Tunnel& tunnel);

} // namespace pipdelve::drop
