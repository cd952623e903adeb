#include "core/scenes/cuts.h"

#include "core/geometry/clipping.h"

namespace pipdelve {
namespace {

/// In masonry, wherever a line of the grid meets the wall.
Ring stationsRound(const Stage& stage, bool square) {
    constexpr double mostStations = 56;
    const Polyline wall = unrolled(stage.floor().front());
    Ring stations = resampled(wall, std::max(0.5, length(wall) / mostStations));
    stations.pop_back();
    if (!square)
        return stations;
    stations.clear();
    for (std::size_t i = 1; i < wall.size(); ++i) {
        const Point way = squared(wall[i] - wall[i - 1]);
        const double from = dot(wall[i - 1], way);
        const double to = dot(wall[i], way);
        stations.push_back(wall[i - 1]);
        for (auto line = static_cast<int>(std::floor(from + 1.001)); line < to - 0.001; ++line)
            stations.push_back(tidy(between(wall[i - 1], wall[i], (line - from) / (to - from))));
    }
    return stations;
}

bool isOpen(const Stage& stage, const Cut& cut, bool empty) {
    const Point inset = unit(cut.to - cut.from) * 0.2;
    const Point middle = between(cut.from, cut.to, 0.5);
    if (!stage.box().contains(middle) || !contains(stage.floor(), middle) ||
        nearestOnWall(stage.floor(), middle).distance < 0.45 ||
        !crossings(cut.from + inset, cut.to - inset, stage.floor()).empty())
        return false;
    return stage.isClear({{cut.from, cut.to}, 0.5}) && (!empty || stage.isClear(Footprint(Room{{cut.part}})));
}

/// A cave's wall gives way round a mouth in its side.
bool keepsOffSideWays(const Stage& stage, Point left, Point right) {
    constexpr double flare = 1.6; // squares
    return !stage.rough() || std::ranges::all_of(stage.ways(), [&](const Portal& way) {
        const bool atAnEnd =
            std::min(distance(way.at, stage.walk().front()), distance(way.at, stage.walk().back())) < 0.7;
        return atAnEnd || std::min(distance(way.at, left), distance(way.at, right)) > way.width / 2 + flare;
    });
}

} // namespace

std::optional<Cut> findCut(const Stage& stage, const CutWanted& wanted) {
    const Ring ring = stationsRound(stage, wanted.square);
    const std::size_t n = ring.size();
    constexpr std::size_t mostAround = 400;
    if (n > mostAround)
        return std::nullopt;
    std::vector<bool> atAWay;
    for (const Point station : ring)
        atAWay.push_back(wanted.wayless && stage.distanceToWays(station) < 0.2);
    std::vector<std::tuple<double, std::size_t, std::size_t>> chords;
    const Stream luck = stage.random().fork();
    for (std::size_t i = 0; i < n; ++i) {
        double swept = 0;
        for (std::size_t steps = 1; steps + 1 < n && !atAWay[i] && !atAWay[(i + steps) % n]; ++steps) {
            const Point to = ring[(i + steps) % n];
            swept += cross(ring[(i + steps - 1) % n] - ring[i], to - ring[i]) / 2;
            const double span = distance(ring[i], to);
            if (swept >= wanted.least && swept <= wanted.most && span > 0.9 && span <= wanted.longest &&
                (!wanted.square || runsSquare({ring[i], to})))
                chords.emplace_back(
                    span / std::sqrt(swept) + 0.5 * luck.branch(static_cast<int>(i / 4)).share(), i, steps);
        }
    }
    std::ranges::sort(chords);
    constexpr std::size_t mostTried = 150;
    chords.resize(std::min(chords.size(), mostTried));
    for (const auto& [cost, i, steps] : chords) {
        Cut cut{ring[i], ring[(i + steps) % n], {}};
        for (std::size_t k = 0; k <= steps; ++k)
            cut.part.push_back(ring[(i + k) % n]);
        if (std::min(stage.distanceToWays(cut.from), stage.distanceToWays(cut.to)) >= wanted.offWays - 0.1 &&
            isOpen(stage, cut, wanted.wayless && wanted.empty))
            return cut;
    }
    return std::nullopt;
}

std::optional<Cut> cutAcrossPassage(const Stage& stage, double share, double depth) {
    constexpr double step = 0.5;
    constexpr double widest = 4.5;
    const double total = length(stage.walk());
    for (int i = 0; i * step < 2 * total; ++i) {
        const int away = (i + 1) / 2;
        const double along = total * share + (i % 2 == 0 ? step : -step) * away;
        if (along < depth || along > total - depth)
            continue;
        const Spot spot = spotAlong(stage.walk(), along);
        // On a bend, lines across it would fan out and meet.
        const double straight = stage.rough() ? depth : std::max(depth, 1.05);
        if (straight > 0.6 && dot(spotAlong(stage.walk(), along - straight).along,
                                  spotAlong(stage.walk(), along + straight).along) < 0.8)
            continue;
        const auto left = stage.wallFrom(spot.at, -rightOf(spot.along));
        const auto right = stage.wallFrom(spot.at, rightOf(spot.along));
        if (left && right && distance(*left, *right) < widest && keepsOffSideWays(stage, *left, *right) &&
            stage.box().contains(spot.at) && stage.isClear(Footprint(Room{{band(*left, *right, 2 * depth)}})))
            return Cut{*left, *right, {}};
    }
    return std::nullopt;
}

} // namespace pipdelve
