#pragma once

#include "core/edit/picking.h"

/// Windows and arrow slits. Each is a feature whose line is a stretch of a masonry wall.
namespace pipdelve {

struct Glazing {
    BarrierKind kind = BarrierKind::Window;
    double width = 1; ///< in squares, with a little wall on either side
    double apart = 2; ///< from one to the next in a row
};

/// One in the wall where the trail begins, or a row of them along the wall as the trail goes. Doors are left
/// clear, and a window that was there gives way. Throws RequestError if there is no room for any.
Things addWindows(Map& map, Id level, const Polyline& trail, const Glazing& glazing);

double widthOf(const Barrier& window);
/// Both throw RequestError if no wall is near.
void seatWindow(Map& map, Id window);
void reglaze(Map& map, Id window, const Glazing& glazing);

/// Puts a space's windows back in its walls after those have changed, or takes them out.
void mendWindows(Map& map, Id space);
/// Those that lie in this stretch of wall.
std::vector<Id> windowsAlong(const Map& map, Id level, Point from, Point to);

} // namespace pipdelve
