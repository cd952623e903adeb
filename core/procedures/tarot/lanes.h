#pragma once

#include "core/procedures/tarot/spread.h"

/// The way that would join the rooms of two neighbouring cards. Every pair has one kept free, since the GM
/// may turn a card round or move a secret door.
namespace pipdelve::tarot {

/// How two neighbours would like to lie.
struct Tie {
    enum class Kind { SharedWall, Straight, Bent };

    Edge edge;
    Point way; ///< from the first to the second: east or south
    bool linked = false;
    Kind kind = Kind::Straight;
    double gap = 1; ///< squares of rock between them
    bool wide = false;
    bool mirrored = false; ///< which of two ways it takes, where both are as good
};

/// One for each of the spread's edges.
std::vector<Tie> tiesOf(const Spread& spread, Stream run);

/// From the wall of the first room to that of the second. Through a shared wall, both ends are one point.
struct Lane {
    std::array<Point, 4> points;
    int count = 2;
    double width = 1;
    Point leaving;
    Point arriving;

    Polyline line() const { return {points.begin(), points.begin() + count}; }
    double length() const;
    int legs() const { return points[0] == points[1] ? 0 : count - 1; }
    Box ground(int leg) const;
};

Lane laneBetween(const Box& first, const Box& second, const Tie& tie);
Lane laneOf(const Spread& spread, const Tie& tie);
/// All that are straight and one square wide.
std::vector<Lane> straightLanes(const Box& first, const Box& second, Point way);
/// All that leave and arrive the same way, with two bends between, if there is room for those.
std::vector<Lane> joggingLanes(const Box& first, const Box& second, Point way);

/// The squares between two boxes along an axis; negative for as many as they have in common.
inline double gapAlong(const Box& a, const Box& b, Point axis) {
    return std::max(dot(a.low, axis), dot(b.low, axis)) - std::min(dot(a.high, axis), dot(b.high, axis));
}
/// 0 if they touch, and negative if they overlap.
inline double gapBetween(const Box& a, const Box& b) {
    return std::max(gapAlong(a, b, {1, 0}), gapAlong(a, b, {0, 1}));
}
inline bool meetAtACorner(const Box& a, const Box& b) {
    return gapAlong(a, b, {1, 0}) == 0 && gapAlong(a, b, {0, 1}) == 0;
}
/// South for east, and east for south.
constexpr Point otherAxis(Point axis) {
    return {axis.y, axis.x};
}

} // namespace pipdelve::tarot
