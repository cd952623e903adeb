#pragma once

#include "core/adventure/calling.h"
#include "core/procedures/tunnels/leads.h"
#include "core/procedures/tunnels/rules.h"

namespace pipdelve::tunnels {

/// Rolls and draws the chamber behind an exit. False, with no die read, if there is no room within reach.
bool rollChamber(Step& step, const Exit& exit, Purpose purpose, Reach reach);

/// Names and furnishes a chamber to match its purpose.
Calling callingOfChamber(const Space& area);
void describeChamber(Step& step, Id area);

} // namespace pipdelve::tunnels
