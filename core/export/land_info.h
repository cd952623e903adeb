#pragma once

#include "core/map/map.h"

#include <QJsonObject>

namespace pipdelve {

/// A wilderness level as `info --json` prints it, but for its sections.
QJsonObject landInfo(const Map& map, Id level);

} // namespace pipdelve
