#pragma once

#include "core/map/map.h"

/// How a new floor lies against those that are there.
namespace pipdelve::tunnels {

/// The floor between a space's walls and those of its doors that hang clear of them.
std::vector<Ring> stubsOf(const Map& map, const Space& space);

/// The squares of wall that two floors have in common.
double sharedWall(const Region& a, const Region& b);

/// Whether the floor would meet another at just a corner, with rock on both sides of it.
bool meetsAtACorner(const Map& map, Id level, const Region& floor, Id own = Id::None);

} // namespace pipdelve::tunnels
