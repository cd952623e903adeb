#pragma once

#include "core/map/ways.h"

namespace pipdelve {

inline constexpr int blockSquares = 5;

struct Block {
    int column = 0;
    int row = 0;
    Point centre() const { return Point{column + 0.5, row + 0.5} * blockSquares; }
    Box box() const { return Box::around(centre(), blockSquares / 2.0); }
    static Block at(Point point) {
        return {static_cast<int>(std::floor(point.x / blockSquares)),
                static_cast<int>(std::floor(point.y / blockSquares))};
    }
    auto operator<=>(const Block&) const = default;
};

/// Clockwise.
enum class Compass { North, East, South, West };
constexpr auto spellings(Compass) {
    return std::array{"north", "east", "south", "west"};
}

constexpr Point wayOf(Compass compass) {
    return std::array<Point, 4>{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}}.at(static_cast<std::size_t>(compass));
}

inline Compass compassOf(Point way) {
    const Point nearest = squared(way);
    if (nearest.x != 0)
        return nearest.x > 0 ? Compass::East : Compass::West;
    return nearest.y > 0 ? Compass::South : Compass::North;
}

inline Compass opposite(Compass way) {
    return compassOf(-wayOf(way));
}

struct BlockSide {
    Block block;
    Compass facing = Compass::North;

    Portal portal() const {
        return {block.centre() + wayOf(facing) * (blockSquares / 2.0), wayOf(facing), 1};
    }
    /// The same side, seen from the next block.
    BlockSide across() const {
        return {Block::at(block.centre() + wayOf(facing) * blockSquares), opposite(facing)};
    }
    static BlockSide of(const Portal& portal) {
        return {Block::at(portal.at - portal.out), compassOf(portal.out)};
    }
    auto operator<=>(const BlockSide&) const = default;
};

/// What a block is like to fight in.
enum class Arena { Tight, Dense, Neutral, Hazardous, Open };
constexpr auto spellings(Arena) {
    return std::array{"tight", "dense", "neutral", "hazardous", "open"};
}

/// The blocks that a room was laid on. Light reaches by them, and the room moves by whole ones.
struct Blocks {
    std::vector<Block> all;       ///< row by row
    std::vector<Arena> arenas;    ///< one for each
    std::vector<BlockSide> sides; ///< those that may open; none once it has been moved off the blocks
    bool lettered = false;        ///< the GM's map shows the arenas
    bool operator==(const Blocks&) const = default;
};

} // namespace pipdelve
