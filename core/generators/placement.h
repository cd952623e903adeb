#pragma once

#include "core/generators/step.h"
#include "core/map/clearance.h"

#include <functional>

/// Finding room for what was rolled. Nothing here changes a roll.
namespace pipdelve {

/// A shape set down so that it is entered at the end of `lead`.
struct Site {
    Polyline lead; ///< from the exit; a single point if no passage is needed
    Shape shape;
    End entry = End::Wall;
    Portal wayIn;              ///< facing into the shape
    std::vector<Portal> exits; ///< kept clear of other areas
};

/// The ways in which a result can be set down to be entered at a portal. Only `shape`, `entry` and `exits`
/// need be filled in.
using Poses = std::function<std::vector<Site>(const Portal& wayIn)>;

struct Siting {
    bool square = false;     ///< keep to the grid
    double shortestLead = 0; ///< rock to leave between a wall and the new shape
    double gap = wallOfRock;
    /// Moves a way in to where the shape can have one, such as the side of a block. Optional.
    std::function<Polyline(const Polyline& lead)> align;
};

/// The most compact site near the exit that leaves room to go on; or, where the exit is hemmed in, the
/// nearest that a longer passage can reach, under other areas if it must. None only in a full frame.
std::optional<Site> findSite(const Step& step, const Exit& exit, const Poses& poses, const Siting& siting);

/// Links an area that was added with a site's shape to the exit, by its lead if it has one.
void joinSite(Step& step, const Exit& exit, const Site& site, Id area);

/// Opens an exit in whichever wall of these spaces has the most free rock before it.
Id openExitWithRoom(Map& map, const std::vector<Id>& spaces);

/// Carries a lead on, square, until it meets a line of a grid of this pitch head on, `phase` from a corner.
/// With `anyHalf` for the phase, the middle or the edge of any square will do.
inline constexpr double anyHalf = -0.5;
Polyline alignedLead(Polyline lead, const Portal& exit, double pitch, double phase);
Exit narrowed(Exit exit, double width);

/// A site for a whole layout, on the grid. `entry` says how far along its near edge, from the north or the
/// west, it is entered by a lead that heads this way.
std::optional<Site> findSiteForBox(const Step& step, const Exit& exit, Point size,
                                   const std::function<double(Point)>& entry);

/// Where a run on open ground starts: the origin, or the middle of its frame's west edge.
Portal firstWayIn(const Run& run, double width);

} // namespace pipdelve
