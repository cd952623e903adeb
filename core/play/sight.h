#pragma once

#include "core/map/map.h"

#include <map>

namespace pipdelve {

/// For each space or hex, the part of its floor that is in sight.
using Sight = std::map<Id, Region>;

/// How far the eye reaches, in squares.
inline constexpr double farthestSight = 200;

/// What walls, pillars and closed doors let the party see from there: in the dark, only what a light reaches
/// too. Nothing is seen from inside the rock.
Sight sightFrom(const Map& map, const Position& eye, Id character = Id::None);
/// With all that its characters see who are apart from it, and not down.
Sight partySight(const Map& map);
bool sees(const Sight& sight, Id space, Point point);

} // namespace pipdelve
