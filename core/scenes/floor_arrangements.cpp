#include "core/scenes/setter.h"

namespace pipdelve {
namespace {

/// The floor's length through its heart in this direction.
double spanOf(const Stage& stage, Point way) {
    if (!stage.rough())
        return std::abs(dot(stage.box().high - stage.box().low, way));
    const auto ahead = stage.wallFrom(stage.heart(), way);
    const auto behind = stage.wallFrom(stage.heart(), -way);
    return ahead && behind ? std::min(distance(*ahead, *behind), stage.box().longerSide()) : 0;
}

Point lengthwise(const Stage& stage) {
    if (!stage.walk().empty())
        return nearestOnLine(stage.walk(), stage.heart()).along;
    return spanOf(stage, rightOf(stage.axis)) > spanOf(stage, stage.axis) + 0.5 ? rightOf(stage.axis)
                                                                                : stage.axis;
}

/// Builders set things out in pairs, or not at all.
void putPair(Setter& setter, const Symbol& one, const Symbol& other) {
    if (setter.stage.rough() || (setter.stage.fits(one) && setter.stage.fits(other))) {
        setter.put(one);
        setter.put(other);
    }
}

Point somewhereIn(const Stage& stage) {
    const double x = stage.random().between(stage.box().low.x, stage.box().high.x);
    return {x, stage.random().between(stage.box().low.y, stage.box().high.y)};
}

void setAlongBothWalls(Setter& setter) {
    const Polyline& walk = setter.stage.walk();
    const int pairs = (setter.left() + 1) / 2;
    for (int i = 0; i < pairs; ++i) {
        const Spot spot = spotAlong(walk, length(walk) * (i + 1) / (pairs + 1));
        for (const double side : {-1.0, 1.0})
            if (const auto wall = setter.stage.wallFrom(spot.at, rightOf(spot.along) * side))
                setter.put(setter.seated(*wall, rightOf(spot.along) * -side));
    }
}

} // namespace

void setInMiddle(Setter& setter) {
    const Stage& stage = setter.stage;
    const Point along = lengthwise(stage);
    const Point half = setter.half();
    const bool longer =
        std::max(half.x, half.y) > 1.25 * std::min(half.x, half.y) && setter.entry.stance != Stance::Wall;
    const Point way = !longer ? facing(-stage.axis) : (half.x > half.y ? along : facing(-along));
    const int count = setter.left();
    const double tightest = 2 * std::max(half.x, half.y) + 0.15;
    const double pitch = std::clamp(spanOf(stage, along) / (count + 1), tightest, tightest + 2);
    for (int i = 0; i < count; ++i) {
        const Symbol symbol = setter.at(stage.heart() + along * ((i - (count - 1) / 2.0) * pitch), way);
        if (!setter.put(symbol) && (setter.placed().empty() || stage.rough()))
            setter.putNear(symbol, std::min(4.0, stage.box().longerSide() / 3));
    }
}

void setInRanks(Setter& setter) {
    const Stage& stage = setter.stage;
    if (!stage.walk().empty())
        return setAlongBothWalls(setter);
    constexpr double aisle = 1;
    const Point half = setter.half();
    const Point across = rightOf(stage.axis);
    // They stop short of a dais, or of whatever else they face.
    double taken = 0;
    const double deep = spanOf(stage, stage.axis);
    for (int half = 1; half < deep - 1; ++half)
        if (half < 8 &&
            !stage.isClear(Footprint::disc(stage.heart() + stage.axis * ((deep - half) / 2), 0.3)))
            taken = std::max(0.0, half / 2.0 - 0.8);
    const Point room{spanOf(stage, across), deep - taken};
    // A bench is sat on side by side, and a tomb or a table is walked round.
    const bool bench = half.x > 2.5 * half.y || half.x + half.y < 0.62;
    const Point pitch{2 * half.x + (bench ? 0.05 : 0.6), 2 * half.y + (bench ? 0.55 : 0.8)};
    const int count = setter.left();
    const int mostAside = static_cast<int>(((room.x - aisle) / 2 - 0.1 + pitch.x - 2 * half.x) / pitch.x);
    const int mostRows = std::max(1, static_cast<int>((room.y - 2) / pitch.y));
    const int aside = std::min(mostAside, std::max((count + 2 * mostRows - 1) / (2 * mostRows),
                                                   bench && count > 7 ? static_cast<int>(1.9 / pitch.x) : 1));
    const int abreast = std::max(1, 2 * aside);
    const int rows = std::min(mostRows, (count + abreast - 1) / abreast);
    // With floor to spare they stand further from the aisle, and from each other.
    const double spare =
        aside == 0 ? 0 : std::clamp(((room.x - aisle) / 2 - aside * pitch.x) / 3, 0.0, bench ? 0.2 : 1.0);
    const double depth = std::clamp((room.y - 3) / rows, pitch.y, pitch.y * (bench ? 1.2 : 1.6));
    const Stage before = stage;
    for (int row = 0; row < rows; ++row) {
        const Point middle =
            stage.heart() - stage.axis * ((row - (rows - 1) / 2.0) * depth + 0.2 + taken / 2);
        const Point way = facing(half.y > half.x ? -stage.axis : stage.axis);
        const auto isFree = [&](Point place) { return before.canBeWalkedRound(setter.at(place, way)); };
        if ((aside == 0 || count == 1) && isFree(middle))
            setter.put(setter.at(middle, way));
        for (int column = 0; column < aside; ++column) {
            const Point out = across * (aisle / 2 + spare + half.x + column * pitch.x);
            if (isFree(middle - out) && isFree(middle + out))
                putPair(setter, setter.at(middle - out, way), setter.at(middle + out, way));
        }
    }
}

void setInAisle(Setter& setter) {
    const Stage& stage = setter.stage;
    if (!stage.walk().empty())
        return setAlongBothWalls(setter);
    const Point along = lengthwise(stage);
    const Point across = rightOf(along);
    const double breadth = spanOf(stage, across);
    const double out = breadth < 5 ? breadth / 2 - setter.half().y - 0.09 : std::round(breadth / 2) / 2;
    const double span = spanOf(stage, along);
    const int pairs = std::max(1, std::min((setter.left() + 1) / 2, static_cast<int>(span / 1.6)));
    const double pitch = std::max(1.0, std::floor(2 * span / (pairs + 0.6)) / 2);
    for (int i = 0; i < pairs; ++i) {
        const Point middle = stage.heart() + along * ((i - (pairs - 1) / 2.0) * pitch);
        putPair(setter, setter.at(middle - across * out, facing(across)),
                setter.at(middle + across * out, facing(-across)));
    }
}

void setInClumps(Setter& setter) {
    const Stage& stage = setter.stage;
    std::vector<Point> used = {stage.heart()};
    // Columns stand apart, out on the floor.
    const bool apart = !setter.entry.blocksSight.empty();
    for (int tries = 0; tries < (apart ? 20 : 10) && setter.left() > 0; ++tries) {
        // Of a few places, that which is furthest from the other clumps.
        Spot best;
        double most = -1;
        for (int i = 0; i < 4; ++i) {
            const Spot wall = nearestOnWall(stage.floor(), somewhereIn(stage));
            double room = stage.isClear(Footprint::disc(wall.at - wall.outward() * 0.7, 0.3))
                              ? 2 * stage.distanceToWays(wall.at) + 1
                              : 0;
            for (const Point other : used)
                room = std::min(room, distance(other, wall.at));
            if (room > most)
                std::tie(best, most) = std::pair(wall, room);
        }
        const Point inward = -best.outward();
        const double depth = stage.size() > 60 && setter.entry.stance != Stance::Wall
                                 ? stage.random().between(apart ? 1.2 : 0.3, apart ? 4 : 2.2)
                                 : (apart ? 1 : 0.2);
        const Point middle = used.emplace_back(best.at + inward * (setter.half().y + depth));
        for (int count = apart ? 1 : 2 + stage.random().below(3); count > 0; --count)
            if (!setter.putNear(setter.loose(middle, facing(inward)), 0.9 + 2 * length(setter.half())))
                break;
    }
}

void setAnywhere(Setter& setter) {
    const Stage& stage = setter.stage;
    for (const Point way : {stage.axis, rightOf(stage.axis)})
        while (setter.putNear(setter.at(stage.heart(), way), stage.box().longerSide() * 0.6)) {
        }
}

} // namespace pipdelve
