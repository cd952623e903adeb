#include "core/map/waterways.h"

#include <set>

namespace pipdelve {
namespace {

Point outwardOf(const Coast& coast, Point point) {
    return coast.shore == Shore::Island ? unit(point - coast.centre)
                                        : heading(90.0 * static_cast<int>(coast.shore) - 90);
}

/// From -1 to 1, once in so many degrees of `phase`. It repeats every 360, so it goes round an island.
double wave(const Coast& coast, int times, Point phase) {
    Point turn = heading(coast.stream.branch(times).share() * 360);
    for (int i = 0; i < times; ++i)
        turn = turned(turn, phase);
    return turn.x;
}

bool liesOffshore(const Coast& coast, Point point) {
    const Point from = point - coast.centre;
    if (length(point) < HexGrid::radius)
        return false;
    if (coast.shore == Shore::Island) {
        const Point share{from.x / coast.reach.x, from.y / coast.reach.y};
        const Point way = unit(share);
        return length(share) >
               1 + 0.07 * wave(coast, 2, way) + 0.09 * wave(coast, 3, way) + 0.08 * wave(coast, 5, way);
    }
    const Point out = outwardOf(coast, point);
    // The longest wave is some 37 hexes, and the shortest 4.
    const Point phase = heading(cross(out, from) / HexGrid::across * 9.7);
    const double bays =
        0.45 * wave(coast, 1, phase) + 0.75 * wave(coast, 4, phase) + 0.6 * wave(coast, 9, phase);
    return dot(from, out) > std::max(std::abs(dot(coast.reach, out)) + bays * HexGrid::across,
                                     HexGrid::radius + std::max(0.0, -dot(coast.centre, out)));
}

/// The hexes that meet at the point, or the one that holds it.
template <class Test>
bool anyHexAt(const HexGrid& grid, Point point, Test test) {
    for (int degrees = 15; degrees < 360; degrees += 60)
        if (test(grid.at(point + heading(degrees) * samePoint)))
            return true;
    return false;
}

} // namespace

bool isSea(const Map& map, Id level, Axial at) {
    if (const Hex* hex = hexAt(map, level, at))
        return hex->terrain.water == Water::Sea;
    const std::optional<Coast>& coast = map.get<Level>(level).wilderness().coast;
    if (!coast)
        return false;
    // So that no cape cuts it off, all is sea from here outwards.
    const HexGrid grid = gridOf(map, level);
    for (int step = 0; step < 4; ++step) {
        const Point centre = grid.centre(at);
        if (!liesOffshore(*coast, centre))
            return false;
        at = grid.at(centre + turned(outwardOf(*coast, centre), at.q % 2 == 0 ? 1 : -1) * HexGrid::across);
    }
    return true;
}

bool touchesSea(const Map& map, Id level, Point point) {
    return anyHexAt(gridOf(map, level), point, [&](Axial at) { return isSea(map, level, at); });
}

std::optional<Point> seawardFrom(const Map& map, Id level, Point point) {
    const std::optional<Coast>& coast = map.get<Level>(level).wilderness().coast;
    return coast ? std::optional(outwardOf(*coast, point)) : std::nullopt;
}

std::vector<const Feature*> riversAt(const Map& map, Id level, Point point) {
    std::vector<const Feature*> rivers = map.near<Feature>(level, Box::around(point, samePoint));
    std::erase_if(rivers, [&](const Feature* feature) {
        return !isRiver(*feature) || nearestOnLine(routeOf(*feature)->line, point).distance >= samePoint;
    });
    return rivers;
}

Outfall outfallOf(const Map& map, const Feature& river) {
    using enum Outfall::Kind;
    const Polyline& line = routeOf(river)->line;
    const Point end = line.back();
    const HexGrid grid = gridOf(map, river.level);
    const auto endsIn = [&](Water water) {
        return anyHexAt(grid, end, [&](Axial at) {
            const Hex* hex = hexAt(map, river.level, at);
            return hex && hex->terrain.water == water;
        });
    };
    if (endsIn(Water::Sea))
        return {Sea};
    std::vector<const Feature*> others = riversAt(map, river.level, end);
    const auto endsHere = [&](const Feature* other) {
        return distance(routeOf(*other)->line.back(), end) < samePoint;
    };
    if (const auto through = std::ranges::find_if_not(others, endsHere); through != others.end())
        return {River, *through};
    // Of those that end together, the oldest takes the others.
    if (!others.empty() && others.front()->id < river.id)
        return {River, others.front()};
    const bool sinks =
        std::ranges::any_of(map.near<Feature>(river.level, Box::around(end, 0.1)), [](const Feature* each) {
            return each->symbol() && each->symbol()->name == "sink";
        });
    const Point ahead = end + unit(end - line[line.size() - 2]) * (HexGrid::across / 2);
    if (!sinks && !hexAt(map, river.level, grid.at(ahead)))
        return {Unknown};
    return {endsIn(Water::Lake) ? Lake : Sink};
}

Id trunkOf(const Map& map, const Feature& river) {
    // Rivers that were drawn by hand may go round in a ring.
    std::set<Id> passed;
    const Feature* last = &river;
    for (const Feature* next = last; next; next = outfallOf(map, *next).river) {
        if (!passed.insert(next->id).second)
            return *passed.begin();
        last = next;
    }
    return last->id;
}

std::vector<Axial> hexesAlong(const HexGrid& grid, const Polyline& line) {
    std::vector<Axial> hexes{grid.at(line.front())};
    for (std::size_t i = 1; i < line.size(); ++i) {
        const bool near = grid.at(line[i]).stepsTo(hexes.back()) <= 1;
        for (const Point point : near ? Polyline{line[i]} : resampled({line[i - 1], line[i]}, 1))
            if (grid.at(point) != hexes.back())
                hexes.push_back(grid.at(point));
    }
    return hexes;
}

std::optional<BarrierKind> wayBetween(const Map& map, Id level, Axial from, Axial to) {
    const HexGrid grid = gridOf(map, level);
    std::optional<BarrierKind> best;
    for (const Feature* feature : map.near<Feature>(level, Box::around(grid.centre(to), HexGrid::radius))) {
        if (!routeOf(*feature) || !routeOf(*feature)->isWay() || best == BarrierKind::Road)
            continue;
        const std::vector<Axial> hexes = hexesAlong(grid, routeOf(*feature)->line);
        if (std::ranges::adjacent_find(hexes, [&](Axial a, Axial b) {
                return std::minmax(a, b) == std::minmax(from, to);
            }) != hexes.end())
            best = routeOf(*feature)->kind;
    }
    return best;
}

double milesADay(const Terrain& terrain, std::optional<BarrierKind> way) {
    // In the order of LandKind. Water is crossed by boat.
    constexpr std::array paces{20.0, 15.0, 7.5, 12.0, 10.0, 12.0, 10.0, 20.0, 30.0, 60.0};
    const double pace = paces.at(static_cast<std::size_t>(kindOf(terrain)));
    if (terrain.isWater())
        return pace;
    if (way)
        return std::min(30.0, pace * (way == BarrierKind::Road ? 2 : 1.5));
    if (terrain.has(Special::Impassable))
        return pace / 3;
    const bool hard =
        terrain.has(Special::Rugged) || terrain.has(Special::Dense) || terrain.has(Special::Flooded);
    return hard ? pace / 1.5 : pace;
}

} // namespace pipdelve
