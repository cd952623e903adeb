#include "core/edit/windows.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/edit/joining.h"
#include "core/floorplan/portals.h"

namespace pipdelve {
namespace {

// In squares.
constexpr double windowReach = 1.2;
constexpr double besideGlass = 0.15;
constexpr double slitWidth = 0.32;
constexpr double inTheWall = 0.04;

/// A wall that can be followed round and round.
class Round {
public:
    Round(const Space& space, Point near) {
        const Region outline = outlineOf(space);
        m_once = unrolled(outline[nearestOnWall(outline, near).ring]);
        m_twice = m_once;
        m_twice.insert(m_twice.end(), m_once.begin() + 1, m_once.end());
    }

    double whole() const { return length(m_once); }
    double placeOf(Point point) const { return distanceAlong(m_once, point); }
    Point pointAt(double place) const { return spotAlong(m_once, wrapped(place)).at; }
    Polyline stretchAt(Point middle, double span) const {
        return transformed(
            simplified(startOf(trimmed(m_twice, wrapped(placeOf(middle) - span / 2)), span), 0.001), {});
    }

private:
    double wrapped(double place) const { return place - std::floor(place / whole()) * whole(); }

    Polyline m_once;
    Polyline m_twice;
};

const Space& masonryNear(const Map& map, Id level, Point near) {
    const Space* host = map.find<Space>(wallOwnerAt(map, level, near, windowReach));
    if (!host || host->look != Look::Dressed || host->yard ||
        nearestOnWall(outlineOf(*host), near).distance > windowReach)
        throw RequestError(Text::tr("A window needs a wall of masonry."));
    return *host;
}

Barrier windowAt(const Space& host, Point near, const Glazing& glazing) {
    const Round wall(host, near);
    const double glass = glazing.kind == BarrierKind::Slit ? slitWidth : glazing.width - 2 * besideGlass;
    if (glass > wall.whole() / 2)
        throw RequestError(Text::tr("There is no room for a window here."));
    return {glazing.kind, wall.stretchAt(wallPortal(host, near, glazing.width).at, glass)};
}

bool isInAWay(const Map& map, Id level, const Barrier& window) {
    const auto blocks = [&](const Portal& way) {
        const auto [left, right] = jambsOf(way);
        return comeWithin(window.line, {left, right}, besideGlass - inTheWall);
    };
    return std::ranges::any_of(map.near<Space>(level, bounds(window)), [&](const Space* space) {
        return std::ranges::any_of(map.of<Exit>(space->id), blocks, &Exit::portal) ||
               std::ranges::any_of(map.of<Link>(space->id),
                                   [&](const Link& link) { return !link.overlap && blocks(link.portal); });
    });
}

bool liesIn(const Region& outline, const Barrier& window) {
    return std::ranges::all_of(resampled(window.line, 0.25),
                               [&](Point at) { return nearestOnWall(outline, at).distance < inTheWall; });
}

void putIn(Map& map, Id window, const Space& host, const Glazing& glazing) {
    map.update<Feature>(window, [&](Feature& each) {
        each.form = windowAt(host, centreOf(each.form), glazing);
        each.space = host.id;
    });
}

} // namespace

Things addWindows(Map& map, Id level, const Polyline& trail, const Glazing& glazing) {
    const Space host = masonryNear(map, level, trail.front());
    const Round wall(host, trail.front());
    const double first = wall.placeOf(wallPortal(host, trail.front(), glazing.width).at);
    double span = 0;
    for (const Point at : trail)
        span += std::remainder(wall.placeOf(at) - first - span, wall.whole());
    double pitch = std::max(glazing.apart, glazing.width);
    // A ring has no seam.
    const bool ring = std::abs(span) > wall.whole() - pitch;
    const double gaps =
        std::min<double>(limits::symbolsAtOnce, ring ? std::floor(wall.whole() / pitch) - 1
                                                     : std::floor((std::abs(span) + 0.25) / pitch));
    if (ring && gaps > 0)
        pitch = wall.whole() / (gaps + 1);
    Things added;
    for (int i = 0; i <= std::max(gaps, 0.0); ++i) {
        const Barrier window = windowAt(host, wall.pointAt(first + std::copysign(pitch * i, span)), glazing);
        if (isInAWay(map, level, window))
            continue;
        const Map before = map;
        for (const Feature* old : before.near<Feature>(level, bounds(window)))
            if (old->window() && comeWithin(old->window()->line, window.line, inTheWall)) {
                map.erase<Feature>(old->id);
                added.erase(old->id);
            }
        added.insert(map.put(Feature{.level = level, .space = host.id, .form = window, .byHand = true}));
    }
    if (added.empty())
        throw RequestError(Text::tr("There is no room for a window here."));
    return added;
}

double widthOf(const Barrier& window) {
    return window.kind == BarrierKind::Slit
               ? 1
               : std::max(0.5, std::round((length(window.line) + 2 * besideGlass) * 20) / 20);
}

void seatWindow(Map& map, Id window) {
    const Feature feature = map.get<Feature>(window);
    const Space& host = masonryNear(map, feature.level, centreOf(feature.form));
    if (liesIn(outlineOf(host), *feature.window()))
        map.update<Feature>(window, [&](Feature& each) { each.space = host.id; });
    else
        putIn(map, window, host, {feature.window()->kind, widthOf(*feature.window())});
}

void reglaze(Map& map, Id window, const Glazing& glazing) {
    const Feature& feature = map.get<Feature>(window);
    putIn(map, window, masonryNear(map, feature.level, centreOf(feature.form)), glazing);
}

void mendWindows(Map& map, Id space) {
    for (const Feature& feature : map.of<Feature>(space)) {
        const Barrier* window = feature.window();
        const Space& host = map.space(space);
        if (!window || (host.look == Look::Dressed && !host.yard && liesIn(outlineOf(host), *window)))
            continue;
        const Spot wall = nearestOnWall(outlineOf(host), centreOf(feature.form));
        const bool followed =
            isBuilt(host) && wall.distance < windowReach / 2 &&
            std::abs(dot(wall.along, unit(window->line.back() - window->line.front()))) > 0.7 &&
            Round(host, wall.at).whole() > 2 * widthOf(*window);
        if (followed)
            putIn(map, feature.id, host, {window->kind, widthOf(*window)});
        else
            map.erase<Feature>(feature.id);
    }
}

std::vector<Id> windowsAlong(const Map& map, Id level, Point from, Point to) {
    std::vector<Id> windows;
    for (const Feature* feature : map.near<Feature>(level, Box::spanning(from, to)))
        if (feature->window() && std::ranges::any_of(resampled(feature->window()->line, 0.1), [&](Point at) {
                return distance(at, nearestOnSegment(from, to, at)) < inTheWall;
            }))
            windows.push_back(feature->id);
    return windows;
}

} // namespace pipdelve
