#pragma once

#include "core/generators/generator.h"

/// Cave Dice: one d6 for each area.
namespace pipdelve::cave {

const Generator& generator();

} // namespace pipdelve::cave
