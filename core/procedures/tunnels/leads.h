#pragma once

#include "core/rolling/placement.h"

/// The passages that lead from an exit to where there is room for what lies behind it.
namespace pipdelve::tunnels {

/// How far a lead may go.
enum class Reach {
    Near,  ///< a few squares, with one bend at most
    Round, ///< round what is in the way, if that is not far
    Any    ///< any distance, and under other floors
};

/// The best placement at the end of a short passage with one bend at most, in free rock. `poses` gives only
/// those that fit. From an exit that is off the grid there is none.
std::optional<Placement> placeNear(const Step& step, const Exit& exit, const Poses& poses);

/// As findPlace(), on lines of the grid of this phase.
std::optional<Placement> placeFar(const Step& step, const Exit& exit, const Poses& poses, double phase,
                                  Reach reach);

} // namespace pipdelve::tunnels
