#pragma once

#include "core/map/map.h"

/// The open air: yards, and the outdoors that lies round the rooms of a level that is not in rock. A door
/// from a building into either is an entrance, with no link, so that the building can be moved freely.
namespace pipdelve {

/// A wilderness counts as rock, in which nothing stands.
Standing standingOf(const Map& map, Id level);
/// As far as the outdoors goes. Empty in rock.
Box outdoorsOf(const Map& map, Id level);

/// The yard that an entrance opens on, if any.
Id yardBefore(const Map& map, const Exit& exit);
/// Whether a yard or the outdoors lies before this opening in the space's wall.
bool opensOnAir(const Map& map, Id space, const Portal& portal);
/// Whether an entrance is a way in from the world at large.
bool leadsOutside(const Map& map, const Exit& exit);
/// Whether stairs come from the outside, from a wilderness, or from a hatch outdoors.
bool leadsOutside(const Map& map, const Feature& stairs);
/// The entrances that open on a yard.
std::vector<const Exit*> doorsOnto(const Map& map, const Space& yard);
/// Whether it is a yard that one can walk into from the open ground.
bool liesOpen(const Map& map, const Space& space);

/// What the spaces with roofs that touch the box cover.
Region roofsNear(const Map& map, Id level, const Box& box);
/// Whether a room is part of a building: it is of masonry, and outdoors or on a yard.
bool isInBuilding(const Map& map, const Space& space);

} // namespace pipdelve
