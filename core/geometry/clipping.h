#pragma once

#include "core/geometry/shapes.h"

/// Boolean operations and offsets, worked in whole thousandths of a square so that they are exact.
namespace pipdelve {

enum class Corners { Round, Sharp };

/// Everything that the rings cover, as clean rings that do not cross. Also untangles a single ring.
Region united(const Region& rings);
Region united(const Region& a, const Region& b);
Region subtracted(const Region& from, const Region& cut);
Region intersected(const Region& a, const Region& b);
/// Grown by `by`, or shrunk if it is negative.
Region offset(const Region& region, double by, Corners corners = Corners::Round);
/// The ground within half of `width` of the line. With sharp corners the ends are cut off flat.
Region stroked(const Polyline& line, double width, Corners corners);
/// The same for several lines, with round corners.
Region stroked(const std::vector<Polyline>& lines, double width);

/// The separate pieces of a clean region, each with its holes, the largest first.
std::vector<Region> piecesOf(const Region& region);

} // namespace pipdelve
