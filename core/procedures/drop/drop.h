#pragma once

#include "core/rolling/generator.h"

/// Dice-drop caves: where the dice lie is the map, and what they show is the key.
namespace pipdelve::drop {

const Generator& generator();

} // namespace pipdelve::drop
