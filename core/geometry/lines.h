#pragma once

#include "core/geometry/shapes.h"

#include <functional>

/// Cutting and bending lines.
namespace pipdelve {

/// Each ring as a line that ends where it began.
std::vector<Polyline> unrolled(const Region& region);

/// The stretches of the lines that lie inside the region, or outside it. They keep their direction.
std::vector<Polyline> linesWithin(const std::vector<Polyline>& lines, const Region& region);
std::vector<Polyline> linesOutside(const std::vector<Polyline>& lines, const Region& region);

/// With points added so that none is further than `step` from the next. Its corners stay.
Polyline subdivided(const Polyline& line, double step);
/// Each point moved to its right by what `aside` gives for it and for its distance from the start.
Polyline swayed(const Polyline& line, const std::function<double(Point, double)>& aside);
/// The line that runs beside it, so far to its right, with sharp corners.
Polyline beside(const Polyline& line, double aside);
/// The stretches in which `kept` holds for the middle of each segment.
std::vector<Polyline> stretchesWhere(const Polyline& line, const std::function<bool(Point)>& kept);

} // namespace pipdelve
