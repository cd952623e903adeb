#pragma once

#include "core/edit/picking.h"

namespace pipdelve {

/// Moves, turns, mirrors or stretches spaces and features. What is in a space goes with it. A passage that
/// hangs only on moved spaces goes along whole; any other that is attached to them stretches, or
/// finds a new way.
void transformThings(Map& map, const Things& things, const Transform& transform);

/// Puts a space's shape, number, features, exits and whoever is in it through the transform, and nothing
/// else.
void transformSpace(Map& map, Id space, const Transform& transform);

/// Makes a feature belong to the space that it lies in.
void rehouse(Map& map, Id feature);
Id addFeature(Map& map, Id level, const Form& form);

} // namespace pipdelve
