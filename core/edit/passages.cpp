#include "core/edit/passages.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/edit/joining.h"
#include "core/edit/picking.h"
#include "core/geometry/routing.h"
#include "core/map/graph.h"

namespace pipdelve {
namespace {

constexpr double endReach = 1.1;
constexpr double wallReach = 0.55;

void reshape(Map& map, Id passage, const std::function<void(Passage&)>& edit) {
    map.update<Space>(passage, [&](Space& space) {
        edit(*space.passage());
        space.drawn = true;
    });
    mend(map, passage);
    settle(map, passage);
}

/// An open exit, or the blind end of a passage, near a point.
std::optional<Exit> looseEndAt(const Map& map, const Space& own, Point point) {
    for (const Space* space : map.near<Space>(own.level, Box::around(point, longestStub + 3))) {
        if (space->id == own.id)
            continue;
        for (const Exit& exit : map.of<Exit>(space->id))
            if (exit.kind == ExitKind::Open &&
                distance(point, nearestOnSegment(exit.portal.at, markerOf(exit), point)) < endReach)
                return exit;
        if (const Passage* passage = space->passage())
            for (const End end : {End::First, End::Last})
                if (const Side side{space->id, end}; distance(passage->point(end), point) < endReach &&
                                                     !linkAt(map, side) && !exitAt(map, side))
                    return Exit{.side = side, .portal = endPortal(*passage, end)};
    }
    return std::nullopt;
}

/// Cuts a line that starts in or near the host back to the host's wall.
Portal trimToWall(Polyline& line, const Space& host, double width) {
    const Region outline = outlineOf(host);
    while (line.size() > 2 && contains(outline, line[1]))
        line.erase(line.begin());
    const std::vector<double> hits = crossings(line[0], line[1], outline);
    if (hits.empty() || contains(outline, line[1])) {
        const Portal portal = wallPortal(host, line[0], width);
        line[0] = portal.at;
        return portal;
    }
    line[0] = tidy(between(line[0], line[1], hits.back()));
    return {line[0], tidy(nearestOnWall(outline, line[0]).outward()), width};
}

} // namespace

void attachEnd(Map& map, const Side& end, Point target) {
    const std::optional<Link> oldLink = linkAt(map, end);
    const std::optional<Exit> oldExit = exitAt(map, end);
    const std::optional<Door> door = oldLink ? oldLink->door : (oldExit ? oldExit->door : std::nullopt);
    if (oldLink)
        map.erase<Link>(oldLink->id);

    Space space = map.space(end.space);
    Passage& passage = *space.passage();
    Polyline line = passage.from(end.end);
    line.front() = tidy(target);
    std::optional<Exit> way = looseEndAt(map, space, target);
    if (way) {
        line.front() = way->portal.at;
        way->portal.width = std::min(way->portal.width, passage.width);
    } else if (const Id host = spaceAt(map, space.level, target, wallReach, space.id); host != Id::None) {
        way = Exit{.side = {host}, .portal = trimToWall(line, map.space(host), passage.width)};
    }
    passage.line = end.end == End::First ? line : reversed(line);
    space.drawn = true;
    map.put(space);
    if (way) {
        if (oldExit)
            map.erase<Exit>(oldExit->id);
        if (!way->door)
            way->door = door;
        joinAt(map, *way, end);
    }
    mend(map, end.space);
    settle(map, end.space);
}

Id digPassage(Map& map, Id level, const Polyline& line, const Digging& how) {
    if (line.size() < 2 || length(line) < 0.5)
        throw RequestError(Text::tr("A tunnel needs some length."));
    const Id within = spaceAt(map, level, line.front());
    if (within != Id::None) {
        const Region outline = outlineOf(map.space(within));
        if (std::ranges::all_of(resampled(line, 0.5), [&](Point point) { return contains(outline, point); }))
            throw RequestError(Text::tr("That tunnel never leaves the area it starts in."));
    }
    const Id id = map.newId();
    map.put(Space{.id = id,
                  .level = level,
                  .shape = Passage{transformed(line, {}), how.width},
                  .look = how.look,
                  .grain = streamFor(map, id),
                  .kind = "passage",
                  .drawn = true});
    attachEnd(map, {id, End::First}, line.front());
    attachEnd(map, {id, End::Last}, line.back());
    for (const End end : {End::First, End::Last})
        if (!linkAt(map, {id, end}))
            addOpenExit(map, {id, end}, endPortal(*map.space(id).passage(), end));
    settle(map, id, how.junctions);
    return id;
}

Polyline straightened(const Polyline& route, const std::function<bool(const Polyline&)>& isFree) {
    Polyline line{route.front()};
    for (std::size_t i = 1; i + 1 < route.size(); ++i)
        if (i == 1 || !isFree({line.back(), route[i + 1]}))
            line.push_back(route[i]);
    line.push_back(route.back());
    return line;
}

Id connectSpaces(Map& map, Id from, Id to, const Digging& how, const Run* run) {
    const Space& a = map.space(from);
    if (from == to || a.level != map.space(to).level)
        throw RequestError(Text::tr("Choose two different areas on one level."));
    // The nearest place in the wall that is not already taken by another way.
    const Point goal = nearestOnWall(outlineOf(map.space(to)), heartOf(a.shape)).at;
    const Rock rock(map, a.level);
    Polyline places = resampled(unrolled(outlineOf(a).front()), 0.5);
    std::ranges::stable_sort(places, {}, [&](Point place) { return distance(place, goal); });
    places.resize(std::min<std::size_t>(places.size(), 40));
    const auto clear = std::ranges::find_if(places, [&](Point place) {
        const Portal portal = wallPortal(a, place, how.width);
        return rock.isFree(Footprint::disc(portal.at + portal.out * 0.6, how.width / 2), 0.8, {from, to});
    });
    Portal start = wallPortal(a, clear == places.end() || clear == places.begin() ? goal : *clear, how.width);
    if (how.look == Look::Dressed && isSeated(a, {start.at, squared(start.out), how.width}))
        start.out = squared(start.out);
    return connectExit(map, {.side = {from}, .portal = start}, to, how, run);
}

Id connectExit(Map& map, Exit exit, Id to, const Digging& how, const Run* run) {
    const Id from = exit.side.space;
    const Space a = map.space(from);
    const Space b = map.space(to);
    exit.portal.width = how.width;
    const Portal start = exit.portal;
    const bool square = how.look == Look::Dressed;
    const Region goal = outlineOf(b);
    const Box goalBox = bounds(goal);
    const Footprint home(a.shape);
    const Footprint away(b.shape);
    const Rock rock(map, a.level, run);

    const double gap = square ? 0.9 : wallOfRock;
    RouteSearch search{.start = start.at, .way = start.out, .step = 1, .square = square, .patience = 60'000};
    // In masonry the lattice is set half a passage back, so that corridors lie on the grid.
    if (square)
        search.start = start.at - start.out * std::fmod(how.width / 2, 1);
    search.toll = [&](Point point) -> std::optional<int> {
        if (contains(goal, point))
            return 1;
        const Footprint print = Footprint::disc(point, how.width / 2);
        if (!rock.isInFrame(print))
            return 60;
        const int crossing = rock.isFree(print, gap, {from, to})
                                 ? 1
                                 : (comeWithin(print, away, 2) || comeWithin(print, home, 2) ? 30 : 9);
        if (comeWithin(print, home, gap))
            return contains(home.lines, point) && home.solid ? 200 : crossing + 3;
        return crossing;
    };
    search.remaining = [&](Point point) {
        return distance(point, {std::clamp(point.x, goalBox.low.x, goalBox.high.x),
                                std::clamp(point.y, goalBox.low.y, goalBox.high.y)});
    };
    search.accept = [&](const Polyline& route) {
        return contains(goal, route.back()) && nearestOnWall(goal, route.back()).distance > 0.2;
    };
    Polyline line = findRoute(search).value_or(Polyline{start.at, heartOf(b.shape)});
    line.front() = start.at;
    if (!square)
        line =
            straightened(line, [&](const Polyline& leg) { return rock.isFree({leg, how.width}, gap, {to}); });

    line = reversed(line);
    const Portal arrival = trimToWall(line, b, how.width);
    const Id id = joinBy(map, exit, reversed(line), {to}, {arrival.at, -arrival.out, how.width}, how.look);
    map.update<Space>(id, [&](Space& space) {
        space.grain = space.grain.branch(static_cast<std::int64_t>(a.grain.key >> 1U));
        space.drawn = run == nullptr;
        if (!run)
            space.origin = {};
    });
    mend(map, id);
    settle(map, id, how.junctions);
    return id;
}

std::size_t addBend(Map& map, Id passage, Point at) {
    const Spot spot = nearestOnLine(map.space(passage).passage()->line, at);
    map.update<Space>(passage, [&](Space& space) {
        Polyline& line = space.passage()->line;
        line.insert(line.begin() + static_cast<std::ptrdiff_t>(spot.segment) + 1, tidy(spot.at));
        space.drawn = true;
    });
    return spot.segment + 1;
}

void moveBend(Map& map, Id passage, std::size_t index, Point to) {
    reshape(map, passage, [&](Passage& each) { each.line.at(index) = tidy(to); });
}

void removeBend(Map& map, Id passage, std::size_t index) {
    reshape(map, passage, [&](Passage& each) {
        if (index > 0 && index + 1 < each.line.size())
            each.line.erase(each.line.begin() + static_cast<std::ptrdiff_t>(index));
    });
}

void setWidth(Map& map, Id passage, double width) {
    reshape(map, passage, [&](Passage& each) { each.width = width; });
}

Id splitPassage(Map& map, Id passage, Point at) {
    Space kept = map.space(passage);
    const Passage whole = *kept.passage();
    const Spot cut = nearestOnLine(whole.line, at);
    const auto middle = whole.line.begin() + static_cast<std::ptrdiff_t>(cut.segment) + 1;
    Polyline first(whole.line.begin(), middle);
    Polyline last(middle, whole.line.end());
    if (first.size() < 2 || first.back() != tidy(cut.at))
        first.push_back(tidy(cut.at));
    if (last.size() < 2 || last.front() != tidy(cut.at))
        last.insert(last.begin(), tidy(cut.at));

    const End lost = length(first) >= length(last) ? End::Last : End::First;
    Space rest = kept;
    rest.id = map.newId();
    rest.key.reset();
    rest.kind = "passage";
    rest.origin = {kept.origin.run, kept.origin.roll};
    kept.passage()->line = lost == End::Last ? first : last;
    rest.passage()->line = lost == End::Last ? last : first;
    map.put(kept);
    map.put(rest);

    const auto goes = [&](End end, Point point) {
        if (end != End::Wall)
            return end == lost;
        return nearestOnLine(rest.passage()->line, point).distance <
               nearestOnLine(kept.passage()->line, point).distance;
    };
    for (Link link : map.of<Link>(passage)) {
        Side& side = link.a.space == passage ? link.a : link.b;
        if (!goes(side.end, link.portal.at))
            continue;
        side.space = rest.id;
        map.put(link);
    }
    for (const Exit& exit : map.of<Exit>(passage))
        if (goes(exit.side.end, exit.portal.at))
            map.update<Exit>(exit.id, [&](Exit& each) { each.side.space = rest.id; });
    for (const Feature& feature : map.of<Feature>(passage))
        if (goes(End::Wall, centreOf(feature.form)))
            map.update<Feature>(feature.id, [&](Feature& each) { each.space = rest.id; });
    return map.put(Link{
        .a = {passage, lost}, .b = {rest.id, opposite(lost)}, .portal = endPortal(*kept.passage(), lost)});
}

std::optional<std::pair<Id, Id>> crossingAt(const Map& map, Id level, Point point) {
    const Id upper = spaceAt(map, level, point);
    const Id lower = spaceAt(map, level, point, 0, upper);
    if (lower == Id::None || (map.space(upper).room() && map.space(lower).room()))
        return std::nullopt;
    for (const Link& link : map.of<Link>(upper))
        if (link.far(upper).space == lower && !link.overlap)
            return std::nullopt;
    return std::pair(upper, lower);
}

void makeJunction(Map& map, Id a, Id b) {
    const Region shared = overlapOf(map.space(a), map.space(b));
    if (!shared.empty() && !areLinked(map, a, b))
        map.put(Link{.a = {a}, .b = {b}, .portal = {tidy(bounds(shared).centre())}, .overlap = true});
}

void passUnder(Map& map, Id lower, Id upper) {
    for (const Link& link : map.of<Link>(lower))
        if (link.overlap && link.far(lower).space == upper)
            map.erase<Link>(link.id);
    const auto depthOf = [&](Id id) { return map.space(id).passage() ? map.space(id).passage()->depth : 0; };
    const bool sinks = map.space(lower).passage() != nullptr;
    const int depth = sinks ? depthOf(upper) + 1 : -1;
    map.update<Space>(sinks ? lower : upper, [&](Space& space) { space.passage()->depth = depth; });
}

} // namespace pipdelve
