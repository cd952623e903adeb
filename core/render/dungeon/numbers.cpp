#include "core/render/dungeon/numbers.h"

#include "core/render/lettering.h"

namespace pipdelve {
namespace {

// The height of a number, in squares.
constexpr double smallest = 0.62;
constexpr double tiniest = 0.45; ///< where there is no rock beside it either
constexpr double discRim = 0.12; ///< squares round the text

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
    const double wanted = (area.room() && pipdelve::area(floor) > 30 ? 1.35 : 1.1) * style.weight;
    const double radius = radiusOf(text);
    if (const auto& at = area.key->numberAt)
        return {*at, wanted, !contains(floor, *at)};

    const Point heart = heartOf(area.shape);
    std::vector<Point> candidates = candidatesIn(area, floor);
    std::ranges::stable_sort(candidates, {}, [&](Point point) { return distance(point, heart); });
    NumberPlace best{heart, 0};
    for (const Point point : candidates) {
        if (!contains(floor, point))
            continue;
        double room = nearestOnWall(floor, point).distance - style.wall * style.weight * 0.6;
        for (const Region& obstacle : obstacles)
            room = std::min(room, distanceTo(obstacle, point));
        if (room / radius > best.size * 1.08)
            best = {tidy(point), std::min(wanted, room / radius)};
        if (best.size >= wanted * 0.93)
            break;
    }
    if (best.size >= smallest || floor.empty())
        return best;

    const double size = 0.85;
    const double needed = size * radius + 0.25;
    const double apart = 2 * (size * radius + discRim);
    for (int tries = 1; tries < 400; ++tries) {
        const Point at = heart + heading(tries * 137.5) * (0.3 * std::sqrt(tries));
        const double away = distanceTo(floor, at);
        if (away > needed && away < needed + 0.8 &&
            std::ranges::all_of(
                others,
                [&](const FloorBeside& other) {
                    return distanceTo(*other.ground, at) > (other.numbered ? away + apart : needed);
                }))
            return {tidy(at), size, true};
    }
    return best.size >= tiniest ? best : NumberPlace{best.at, smallest, true};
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
                                              Align::Centre, style.floor});
    }
    return art;
}

Drawing numberArt(const QString& text, const NumberPlace& place, const Style& style) {
    Drawing art;
    if (place.onDisc)
        art.addOutlined(Layer::Numbers, {circle(place.at, place.size * radiusOf(text) + discRim)},
                        style.floor, style.detailLine() * 0.7, style.ink);
    art.add(Layer::Numbers,
            Lettering{text, baselineFor(place.at, place.size), place.size, style.ink, Face::Bold,
                      Align::Centre, place.onDisc ? std::nullopt : std::optional(style.floor)});
    return art;
}

} // namespace pipdelve
