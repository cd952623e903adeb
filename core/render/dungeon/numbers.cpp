#include "core/render/dungeon/numbers.h"

#include "core/render/lettering.h"

namespace pipdelve {
namespace {

constexpr double discRim = 0.1; ///< squares round the text

/// All numbers on a map are this high, in squares.
double sizeOf(const Style& style) {
    return 0.88 * std::pow(style.weight, 0.7);
}

/// Of the circle that holds the text, for a size of 1.
double radiusOf(const QString& text) {
    return length(Point{0.26 * static_cast<double>(text.size()), 0.33});
}

std::vector<Point> candidatesIn(const Space& area, const Region& floor) {
    if (const Passage* passage = area.passage())
        return resampled(area.look == Look::Rough ? rounded(passage->line, passage->width) : passage->line,
                         0.5);
    const Box box = bounds(area.shape);
    const double step = std::max(0.5, std::round(box.longerSide() / 10) / 2);
    const int across = static_cast<int>(box.width() / step / 2);
    const int down = static_cast<int>(box.height() / step / 2);
    std::vector<Point> points{heartOf(area.shape)};
    for (int row = -down; row <= down; ++row)
        for (int column = -across; column <= across; ++column)
            points.push_back(box.centre() + Point{column * step, row * step});
    std::erase_if(points, [&](Point point) { return !contains(floor, point); });
    return points;
}

} // namespace

NumberPlace placeNumber(const Space& area, const QString& text, const Region& floor,
                        const std::vector<Region>& obstacles, const std::vector<FloorBeside>& others,
                        const Style& style) {
    const double size = sizeOf(style);
    if (const auto& at = area.key->numberAt)
        return {*at, size, !contains(floor, *at)};

    // The text is taken as a row of circles.
    const double half = 0.37 * size;
    const double run = std::max(0.0, 0.26 * size * static_cast<double>(text.size()) - half * 0.85);
    const auto clearance = [&](Point middle) {
        double room = std::numeric_limits<double>::max();
        for (const double side : {-run, 0.0, run}) {
            const Point point = middle + Point{side, 0};
            room = std::min(room, contains(floor, point)
                                      ? nearestOnWall(floor, point).distance - style.wall * style.weight * 0.6
                                      : 0);
            for (const Region& obstacle : obstacles)
                room = std::min(room, distanceTo(obstacle, point));
        }
        return room;
    };
    const Point heart = heartOf(area.shape);
    std::vector<Point> candidates = candidatesIn(area, floor);
    std::ranges::stable_sort(candidates, {}, [&](Point point) { return distance(point, heart); });
    Point best = heart;
    double most = -1;
    for (const Point point : candidates) {
        if (const double room = clearance(point); room > most + 0.02 || (room >= half && most < half)) {
            best = tidy(point);
            most = room;
        }
        if (most >= half * 1.6)
            break;
    }
    if (most >= half || floor.empty())
        return {best, size};

    const double radius = size * radiusOf(text) + discRim;
    const double needed = radius + 0.15;
    for (int tries = 1; tries < 400; ++tries) {
        const Point at = heart + heading(tries * 137.5) * (0.3 * std::sqrt(tries));
        const double away = distanceTo(floor, at);
        if (away > needed && away < needed + 0.8 &&
            std::ranges::all_of(
                others,
                [&](const FloorBeside& other) {
                    return distanceTo(*other.ground, at) > (other.numbered ? away + 2 * radius : needed);
                }))
            return {tidy(at), size, true};
    }
    // On its own floor, a disc would hide more than it helps.
    return {best, size, most < half * 0.6};
}

Drawing arenaLetters(const Space& area, const Region& floor, const std::vector<Region>& obstacles,
                     const Style& style) {
    constexpr double size = 0.62;
    Drawing art;
    const Blocks& blocks = area.origin.blocks;
    for (std::size_t i = 0; i < std::min(blocks.all.size(), blocks.arenas.size()); ++i) {
        const Point corner = blocks.all[i].box().low;
        std::optional<Point> best;
        double most = 0;
        for (int row = 1; row < 2 * blockSquares; ++row)
            for (int column = 1; column < 2 * blockSquares; ++column) {
                const Point point = corner + Point{column * 0.5, row * 0.5};
                if (!contains(floor, point))
                    continue;
                double room = std::min(0.45, nearestOnWall(floor, point).distance);
                for (const Region& obstacle : obstacles)
                    room = std::min(room, distanceTo(obstacle, point));
                if (room > most)
                    best = point;
                most = std::max(most, room);
            }
        const QString letter = nameOf(blocks.arenas[i]).left(1).toUpper();
        if (best)
            art.add(Layer::Numbers, Lettering{letter, baselineFor(*best, size), size, style.ink, Face::Italic,
                                              Align::Centre, style.halo()});
    }
    return art;
}

Drawing numberArt(const QString& text, const NumberPlace& place, const Style& style, const QString& link) {
    Drawing art;
    if (place.onDisc)
        art.addOutlined(Layer::Numbers, {circle(place.at, place.size * radiusOf(text) + discRim)},
                        style.halo(), style.detailLine() * 0.7, style.ink);
    art.add(Layer::Numbers,
            Lettering{text, baselineFor(place.at, place.size), place.size, style.ink, Face::Bold,
                      Align::Centre, place.onDisc ? std::nullopt : std::optional(style.halo()), link});
    return art;
}

} // namespace pipdelve
