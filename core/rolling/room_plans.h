#pragma once

#include "core/rolling/site.h"

namespace pipdelve {

enum class RoomPlan {
    Plain,
    CutCorners,
    Octagon,
    Round,
    Cross,
    Stepped,
    Tee,
    Apse,
    TwoApses,
    Chancel,
    Niches,
    Bays,
    Pilasters
};

/// The floor of that plan, which reaches all four sides of the site. Empty if the site is the wrong size for
/// it, or has a way where it needs rock.
Region floorOf(RoomPlan plan, const Site& site, Random& random);

} // namespace pipdelve
