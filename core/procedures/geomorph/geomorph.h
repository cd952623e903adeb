#pragma once

#include "core/rolling/generator.h"

/// Geomorph dungeons: pieces of five-square blocks, drawn from a deck.
namespace pipdelve::geomorph {

const Generator& generator();

} // namespace pipdelve::geomorph
