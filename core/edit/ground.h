#pragma once

#include "core/map/graph.h"

/// Water, chasms, rubble and ledges, which may run through several spaces.
namespace pipdelve {

/// The spaces that terrain lies on by more than a lap over a wall, the one with most of it first.
std::vector<Id> spacesUnder(const Map& map, const Feature& feature);

/// Whether it is terrain with more of it on open ground than under roofs.
bool liesOutdoors(const Map& map, const Feature& feature);

/// What is on an area's floor: symbols' names, and kinds of terrain. Terrain that the GM drew counts for
/// every floor that it runs over.
QStringList drawnIn(const Map& map, const Space& area);

/// A drop across a stream has its low side where the water goes. Anything else is left as it is.
Barrier facingDownstream(const Map& map, Id level, Barrier barrier);

/// Adds a stroke of the brush to the patch of its kind that it touches, or makes a new one. Returns which.
Id brushPatch(Map& map, Id level, const Patch& stroke);
/// Takes the stroke out of every patch of its kind.
void erasePatches(Map& map, Id level, const Patch& stroke);

/// Moves a place on a patch's edge. The edge follows for `reach` on either side; with none, only that corner
/// moves.
void pullEdge(Map& map, Id patch, Point from, Point to, double reach);

} // namespace pipdelve
