#include "core/edit/passages.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/edit/carrying.h"
#include "core/edit/joining.h"
#include "core/edit/picking.h"
#include "core/edit/rerouting.h"
#include "core/edit/square_lines.h"
#include "core/map/graph.h"

namespace pipdelve {
namespace {

constexpr double endReach = 1.1;
constexpr double wallReach = 0.55;

void reshape(Map& map, Id passage, const std::function<void(Passage&)>& edit) {
    const Map before = map;
    map.update<Space>(passage, [&](Space& space) {
        edit(*space.passage());
        space.drawn = true;
    });
    mend(map, passage);
    settle(map, passage);
    carryAlong(map, before);
}

/// A square of rock stays between a wall and a stretch that runs along it.
double leadOf(const Passage& passage) {
    return passage.width / 2 + 1;
}

void setSquareLine(Map& map, Id passage, const std::optional<Polyline>& line) {
    if (!line)
        throw RequestError(Text::tr("The corridor has no room for that. Hold Alt to bend it freely."));
    reshape(map, passage, [&](Passage& each) { each.line = *line; });
}

/// Moves a straight corridor sideways between two walls, if both reach that far.
bool slide(Map& map, Id passage, Point to) {
    const Polyline line = map.space(passage).passage()->line;
    const Point across = rightOf(unit(line[1] - line[0]));
    const Point shift = across * dot(to - line[0], across);
    std::vector<Link> links = map.of<Link>(passage);
    for (Link& link : links) {
        const Side far = link.far(passage);
        link.portal.at = tidy(link.portal.at + shift);
        if (line.size() > 2 || link.near(passage).end == End::Wall || far.end != End::Wall ||
            wallPortal(map.space(far.space), link.portal.at, link.portal.width).at != link.portal.at)
            return false;
    }
    for (const Link& link : links)
        map.put(link);
    reshape(map, passage, [&](Passage& each) { each.line = transformed(line, Transform::moving(shift)); });
    return true;
}

/// Takes away the link at an end, and returns the door of that or of its exit.
std::optional<Door> detach(Map& map, const Side& end) {
    if (const std::optional<Link> link = linkAt(map, end)) {
        map.erase<Link>(link->id);
        return link->door;
    }
    return exitAt(map, end).value_or(Exit()).door;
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

bool staysSquare(const Space& passage, Bends bends) {
    return bends == Bends::Square && passage.look == Look::Dressed && runsSquare(passage.passage()->line);
}

void attachEnd(Map& map, const Side& end, Point target, Bends bends) {
    const Map before = map;
    const std::optional<Exit> oldExit = exitAt(map, end);
    const std::optional<Door> door = detach(map, end);

    Space space = map.space(end.space);
    Passage& passage = *space.passage();
    Polyline line = passage.from(end.end);
    std::optional<Exit> way = looseEndAt(map, space, target);
    const Point start = way ? way->portal.at : tidy(target);
    if (staysSquare(space, bends))
        line = withStartMoved(line, start);
    line.front() = start;
    if (way) {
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
    carryAlong(map, before);
}

void dragEnd(Map& map, const Side& end, Point target, Bends bends) {
    const Map before = map;
    const Space& old = before.space(end.space);
    const Id host = spaceAt(map, old.level, target, wallReach, old.id);
    if (!staysSquare(old, bends) || host == Id::None || looseEndAt(map, old, target))
        return attachEnd(map, end, target, bends);
    Polyline line = withStartMoved(old.passage()->from(end.end), tidy(target));
    const bool atWall = nearestOnWall(outlineOf(map.space(host)), target).distance < 1;
    Portal mouth = wallPortal(map.space(host), atWall ? target : trimToWall(line, map.space(host), 1).at,
                              old.passage()->width);
    mouth.out = squared(mouth.out);
    const std::optional<Door> door = detach(map, end);
    if (const std::optional<Exit> exit = exitAt(map, end))
        map.erase<Exit>(exit->id);
    map.put(Link{.a = {host}, .b = end, .portal = mouth, .door = door});
    moveEnd(map, end, mouth);
    map.update<Space>(end.space, [](Space& space) { space.drawn = true; });
    reroute(map, before, {{end, *old.passage(), mouth, true}});
    mend(map, end.space);
    settle(map, end.space);
    carryAlong(map, before);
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

void bend(Map& map, Id passage, Point grabbed, Point to, Bends bends) {
    if (!staysSquare(map.space(passage), bends))
        return moveBend(map, passage, addBend(map, passage, grabbed), to, bends);
    const Passage old = *map.space(passage).passage();
    const auto line = withStretchShifted(old.line, grabbed, to, old.width, leadOf(old));
    if (line || !slide(map, passage, to))
        setSquareLine(map, passage, line);
}

void moveBend(Map& map, Id passage, std::size_t index, Point to, Bends bends) {
    const Passage old = *map.space(passage).passage();
    if (staysSquare(map.space(passage), bends))
        setSquareLine(map, passage, withCornerMoved(old.line, index, to, leadOf(old)));
    else
        reshape(map, passage, [&](Passage& each) { each.line.at(index) = tidy(to); });
}

void removeBend(Map& map, Id passage, std::size_t index) {
    if (staysSquare(map.space(passage), Bends::Square)) {
        const auto line = withoutCorner(map.space(passage).passage()->line, index);
        if (!line)
            throw RequestError(Text::tr("The corridor needs this bend to stay square."));
        return setSquareLine(map, passage, line);
    }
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
