#pragma once

#include "core/base/archive.h"
#include "core/map/map.h"

namespace pipdelve {

/// The entries of a map's or a pack's zip. Those that read throw Error with what is wrong.

inline constexpr int fileFormat = 2;

/// The names of fields and entries that a file has and this release does not know, and so would not save.
using UnknownFields = QStringList;

inline constexpr auto thumbnailEntry = "thumbnail.png";

Archive archiveOf(const Map& map);
Archive archiveOf(const Kit& kit);
Map mapIn(const Archive& archive, UnknownFields* unknown = nullptr);
Kit packIn(const Archive& archive, UnknownFields* unknown = nullptr);
/// The format that a map or a pack was saved in.
int formatOf(const Archive& archive);

/// What turns one map into another, at a cost that follows what differs.
QByteArray differenceBetween(const Map& before, const Map& after);
/// The result is still to be checked.
void applyDifference(Map& map, QByteArrayView difference, int format = fileFormat);

} // namespace pipdelve
