#pragma once

#include "core/map/map.h"

namespace pipdelve {

/// What Map::put() asks of each thing. Each throws RequestError for what would pass a limit.
void checkLimits(const Map& map, const Space& space);
void checkLimits(const Map& map, const Hex& hex);
void checkLimits(const Map& map, const Feature& feature);
void checkLimits(const Map& map, const Tract& tract);
void checkLimits(const Map& map, const Visit& visit);
void checkLimits(const Map& map, const Level& level);
void checkLimits(const Map& map, const Token& token);
void checkLimits(const Map& map, const Deed& deed);
void checkLimits(const Portal& portal);

} // namespace pipdelve
