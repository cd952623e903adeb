#pragma once

#include "core/floorplan/plan.h"

namespace pipdelve {

/// A place where the plan is not sound.
struct Breach {
    enum class Kind {
        LooseDoor,   ///< it does not reach from wall to wall
        CoveredDoor, ///< another floor lies over it
        BlockedWay,  ///< a link whose floors do not meet, or whose mouth lies under another floor
        SharedFloor  ///< two rooms overlap with no way between them
    };
    Kind kind = Kind::LooseDoor;
    Id thing = Id::None; ///< the link, the exit or the lower room
    Id space = Id::None;
    Point at;
};

/// Those of one space. A link's are given with its side `a`.
std::vector<Breach> breachesOf(FloorPlan& plan, Id space);

} // namespace pipdelve
