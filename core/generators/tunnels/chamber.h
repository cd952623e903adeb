#pragma once

#include "core/generators/step.h"
#include "core/generators/tunnels/rules.h"

namespace pipdelve::tunnels {

/// Rolls and draws the chamber behind an exit. False, with no die read, if the frame has no room for it.
bool rollChamber(Step& step, const Exit& exit, Purpose purpose);

/// Names and furnishes a chamber to match its purpose.
void describeChamber(Step& step, Id area);

} // namespace pipdelve::tunnels
