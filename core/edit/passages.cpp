#include "core/edit/passages.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/edit/joining.h"
#include "core/edit/picking.h"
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
