#include "core/realm/roads.h"

#include "core/base/text.h"
#include "core/map/places.h"
#include "core/map/waterways.h"

namespace pipdelve {
namespace {

struct Way {
    std::vector<Axial> hexes;
    double cost = 0;
    const Feature* to = nullptr;
};

/// 1 for a hex of open land. None where no way can be laid.
std::optional<double> costOfStep(const Chronicler& chronicler, Axial from, Axial to) {
    constexpr double byRoad = 0.45;
    constexpr double ferry = 15;
    constexpr double wetFeet = 0.6;
    const Map& map = chronicler.map;
    const Hex* hex = hexAt(map, chronicler.level, to);
    if (!hex || hex->terrain.water == Water::Sea)
        return std::nullopt;
    if (wayBetween(map, chronicler.level, from, to) == BarrierKind::Road)
        return byRoad;
    const Feature* place = placeIn(map, chronicler.level, to);
    if (chronicler.isSeen(to) && !(place && isSettlement(siteKindOf(*place).value())))
        return std::nullopt;
    return (hex->terrain.isWater() ? ferry : milesADay({}) / milesADay(hex->terrain)) +
           (hasRiver(map, chronicler.level, to) ? wetFeet : 0);
}

/// To the nearest few settlements, the easiest first. None leads through another.
std::vector<Way> waysFrom(const Chronicler& chronicler, Axial start, double furthest,
                          const std::function<bool(const Feature&)>& isGoal) {
    std::map<Axial, std::pair<double, Axial>> reached{{start, {0, start}}};
    std::set<std::pair<double, Axial>> open{{0, start}};
    std::vector<Way> ways;
    while (!open.empty() && ways.size() < 2 && open.begin()->first < furthest) {
        const auto [cost, at] = open.extract(open.begin()).value();
        if (const Feature* place = placeIn(chronicler.map, chronicler.level, at);
            at != start && place && isGoal(*place)) {
            Way& way = ways.emplace_back(Way{{at}, cost, place});
            while (way.hexes.back() != start)
                way.hexes.push_back(reached.at(way.hexes.back()).second);
            std::ranges::reverse(way.hexes);
            furthest = std::min(furthest, cost + 5);
            continue;
        }
        for (const Axial next : ringAround(at, 1)) {
            const auto known = reached.find(next);
            if (known != reached.end() && known->second.first <= cost)
                continue;
            const std::optional<double> step = costOfStep(chronicler, at, next);
            if (!step || (known != reached.end() && known->second.first <= cost + *step))
                continue;
            if (known != reached.end())
                open.erase({known->second.first, next});
            reached[next] = {cost + *step, at};
            open.emplace(cost + *step, next);
        }
    }
    return ways;
}

/// Where a way passes through a hex: by its settlement, or where another passes, or else clear of all else.
Point waypointIn(const Chronicler& chronicler, Axial at, Point from, Point to) {
    const Feature* place = placeIn(chronicler.map, chronicler.level, at);
    if (place && (isSettlement(siteKindOf(*place).value()) || siteKindOf(*place) == SiteKind::Stronghold))
        return tidy(place->symbol()->at + Point{0, 0.55});
    const std::vector<const Feature*> routes = routesIn(chronicler.map, chronicler.level, at);
    for (const Feature* route : routes)
        for (const Point point : isRiver(*route) || route->byHand ? Polyline() : routeOf(*route)->line)
            if (chronicler.grid.at(point) == at)
                return point;
    const auto drawbackOf = [&](Point point) {
        double drawback =
            distance(from, point) + distance(point, to) + 0.3 * distance(point, chronicler.grid.centre(at));
        if (place)
            drawback += 3 * std::max(0.0, 1.7 - distance(place->symbol()->at, point));
        for (const Feature* route : routes) {
            const Polyline& line = routeOf(*route)->line;
            drawback += 4 * std::max(0.0, 1.2 - nearestOnLine(line, point).distance);
            for (std::size_t i = 1; i < line.size(); ++i)
                drawback += (crossing(from, point, line[i - 1], line[i]) ? 1.5 : 0) +
                            (crossing(point, to, line[i - 1], line[i]) ? 0.7 : 0);
        }
        return drawback +
               (touchesSea(chronicler.map, chronicler.level, between(chronicler.grid.centre(at), point, 1.8))
                    ? 3
                    : 0);
    };
    Polyline points{chronicler.grid.centre(at)};
    for (const double out : {0.8, 1.6})
        for (int degrees = 0; degrees < 360; degrees += 30)
            points.push_back(tidy(points.front() + heading(degrees) * out));
    return std::ranges::min(points, {}, drawbackOf);
}

} // namespace

void layRoads(Chronicler& chronicler, Id place, const std::function<bool(const Feature&)>& isOlder) {
    constexpr double longestRoad = 24;
    constexpr double longestSideRoad = 7;
    Map& map = chronicler.map;
    const Feature own = map.get<Feature>(place);
    const bool road = isSettlement(siteKindOf(own).value());
    if (!road && siteKindOf(own) != SiteKind::Stronghold)
        return;
    const std::vector<Way> ways = waysFrom(
        chronicler, hexOf(map, own), road ? longestRoad : longestSideRoad, [&](const Feature& other) {
            return isSettlement(siteKindOf(other).value()) && !other.gmOnly && (!isOlder || isOlder(other));
        });
    for (const Way& way : ways) {
        if (&way != &ways.front() &&
            (!road || way.cost > longestSideRoad || way.hexes[1].stepsTo(ways.front().hexes[1]) < 2))
            continue;
        bool fresh = false;
        Polyline line;
        for (std::size_t i = 0; i < way.hexes.size(); ++i) {
            fresh = fresh || (i > 0 && !wayBetween(map, own.level, way.hexes[i - 1], way.hexes[i]));
            const Point next = chronicler.grid.centre(way.hexes[std::min(i + 1, way.hexes.size() - 1)]);
            line.push_back(waypointIn(chronicler, way.hexes[i], line.empty() ? next : line.back(), next));
            // A trail goes no further than the first road.
            if (!road && i > 0 && i + 1 < way.hexes.size() &&
                wayBetween(map, own.level, way.hexes[i], way.hexes[i + 1]))
                break;
        }
        if (!fresh && !road)
            continue;
        map.put(Feature{.level = own.level,
                        .form = Barrier{road ? BarrierKind::Road : BarrierKind::Trail, line}});
        if (road)
            chronicler.news << Text::tr("A road leads to %1.").arg(callingName(*way.to));
    }
}

} // namespace pipdelve
