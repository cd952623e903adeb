#pragma once

#include "core/floorplan/walls.h"
#include "core/map/feature.h"

/// Water and chasms are cut from the floor. All of one kind that touch are one body, whatever drew them.
namespace pipdelve {

/// The water and the chasms on one floor and a little way round it. Each runs on under the walls that it
/// meets.
struct Hollows {
    Region water;
    Region chasm;
    std::vector<Polyline> currents; ///< the middles of streams, downstream
};

/// What is further than this from a floor, in squares, does not bear on its hollows.
inline constexpr double hollowReach = 3;

bool isHollow(const Form& form);
/// With the sway that nature gives it. A basin with square corners has none.
Region hollowOf(const Form& form);
/// Whether it is drawn on this floor: one that was rolled keeps to its own, and any other to the open air or
/// to roofs.
bool showsOn(const Feature& feature, const Floor& floor);

/// The floor with those that it is joined to, and the sills of its doors.
Region groundAround(const WalledFloor& walls);
Hollows hollowsOn(const WalledFloor& walls, const std::vector<const Feature*>& near);
/// Of one that lies on no floor.
Hollows hollowsOf(const Form& form);
Hollows hollowsOf(const std::vector<const Feature*>& features);

} // namespace pipdelve
