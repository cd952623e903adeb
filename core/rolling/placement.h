#pragma once

#include "core/rolling/place_search.h"
#include "core/rolling/step.h"

#include <functional>

/// Leading from an exit to a placement, and choosing where a run starts.
namespace pipdelve {

/// Links an area that was added with a placement's shape to the exit, by its lead if it has one.
void joinPlaced(Step& step, const Exit& exit, const Placement& placed, Id area);

/// The passage that was dug to reach an area when it was rolled, if any.
Id leadTo(const Map& map, Id area);

/// Opens an exit in whichever wall of these spaces has the most free rock before it.
Id openExitWithRoom(Map& map, const std::vector<Id>& spaces);

/// Carries a lead on, square, until it meets a line of a grid of this pitch head on, `phase` from a corner.
/// With `anyHalf` for the phase, the middle or the edge of any square will do.
inline constexpr double anyHalf = -0.5;
Polyline alignedLead(Polyline lead, const Portal& exit, double pitch, double phase);
Exit narrowed(Exit exit, double width);

/// A placement for a whole layout, on the grid. `entry` says how far along its near edge, from the north or
/// the west, it is entered by a lead that heads this way.
std::optional<Placement> findPlaceForBox(const Step& step, const Exit& exit, Point size,
                                         const std::function<double(Point)>& entry);

/// Where a run on open ground starts: the origin, or the middle of its frame's west edge.
Portal firstWayIn(const Run& run, double width);

/// Its links, the way in first, and its exits, all facing out.
std::vector<Portal> portalsOf(const Map& map, Id space);

} // namespace pipdelve
