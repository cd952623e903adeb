#pragma once

#include "core/map/map.h"

/// Making links and exits, and keeping them on their walls while shapes change.
/// Like all of core/edit, these work on a draft: a copy of the map that becomes a Change's `after`.
namespace pipdelve {

/// A stream of its own for something made by hand.
Stream streamFor(const Map& map, Id id);
/// That of a map's first run, which is wanted before the run is there.
Stream firstRunStream(const QString& seed);

/// An opening in the wall nearest to `near`: clear of corners and, in masonry, in line with the grid.
Portal wallPortal(const Space& space, Point near, double width);
/// Cuts a line that starts in or near the host back to the host's wall.
Portal trimToWall(Polyline& line, const Space& host, double width);
Portal endPortal(const Passage& passage, End end);
/// Whether the portal is on this space's wall, or a stub's length outside it.
bool isSeated(const Space& space, const Portal& portal);

Id addOpenExit(Map& map, const Side& side, const Portal& portal, Id run = Id::None);
/// A new exit in the wall nearest to `near`, or in the end of a passage if that is free and nearer.
Id openExit(Map& map, Id space, Point near);
/// Turns an exit into a link to `side`, which must be at its portal. The door stays.
Id joinAt(Map& map, const Exit& exit, const Side& side);
/// Joins an exit to `side` by an unnumbered passage along `route`, which is returned.
Id joinBy(Map& map, const Exit& exit, const Polyline& route, const Side& side, const Portal& arrival,
          Look look);

/// Moves one end of a passage to a portal that faces into the passage. A square one stays square.
void moveEnd(Map& map, const Side& end, const Portal& portal);
/// Slides a passage's end round the wall it is attached to, if the passage would cut back through it.
void faceHost(Map& map, Id link);
/// Replaces a link between two walls, which have drawn apart, with a passage between these portals.
Id bridge(Map& map, Link link, const Portal& fromA, const Portal& fromB);
/// Puts the links and exits of a space back in their places after its shape has changed.
void mend(Map& map, Id space);

/// Drops or digs out the space's links by overlap where floors have parted. Then links it to the rooms that
/// it overlaps, if it is a room, or to all that it overlaps, with `passagesToo`.
void settle(Map& map, Id space, bool passagesToo = false);
/// The ground that two spaces share.
Region overlapOf(const Space& a, const Space& b);

} // namespace pipdelve
