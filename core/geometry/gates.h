#pragma once

#include "core/geometry/shapes.h"

#include <functional>

namespace pipdelve {

/// Where a route may begin or end, the way that it heads there, and what choosing it costs in squares.
struct Gate {
    Point at;
    Point way;
    double cost = 0;
};

/// A search for the cheapest way from any of some gates to any of some others, over a lattice of whole
/// squares.
struct GateSearch {
    Point origin;        ///< a point of the lattice. A gate stands for the point nearest to it
    bool square = false; ///< no diagonal steps
    std::vector<Gate> starts;
    std::vector<Gate> goals;
    std::function<int(Point)> toll; ///< what a square of travel costs here; 1 in plain rock
    double dearest = 1e9;           ///< a route that costs more is of no use
};

struct GateRoute {
    std::size_t start = 0;
    std::size_t goal = 0;
    Polyline corners; ///< with the lattice points of both gates
};

std::optional<GateRoute> routeBetweenGates(const GateSearch& search);

} // namespace pipdelve
