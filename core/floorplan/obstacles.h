#pragma once

#include "core/floorplan/walls.h"

namespace pipdelve {

/// Something that stands on a floor and is in the way.
struct Obstacle {
    enum class Kind {
        Partition, ///< stops sight and people
        Curtain,   ///< stops only sight
        Rail,      ///< stops only people
        Pillar     ///< is seen, and hides what is behind it; people step round it
    };
    Kind kind = Kind::Partition;
    Polyline line; ///< a pillar's is closed, with the pillar on its right
};

std::optional<Obstacle> obstacleOf(const Feature& feature);
/// Leaves out what only the GM knows, and what stands on a floor that crosses this one.
std::vector<Obstacle> obstaclesOn(const Map& map, const WalledFloor& walls);

} // namespace pipdelve
