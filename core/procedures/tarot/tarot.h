#pragma once

#include "core/rolling/generator.h"

/// Tarot layouts: a grid of cards, linked where they face the same way.
namespace pipdelve::tarot {

const Generator& generator();

} // namespace pipdelve::tarot
