#pragma once

#include "core/export/export.h"

namespace pipdelve::test {

/// The walls and doors of an exported Universal VTT scene, in the map's own squares.
struct Tabletop {
    std::vector<Polyline> walls;
    std::vector<Polyline> doors;
    Box window;
    bool hasCrossings = false;
};

Tabletop tabletopOf(const Map& map, ExportOptions options = {});

/// Floods the scene with every door shut. The water may go only where the map's links lead with no door, and
/// must go everywhere that they do. It knows nothing of the floor plan. Returns the first fault.
QString floodFault(const Tabletop& scene, const Map& map);
/// The same for the map's own scene, with its secret doors and without.
QString floodFault(Map map);

} // namespace pipdelve::test
