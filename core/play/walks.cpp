#include "core/play/walks.h"

#include "core/play/rays.h"

#include <queue>
#include <set>

namespace pipdelve {
namespace {

/// Squares between the places that are tried. They lie off the grid's lines, and so off the walls.
constexpr double pace = 0.5;
constexpr std::size_t mostPlaces = 40'000;

class Walker {
public:
    explicit Walker(const Map& map) : m_rays(map, Rays::Kind::Planning) {}

    /// None if something is in the way. What lies past an open exit is to be rolled, and is no way round.
    std::optional<Position> step(const Position& from, Point to) {
        const double reach = distance(from.at, to) + 0.03;
        const Rays::Ray ray = m_rays.cast(from, unit(to - from.at), reach);
        if (ray.length() < reach || m_rays.wallsOf(ray.legs.back().floor).floor->kind == Floor::Kind::Stub)
            return std::nullopt;
        return Position{from.level, ray.legs.back().space, to};
    }

    std::vector<Position> search(const Position& from, Point to) {
        struct Place {
            Position position;
            std::size_t before = 0;
            double walked = 0;
        };
        std::vector<Place> places{{from}};
        std::set<std::tuple<double, double, Id>> tried;
        std::priority_queue<std::pair<double, std::size_t>> queue;
        for (queue.emplace(0, 0); !queue.empty() && places.size() < mostPlaces;) {
            const std::size_t index = queue.top().second;
            const Place place = places[index];
            queue.pop();
            if (distance(place.position.at, to) < 2 * pace && step(place.position, to)) {
                std::vector<Position> way{{from.level, Id::None, to}};
                for (std::size_t back = index; back != 0; back = places[back].before)
                    way.push_back(places[back].position);
                std::ranges::reverse(way);
                return way;
            }
            const Point aside{pace / 2, pace / 2};
            for (int degrees = 0; degrees < 360; degrees += 45) {
                const Point at =
                    snapped(place.position.at - aside + heading(degrees) * (pace * 1.2), pace) + aside;
                if (tried.contains({at.x, at.y, place.position.space}))
                    continue;
                if (const auto next = step(place.position, at);
                    next && tried.emplace(at.x, at.y, next->space).second) {
                    places.push_back({*next, index, place.walked + distance(at, place.position.at)});
                    queue.emplace(-places.back().walked - distance(at, to), places.size() - 1);
                }
            }
        }
        return {};
    }

    /// With room to either side, so that rounding cannot take a walk into a corner.
    bool isClear(const Position& from, Point to) {
        const Point aside = rightOf(unit(to - from.at)) * 0.05;
        return step(from, to) && step({from.level, from.space, from.at + aside}, to + aside) &&
               step({from.level, from.space, from.at - aside}, to - aside);
    }

    Rays& rays() { return m_rays; }

private:
    Rays m_rays;
};

} // namespace

std::optional<Polyline> walkBetween(const Map& map, const Position& from, Point to) {
    Walker walker(map);
    std::optional<Position> at = walker.rays().onFloor(from);
    if (!at || !walker.rays().onFloor({from.level, Id::None, to}))
        return std::nullopt;
    if (walker.step(*at, to))
        return Polyline{to};
    const std::vector<Position> way = walker.search(*at, to);
    Polyline corners;
    for (std::size_t i = 0; i < way.size(); ++i)
        if (i + 1 == way.size() || !walker.isClear(*at, way[i + 1].at)) {
            corners.push_back(way[i].at);
            at = way[i];
        }
    return corners.empty() ? std::nullopt : std::optional(corners);
}

} // namespace pipdelve
