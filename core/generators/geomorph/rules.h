#pragma once

#include "core/dice/dice.h"
#include "core/map/ways.h"

namespace pipdelve::geomorph {

enum class Arena { Tight, Dense, Neutral, Hazardous, Open };
constexpr auto spellings(Arena) {
    return std::array{"tight", "dense", "neutral", "hazardous", "open"};
}

/// A room's side that faces nothing yet.
bool rollOpening(Dice& dice);
Door rollDoor(Dice& dice);
Arena rollArena(Dice& dice, bool hallway);

QString titleOf(Arena arena);

} // namespace pipdelve::geomorph
