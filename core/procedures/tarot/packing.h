#pragma once

#include "core/procedures/tarot/lanes.h"
#include "core/procedures/tarot/sizes.h"

/// Shakes boxes on the grid together until they lie as their ties ask.
namespace pipdelve::tarot {

struct Plot {
    enum class Freedom { Fixed, Moves, Resizes };

    Box box;
    Freedom freedom = Freedom::Fixed;
    Sizes sizes;
    Box home;        ///< where it would like to lie, and at what size
    double pull = 0; ///< what each square that it strays from there costs
};

struct Site {
    Box ground;
    std::vector<Plot> plots; ///< one for each place
    std::vector<Tie> ties;
    std::vector<Box> obstacles;
    bool sharesWalls = true;
    double leastFacing = 3; ///< squares of their sides that neighbours should have face to face
};

/// `heat` is the most that a change for the worse may cost at first. False if a plot that is not fixed still
/// overlaps something, or lies off the ground.
bool pack(Site& site, double heat, Random& random);

} // namespace pipdelve::tarot
