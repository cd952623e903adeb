#pragma once

#include "core/geometry/shapes.h"

#include <functional>

namespace pipdelve {

/// A search for the cheapest way over a lattice that has a point at `start`.
struct RouteSearch {
    Point start;
    Point way;           ///< the first step goes this way, or as near to it as the lattice allows
    double step = 2;     ///< squares between lattice points
    bool square = false; ///< no diagonal steps
    /// What a square of travel costs here: 1 in plain rock, more where unwelcome, none where forbidden.
    std::function<std::optional<int>(Point)> toll;
    /// A lower bound, in squares, on what is left from here. Optional.
    std::function<double(Point)> remaining;
    /// Offered each way that ends in plain rock, the cheapest first, as its corners.
    std::function<bool(const Polyline&)> accept;
    int patience = 200'000; ///< lattice points to try
};

std::optional<Polyline> findRoute(const RouteSearch& search);

/// Drops the corners of a route that a straight line through free rock can do without.
Polyline straightened(const Polyline& route, const std::function<bool(const Polyline&)>& isFree);

} // namespace pipdelve
