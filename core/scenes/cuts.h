#pragma once

#include "core/scenes/stage.h"

/// Lines from wall to wall.
namespace pipdelve {

/// A chord, and the floor that it cuts off, which lies on its left.
struct Cut {
    Point from;
    Point to;
    Ring part; ///< it starts at `from`, and follows the wall to `to`
};

struct CutWanted {
    double least = 0; ///< square squares cut off
    double most = 0;
    double longest = 100;
    bool square = false; ///< along a line of the grid
    bool wayless = true; ///< the part has no way in it
    bool empty = true;   ///< nor any thing
    double offWays = 0;  ///< squares that its ends keep from them
};

/// At a neck where there is one. It crosses nothing.
std::optional<Cut> findCut(const Stage& stage, const CutWanted& wanted);

/// Across a passage, clear of everything for `depth` on either side, with the way on to its left. It is as
/// near as may be to that share of the way along.
std::optional<Cut> cutAcrossPassage(const Stage& stage, double share, double depth);

} // namespace pipdelve
