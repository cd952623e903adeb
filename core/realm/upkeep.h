#pragma once

#include "core/map/map.h"

namespace pipdelve {

/// Follows every edit. A place that is moved takes its words along, and whatever points to it follows its
/// name and its hex, or goes with it. A hex that is painted leaves or joins a region. Returns what the GM
/// should be told.
QStringList keepRealmTrue(const Map& before, Map& map);

} // namespace pipdelve
