#pragma once

#include "core/edit/picking.h"

/// Lining things up. A group, and a room with what is in it, counts as one thing.
namespace pipdelve {

enum class Edge { Left, Middle, Right, Top, Centre, Bottom };

/// Both throw RequestError if there are too few things.
void align(Map& map, const Things& things, Edge edge);
/// Evens out the gaps between the first and the last, along whichever way they are spread.
void spaceEvenly(Map& map, const Things& things);

/// Of these things, the features are selected together from now on, or no longer.
void setGrouped(Map& map, const Things& things, bool grouped);

} // namespace pipdelve
