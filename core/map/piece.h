#pragma once

#include "core/map/feature.h"
#include "core/map/space.h"

namespace pipdelve {

/// A geomorph: a room or a hallway of one or more blocks.
struct Piece {
    QString name;
    bool hallway = false;
    bool special = false;
    int copies = 1;
    std::vector<Block> blocks;
    std::vector<BlockSide> sides; ///< those that may open
    Region floor;
    std::vector<Form> features;
    Key key; ///< of a special room
    bool operator==(const Piece&) const = default;
};

} // namespace pipdelve
