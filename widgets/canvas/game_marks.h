#pragma once

#include "core/play/sight.h"
#include "widgets/canvas/overlay.h"

namespace pipdelve {

/// What both the GM's canvas and the players' window draw over the map.

void drawParty(Overlay& overlay, Point at, double radius);
void drawLight(Overlay& overlay, Point at, bool shines);
/// Of the party's marker, in squares: never too small to see or to take hold of.
double partyRadius(const Map& map, Id level, double zoom);

/// The party's sight, worked out again only when something that bears on it has changed.
class SightCache {
public:
    const Sight& of(const Map& map);

private:
    Map m_map;
    Sight m_sight;
};

} // namespace pipdelve
