#pragma once

#include "core/file/archive.h"
#include "core/map/map.h"

namespace pipdelve {

/// The entries of a map's or a pack's zip. Those that read throw Error with what is wrong.

inline constexpr int fileFormat = 1;

Archive archiveOf(const Map& map);
Archive archiveOf(const Kit& kit);
Map mapIn(const Archive& archive);
Kit packIn(const Archive& archive);

/// What turns one map into another, at a cost that follows what differs.
QByteArray differenceBetween(const Map& before, const Map& after);
/// The result is still to be checked.
void applyDifference(Map& map, QByteArrayView difference);

} // namespace pipdelve
