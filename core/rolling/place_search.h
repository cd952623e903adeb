#pragma once

#include "core/edit/clearance.h"
#include "core/rolling/step.h"

#include <functional>

namespace pipdelve {

/// Finding room for what was rolled. Nothing here changes a roll.

/// Squares of rock that are kept free before an open exit.
inline constexpr double roomBeforeExit = 3;

/// A shape set down so that it is entered at the end of `lead`.
struct Placement {
    Polyline lead; ///< from the exit; a single point if no passage is needed
    Shape shape;
    End entry = End::Wall;
    Portal wayIn;              ///< facing into the shape
    std::vector<Portal> exits; ///< kept clear of other areas
};

/// The ways in which a result can be set down to be entered at a portal. Only `shape`, `entry` and `exits`
/// need be filled in.
using Poses = std::function<std::vector<Placement>(const Portal& wayIn)>;

struct Spacing {
    bool square = false;     ///< keep to the grid
    double shortestLead = 0; ///< rock to leave between a wall and the new shape
    double gap = wallOfRock;
    /// Moves a way in to where the shape can have one, such as the side of a block. Optional.
    std::function<Polyline(const Polyline& lead)> align;
};

/// The most compact placement near the exit that leaves room to go on; or, where the exit is hemmed in, the
/// nearest that a longer passage can reach, under other areas if it must. None only in a full frame.
std::optional<Placement> findPlace(const Step& step, const Exit& exit, const Poses& poses,
                                   const Spacing& spacing);

} // namespace pipdelve
