#pragma once

#include "core/dice/dice.h"
#include "core/map/piece.h"
#include "core/map/ways.h"

namespace pipdelve::geomorph {

/// A room's side that faces nothing yet.
bool rollOpening(Dice& dice);
Door rollDoor(Dice& dice);
Arena rollArena(Dice& dice, bool hallway);

} // namespace pipdelve::geomorph
