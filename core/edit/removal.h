#pragma once

#include "core/edit/picking.h"

namespace pipdelve {

/// A feature, leaving any stairs that led to it leading nowhere.
void eraseFeature(Map& map, Id feature);
/// A space with its links, exits and features. Its neighbours' walls close.
void eraseSpace(Map& map, Id space);

/// What Delete does. A room leaves open exits where it was entered, so that rolling can go on there, or in a
/// building outside doors. A link loses its door, and so does an exit that has one.
void deleteThings(Map& map, const Things& things);

/// Walls an exit up.
void closeExit(Map& map, Id exit);

} // namespace pipdelve
