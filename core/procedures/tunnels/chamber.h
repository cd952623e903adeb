#pragma once

#include "core/procedures/tunnels/rules.h"
#include "core/rolling/step.h"

namespace pipdelve::tunnels {

/// Rolls and draws the chamber behind an exit. False, with no die read, if the frame has no room for it.
bool rollChamber(Step& step, const Exit& exit, Purpose purpose);

/// Names and furnishes a chamber to match its purpose.
void describeChamber(Step& step, Id area);

} // namespace pipdelve::tunnels
