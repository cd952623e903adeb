#include "core/geometry/routing.h"

#include <array>
#include <map>
#include <queue>
#include <utility>

namespace pipdelve {
namespace {

using Cell = std::pair<int, int>;
constexpr std::array<Cell, 8> steps{{{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}}};

struct Visit {
    Cell cell;
    int way = 0;
    int from = -1;
    long cost = 0; ///< in tenths of a step, so that ties fall alike everywhere
};

struct Ground {
    std::optional<int> toll;
    bool settled = false;
};

Point pointOf(Cell cell) {
    return {static_cast<double>(cell.first), static_cast<double>(cell.second)};
}

int firstWay(const RouteSearch& search) {
    int best = 0;
    for (int way = 0; way < 8; way += search.square ? 2 : 1)
        if (dot(unit(pointOf(steps.at(way))), search.way) > dot(unit(pointOf(steps.at(best))), search.way))
            best = way;
    return best;
}

Polyline cornersTo(const RouteSearch& search, const std::vector<Visit>& visits, int last) {
    Polyline corners;
    int way = -1;
    for (int i = last; i >= 0; i = visits[i].from) {
        if (visits[i].way != way)
            corners.push_back(tidy(search.start + pointOf(visits[i].cell) * search.step));
        way = visits[i].way;
    }
    corners.push_back(search.start);
    return reversed(std::move(corners));
}

} // namespace

std::optional<Polyline> findRoute(const RouteSearch& search) {
    const auto place = [&](Cell cell) { return search.start + pointOf(cell) * search.step; };
    const int first = firstWay(search);
    std::vector<Visit> visits{{steps.at(first), first}};
    std::map<Cell, Ground> ground{{{0, 0}, {std::nullopt, true}},
                                  {steps.at(first), {search.toll(place(steps.at(first)))}}};
    using Ranked = std::pair<long, int>;
    std::priority_queue<Ranked, std::vector<Ranked>, std::greater<>> queue;
    queue.emplace(0, 0);

    for (int tried = 0; !queue.empty() && tried < search.patience;) {
        const int index = queue.top().second;
        queue.pop();
        const Visit visit = visits[index];
        Ground& here = ground[visit.cell];
        if (std::exchange(here.settled, true))
            continue;
        ++tried;
        if (here.toll == 1)
            if (Polyline corners = cornersTo(search, visits, index); search.accept(corners))
                return corners;
        for (const int turn : {0, -1, 1, -2, 2}) {
            if (search.square && turn % 2 != 0)
                continue;
            const int way = (visit.way + turn + 8) % 8;
            const Cell cell{visit.cell.first + steps.at(way).first, visit.cell.second + steps.at(way).second};
            const auto [entry, fresh] = ground.try_emplace(cell);
            Ground& next = entry->second;
            if (fresh)
                next.toll = search.toll(place(cell));
            if (next.settled || !next.toll)
                continue;
            const long cost = visit.cost + *next.toll * (way % 2 == 0 ? 10L : 14L) + 3L * turn * turn;
            const long left =
                search.remaining ? std::lround(search.remaining(place(cell)) * 10 / search.step) : 0;
            visits.push_back({cell, way, index, cost});
            queue.emplace(cost + left, static_cast<int>(visits.size()) - 1);
        }
    }
    return std::nullopt;
}

Polyline straightened(const Polyline& route, const std::function<bool(const Polyline&)>& isFree) {
    Polyline line{route.front()};
    for (std::size_t i = 1; i + 1 < route.size(); ++i)
        if (i == 1 || !isFree({line.back(), route[i + 1]}))
            line.push_back(route[i]);
    line.push_back(route.back());
    return line;
}

} // namespace pipdelve
