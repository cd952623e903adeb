#pragma once

#include "core/edit/passages.h"

/// Passages that find their own way. `run` is the one that digs, if it is not the GM.
namespace pipdelve {

/// From one space to another, led round what lies between, or under it where that is far shorter.
Id connectSpaces(Map& map, Id from, Id to, const Digging& how, const Run* run = nullptr);
Id connectExit(Map& map, const Exit& exit, Id to, const Digging& how, const Run* run = nullptr);
/// A doorway in the wall that the two share, if they share one and it has none; else a passage.
Id openOrConnect(Map& map, Id from, Id to, const Digging& how);

} // namespace pipdelve
