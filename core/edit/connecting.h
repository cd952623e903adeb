#pragma once

#include "core/edit/passages.h"

/// Passages that find their own way. `run` is the one that digs, if it is not the GM.
namespace pipdelve {

/// From one space to another, led round what lies between, or under it where that is far shorter.
Id connectSpaces(Map& map, Id from, Id to, const Digging& how, const Run* run = nullptr);
Id connectExit(Map& map, Exit exit, Id to, const Digging& how, const Run* run = nullptr);

/// Drops the corners of a route that a straight line through free rock can do without.
Polyline straightened(const Polyline& route, const std::function<bool(const Polyline&)>& isFree);

} // namespace pipdelve
