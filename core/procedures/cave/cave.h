#pragma once

#include "core/rolling/generator.h"

/// Cave Dice: one d6 for each area.
namespace pipdelve::cave {

const Generator& generator();

} // namespace pipdelve::cave
