#include "core/edit/connecting.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/edit/joining.h"
#include "core/geometry/routing.h"

namespace pipdelve {
namespace {

/// What a square of tunnel costs, against 1 in free rock.
namespace toll {
constexpr int besideHome = 3;
constexpr int underAnother = 7;
constexpr int atAnothersMouth = 20;
constexpr int inAnothersMouth = 150;
constexpr int outOfBounds = 60; ///< out of the frame, or before an entrance
constexpr int throughHome = 200;
} // namespace toll

class Router {
public:
    Router(const Map& map, Id from, Id to, const Digging& how, const Run* run)
        : m_from(map.space(from)), m_to(map.space(to)), m_width(how.width),
          m_square(how.look == Look::Dressed), m_goal(outlineOf(m_to)), m_home(m_from.shape),
          m_away(m_to.shape), m_rock(map, m_from.level, run) {
        for (const Id space : {from, to}) {
            for (const Link& link : map.of<Link>(space))
                if (!link.overlap)
                    m_mouths.push_back(link.portal);
            for (const Exit& exit : map.of<Exit>(space))
                m_mouths.push_back(exit.portal);
        }
    }

    /// From the portal to just inside the far space.
    Polyline routeFrom(const Portal& start) const {
        const Box box = bounds(m_goal);
        RouteSearch search{
            .start = start.at, .way = start.out, .step = 1, .square = m_square, .patience = 60'000};
        // In masonry the lattice is set half a passage back, so that corridors lie on the grid.
        if (m_square)
            search.start = start.at - start.out * std::fmod(m_width / 2, 1);
        search.toll = [&](Point point) { return tollAt(point); };
        search.remaining = [&](Point point) {
            return distance(point, {std::clamp(point.x, box.low.x, box.high.x),
                                    std::clamp(point.y, box.low.y, box.high.y)});
        };
        search.accept = [&](const Polyline& route) {
            return contains(m_goal, route.back()) && nearestOnWall(m_goal, route.back()).distance > 0.2;
        };
        Polyline line = findRoute(search).value_or(Polyline{start.at, heartOf(m_to.shape)});
        line.front() = start.at;
        return m_square ? line : straightened(line, [&](const Polyline& leg) {
            return m_rock.isFree({leg, m_width}, gap, {m_to.id});
        });
    }

    /// Tries a few places in the wall, the nearest first, until one gives a plain way.
    Portal bestStart() const {
        const Point goal = nearestOnWall(m_goal, heartOf(m_from.shape)).at;
        Polyline places = clearPlacesOn(m_from);
        std::ranges::stable_sort(places, {}, [&](Point place) { return distance(place, goal); });
        if (places.empty() || isClearOfOthers(wallPortal(m_from, goal, m_width).at))
            places.insert(places.begin(), goal);
        constexpr std::size_t mostTries = 6;
        std::vector<std::pair<double, Portal>> tried;
        for (std::size_t i = 0; i < places.size() && tried.size() < mostTries; ++i) {
            Portal start = wallPortal(m_from, places[i], m_width);
            if (std::ranges::any_of(tried,
                                    [&](const auto& old) { return distance(old.second.at, start.at) < 1.5; }))
                continue;
            if (m_square && isSeated(m_from, {start.at, squared(start.out), m_width}))
                start.out = squared(start.out);
            const Polyline route = routeFrom(start);
            double cost = 2.0 * static_cast<double>(route.size() - 2);
            for (const Point point : resampled(route, 0.5))
                cost += 0.5 * (m_rock.isFree(Footprint::disc(point, m_width / 2), gap, {m_from.id, m_to.id})
                                   ? 1
                                   : tollAt(point));
            tried.emplace_back(cost, start);
            if (cost < distance(start.at, goal) * 1.15 + 4)
                break;
        }
        return std::ranges::min(tried, {}, [](const auto& each) { return each.first; }).second;
    }

private:
    static constexpr double gap = 0.9;

    /// Whether a mouth in the wall here would leave rock between itself and every other way.
    bool isClearOfOthers(Point at) const {
        return !isInAMouth(at, m_home) && m_rock.spaceNear(Footprint::disc(at, m_width / 2), rockByMouth(),
                                                           {m_from.id, m_to.id}) == Id::None;
    }

    double rockByMouth() const { return m_square ? 0.4 : gap; }

    /// Whether this is at a way that one of the two spaces has already.
    bool isInAMouth(Point at, const Footprint& space) const {
        return std::ranges::any_of(m_mouths, [&](const Portal& mouth) {
            return distance(mouth.at, at) < (mouth.width + m_width) / 2 + rockByMouth() &&
                   comeWithin(Footprint::disc(mouth.at, 0), space, 0.5);
        });
    }

    Polyline clearPlacesOn(const Space& space) const {
        Polyline places = resampled(unrolled(outlineOf(space).front()), 0.5);
        std::erase_if(places,
                      [&](Point place) { return !isClearOfOthers(wallPortal(space, place, m_width).at); });
        return places;
    }

    int tollAt(Point point) const {
        if (isInAMouth(point, m_away))
            return toll::inAnothersMouth;
        if (contains(m_goal, point))
            return 1;
        const Footprint print = Footprint::disc(point, m_width / 2);
        const bool nearHome = comeWithin(print, m_home, gap);
        if (nearHome && m_home.solid && contains(m_home.lines, point))
            return toll::throughHome;
        if (m_rock.isFree(print, gap, {m_from.id, m_to.id}))
            return nearHome ? toll::besideHome : 1;
        if (!m_rock.isInFrame(print) || m_rock.spaceNear(print, gap, {m_from.id, m_to.id}) == Id::None ||
            m_rock.isBeforeEntrance(print))
            return toll::outOfBounds;
        return comeWithin(print, m_away, 1.5) || comeWithin(print, m_home, 1.5) ? toll::atAnothersMouth
                                                                                : toll::underAnother;
    }

    const Space& m_from;
    const Space& m_to;
    double m_width;
    bool m_square;
    Region m_goal;
    Footprint m_home;
    Footprint m_away;
    Rock m_rock;
    std::vector<Portal> m_mouths; ///< of the ways that the two already have
};

bool sharesAMouth(const Map& map, Id passage) {
    for (const Link& own : map.of<Link>(passage))
        for (const Link& other : map.of<Link>(own.far(passage).space))
            if (other.id != own.id && !other.overlap && !own.overlap &&
                distance(own.portal.at, other.portal.at) < (own.portal.width + other.portal.width) / 2)
                return true;
    return false;
}

/// Makes a passage that has a link at each end run the other way.
void turnRound(Map& map, Id passage) {
    const std::vector<Link> ends = map.of<Link>(passage);
    const Link& first = ends.front();
    const Link& last = ends.back();
    map.update<Space>(passage, [](Space& space) { std::ranges::reverse(space.passage()->line); });
    map.erase<Link>(first.id);
    map.erase<Link>(last.id);
    map.put(Link{first.id, last.b, first.b, last.from(last.b.space)});
    map.put(Link{last.id, last.a, first.a, first.from(passage)});
}

} // namespace

Polyline straightened(const Polyline& route, const std::function<bool(const Polyline&)>& isFree) {
    Polyline line{route.front()};
    for (std::size_t i = 1; i + 1 < route.size(); ++i)
        if (i == 1 || !isFree({line.back(), route[i + 1]}))
            line.push_back(route[i]);
    line.push_back(route.back());
    return line;
}

Id connectSpaces(Map& map, Id from, Id to, const Digging& how, const Run* run) {
    if (from == to || map.space(from).level != map.space(to).level)
        throw RequestError(Text::tr("Choose two different areas on one level."));
    // The GM may have set a door in the wall already.
    for (const auto& [home, away] : {std::pair(from, to), std::pair(to, from)})
        for (const Exit& exit : map.of<Exit>(home)) {
            const Point goal = nearestOnWall(outlineOf(map.space(away)), exit.portal.at).at;
            if (!run && exit.kind == ExitKind::Open &&
                dot(unit(goal - exit.portal.at), exit.portal.out) > 0.6)
                return connectExit(map, exit, away,
                                   {exit.door ? exit.portal.width : how.width, how.look, how.junctions});
        }
    const auto dig = [&](Map& draft, Id home, Id away) {
        return connectExit(draft, {.side = {home}, .portal = Router(draft, home, away, how, run).bestStart()},
                           away, how, run);
    };
    // Where it starts is chosen with care, but where it arrives may slide into another way's mouth.
    Map back = map;
    const Id passage = dig(map, from, to);
    if (!sharesAMouth(map, passage))
        return passage;
    const Id other = dig(back, to, from);
    if (sharesAMouth(back, other) || back.of<Link>(other).size() != 2)
        return passage;
    map = back;
    turnRound(map, other);
    return other;
}

Id connectExit(Map& map, Exit exit, Id to, const Digging& how, const Run* run) {
    exit.portal.width = how.width;
    Polyline line = reversed(Router(map, exit.side.space, to, how, run).routeFrom(exit.portal));
    const Portal arrival = trimToWall(line, map.space(to), how.width);
    const Stream grain = map.space(exit.side.space).grain;
    const Id id = joinBy(map, exit, reversed(line), {to}, {arrival.at, -arrival.out, how.width}, how.look);
    map.update<Space>(id, [&](Space& space) {
        space.grain = space.grain.branch(static_cast<std::int64_t>(grain.key >> 1U));
        space.drawn = run == nullptr;
        if (!run)
            space.origin = {};
    });
    mend(map, id);
    settle(map, id, how.junctions);
    return id;
}

} // namespace pipdelve
