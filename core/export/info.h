#pragma once

#include "core/edit/problems.h"
#include "core/map/map.h"

namespace pipdelve {

/// What `pipdelve-cli info --json` prints. Scripts rely on it: add fields, and never rename or drop one.
QJsonObject infoOf(const Map& map);

/// What `check --json` prints.
QJsonObject infoOf(const Map& map, const std::vector<Problem>& problems);

} // namespace pipdelve
