#pragma once

#include "core/realm/chronicler.h"

/// Regions, and the names of rivers.
namespace pipdelve {

/// Puts the hex, and like ones beside it that have no region, in a region of their kind that they touch.
void joinTract(Map& map, Id hex);
/// The same, and if there is none and they are enough, makes them one, with a name and its words.
void settleTract(Chronicler& chronicler, Id hex);
/// The GM's name for the hex's region. With none yet, it and the like hexes that are joined to it become one.
void nameTract(Map& map, Id hex, const QString& name);
/// Gives a region that has no words its paragraph, its encounters and its finds. It keeps a name that it has.
void writeTract(Chronicler& chronicler, Id tract);

/// Those that are long enough, and have no name.
void nameRiversNear(Chronicler& chronicler, Axial at);

} // namespace pipdelve
