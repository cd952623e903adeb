#pragma once

#include "core/map/map.h"

namespace pipdelve {

/// What `pipdelve-cli info --json` prints. Scripts rely on it: add fields, and never rename or drop one.
QJsonObject infoOf(const Map& map);

} // namespace pipdelve
