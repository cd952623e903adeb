#pragma once

#include "core/edit/picking.h"

namespace pipdelve {

/// A map of its own with just these things: the spaces with what is in them and the passages between them,
/// and the pictures that they use. They lose their ties to the rolls that made them.
Map copyOf(const Map& map, const Things& things);

/// Adds everything on the first level of `copy` to a level, moved by `shift`, with new ids and numbers.
/// Returns the spaces and loose features added.
Things paste(Map& map, Id level, const Map& copy, Point shift);

} // namespace pipdelve
