#include "core/procedures/tarot/lanes.h"

#include "core/procedures/tarot/sizes.h"

namespace pipdelve::tarot {
namespace {

// Shares of the pairs of neighbours.
constexpr double linkedByAWall = 0.5;
constexpr double linkedByABend = 0.22;
constexpr double unlinkedByAWall = 0.15;
constexpr double wideBesideAGrandRoom = 0.5;
constexpr double wideElsewhere = 0.1;

// In squares.
constexpr double offTheCorner = 1.5;
constexpr double gapForTwoBends = 3;
constexpr double wallForAWideWay = 4;

} // namespace

std::vector<Tie> tiesOf(const Spread& spread, Stream run) {
    const auto grand = [&](int place) { return place == spread.start || isGrand(spread.cards[place]); };
    const auto luckOf = [stream = run.branch("tie")](Edge edge, int question) {
        return stream.branch(edge.first).branch(edge.second).branch(question).share();
    };
    enum Question { Kind, Gap, Wide, Mirrored };
    // The kinds are dealt out to the links, not rolled for each, so that every map has its share of them.
    std::vector<double> linked;
    for (const Edge& edge : spread.edges())
        if (spread.linked(edge))
            linked.push_back(luckOf(edge, Kind));
    std::ranges::sort(linked);
    std::vector<Tie> ties;
    for (const Edge& edge : spread.edges()) {
        Tie tie{edge, edge.second - edge.first == spread.columns ? Point{0, 1} : Point{1, 0},
                spread.linked(edge)};
        double kind = luckOf(edge, Kind);
        if (tie.linked)
            kind = 1.0 * (std::ranges::lower_bound(linked, kind) - linked.begin()) / std::ssize(linked);
        if (kind < (tie.linked ? linkedByAWall : unlinkedByAWall))
            tie.kind = Tie::Kind::SharedWall;
        else if (tie.linked && kind > 1 - linkedByABend)
            tie.kind = Tie::Kind::Bent;
        const double widestGap = tie.kind == Tie::Kind::Bent ? gapForTwoBends - 1 : gapForTwoBends;
        tie.gap = tie.kind == Tie::Kind::SharedWall ? 0 : 1 + std::floor(widestGap * luckOf(edge, Gap));
        tie.wide = tie.linked &&
                   luckOf(edge, Wide) <
                       (grand(edge.first) || grand(edge.second) ? wideBesideAGrandRoom : wideElsewhere);
        tie.mirrored = luckOf(edge, Mirrored) < 0.5;
        ties.push_back(tie);
    }
    return ties;
}

double Lane::length() const {
    const Point span = points[count - 1] - points[0];
    return std::abs(span.x) + std::abs(span.y);
}

Box Lane::ground(int leg) const {
    const Point way = squared(points[leg + 1] - points[leg]) * (width / 2);
    const Point end = points[leg + 1] + (leg + 2 < count ? way : Point());
    return Box::spanning(points[leg] - rightOf(way), end + rightOf(way));
}

Lane laneBetween(const Box& first, const Box& second, const Tie& tie) {
    const Point way = tie.way;
    const Point side = otherAxis(way);
    const auto at = [&](double along, double across) { return way * along + side * across; };
    const double from = dot(first.high, way);
    const double to = dot(second.low, way);
    const double common = -gapAlong(first, second, side);
    if (common > (to - from >= gapForTwoBends ? 1 : 0)) {
        const double width = tie.wide && common >= wallForAWideWay ? 2 : 1;
        const double row = std::max(dot(first.low, side), dot(second.low, side)) + width / 2 +
                           std::floor((common - width + (tie.mirrored ? 1 : 0)) / 2);
        return {{at(from, row), at(to, row)}, 2, width, way, way};
    }
    const double aside = dot(second.centre() - first.centre(), side) > 0 ? 1 : -1;
    const double firstSide = dot(aside > 0 ? first.high : first.low, side);
    const double secondSide = dot(aside > 0 ? second.low : second.high, side);
    const double firstRow = firstSide - aside * offTheCorner;
    const double secondRow = secondSide + aside * offTheCorner;
    if (to - from >= gapForTwoBends) {
        const double jog = from + std::floor((to - from - (tie.mirrored ? 1 : 0)) / 2) + 0.5;
        return {
            {at(from, firstRow), at(jog, firstRow), at(jog, secondRow), at(to, secondRow)}, 4, 1, way, way};
    }
    const double bend = tie.mirrored ? from - offTheCorner : to + offTheCorner;
    if (tie.mirrored)
        return {{at(bend, firstSide), at(bend, secondRow), at(to, secondRow)}, 3, 1, at(0, aside), way};
    return {{at(from, firstRow), at(bend, firstRow), at(bend, secondSide)}, 3, 1, way, at(0, aside)};
}

Lane laneOf(const Spread& spread, const Tie& tie) {
    return laneBetween(spread.cell(tie.edge.first), spread.cell(tie.edge.second), tie);
}

std::vector<Lane> straightLanes(const Box& first, const Box& second, Point way) {
    const Point side = otherAxis(way);
    const double from = dot(first.high, way);
    const double to = dot(second.low, way);
    std::vector<Lane> lanes;
    for (int row = static_cast<int>(std::floor(std::max(dot(first.low, side), dot(second.low, side))));
         to >= from && row < std::min(dot(first.high, side), dot(second.high, side)); ++row)
        lanes.push_back({{way * from + side * (row + 0.5), way * to + side * (row + 0.5)}, 2, 1, way, way});
    return lanes;
}

std::vector<Lane> joggingLanes(const Box& first, const Box& second, Point way) {
    const Point side = otherAxis(way);
    const auto at = [&](double along, int row) { return way * along + side * (row + 0.5); };
    const double from = dot(first.high, way);
    const double to = dot(second.low, way);
    const double jog = std::floor((from + to) / 2) + 0.5;
    std::vector<Lane> lanes;
    for (int out = static_cast<int>(std::floor(dot(first.low, side)));
         to - from >= gapForTwoBends && out < dot(first.high, side); ++out)
        for (int in = static_cast<int>(std::floor(dot(second.low, side))); in < dot(second.high, side); ++in)
            if (in != out)
                lanes.push_back({{at(from, out), at(jog, out), at(jog, in), at(to, in)}, 4, 1, way, way});
    return lanes;
}

} // namespace pipdelve::tarot
