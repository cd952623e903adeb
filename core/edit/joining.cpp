#include "core/edit/joining.h"

#include "core/edit/picking.h"
#include "core/edit/windows.h"
#include "core/floorplan/portals.h"
#include "core/geometry/clipping.h"
#include "core/map/graph.h"
#include "core/map/outdoors.h"

namespace pipdelve {
namespace {

constexpr double smallestOverlap = 0.05;

/// Where the middle of something this wide lies when its sides are on grid lines.
double onGrid(double middle, double width) {
    const double half = std::max(1.0, std::round(width)) / 2;
    return std::round(middle - half) + half;
}

/// Redraws the start of a square line so that it leaves `portal` and rejoins the rest.
Polyline squareFrom(const Portal& portal, Polyline line, double width) {
    const std::size_t kept = line.size() > 2 ? 2 : 1;
    const Point out = squared(portal.out);
    const Point arrival = squared(line[kept] - line[kept - 1]);
    const Point target = line[kept];
    const double ahead = dot(target - portal.at, out);
    Polyline start{portal.at};
    if (dot(arrival, out) == 0) {
        start.push_back(portal.at + out * ahead);
    } else {
        Point jog = portal.at + out * (ahead / 2);
        if (std::abs(ahead) > width + 1)
            jog = out.x != 0 ? Point{onGrid(jog.x, width), jog.y} : Point{jog.x, onGrid(jog.y, width)};
        start.push_back(jog);
        start.push_back(target - out * dot(target - jog, out));
    }
    start.insert(start.end(), line.begin() + static_cast<std::ptrdiff_t>(kept), line.end());
    return simplified(transformed(start, {}), 0.005);
}

bool isSquare(const Space& space) {
    return space.look == Look::Dressed && runsSquare(space.passage()->line);
}

void setLine(Map& map, const Side& end, const Polyline& line) {
    map.update<Space>(end.space, [&](Space& space) {
        space.passage()->line = end.end == End::First ? line : reversed(line);
    });
}

void setPortal(Map& map, Id link, Id leaving, const Portal& portal) {
    map.update<Link>(link, [&](Link& each) {
        each.portal = {tidy(portal.at), tidy(each.a.space == leaving ? portal.out : -portal.out),
                       portal.width};
    });
}

/// A new way is sunk under all that it crosses, unless that would bury its own mouth.
bool isOverAPassage(const Map& map, Id level, const Exit& exit) {
    const Region mouth{band(exit.portal.at, exit.portal.at + exit.portal.out * 0.6, exit.portal.width)};
    return std::ranges::any_of(map.near<Space>(level, bounds(mouth)), [&](const Space* other) {
        return other->id != exit.side.space && other->passage() && other->passage()->depth > 0 &&
               area(intersected(outlineOf(*other), mouth)) > smallestOverlap;
    });
}

/// A change of shape moves the ends attached to it, and theirs in turn, but only so far.
void mendWithin(Map& map, Id id, int depth);

void mendWallLink(Map& map, const Link& link, Id id, int depth) {
    const Side far = link.far(id);
    if (isSeated(map.space(id), link.from(id)))
        return;
    const Portal portal = wallPortal(map.space(id), link.portal.at, link.portal.width);
    if (far.end != End::Wall) {
        setPortal(map, link.id, id, portal);
        moveEnd(map, far, portal);
        faceHost(map, link.id);
        mendWithin(map, far.space, depth - 1);
    } else if (isSeated(map.space(far.space), {portal.at, -portal.out, portal.width})) {
        setPortal(map, link.id, id, portal);
    } else if (area(overlapOf(map.space(id), map.space(far.space))) > smallestOverlap) {
        map.put(Link{link.id, link.a, link.b, link.portal, std::nullopt, true, true});
    } else if (link.a.space == id) {
        bridge(map, link, portal, link.from(far.space));
    } else {
        bridge(map, link, link.portal, portal);
    }
}

void mendEndLink(Map& map, const Link& link, Id id, int depth) {
    const Side far = link.far(id);
    Portal portal = endPortal(*map.space(id).passage(), link.near(id).end);
    if (far.end == End::Wall) {
        map.update<Link>(link.id, [&](Link& each) { each.portal.width = portal.width; });
        faceHost(map, link.id);
        return;
    }
    if (map.space(far.space).passage()->point(far.end) != portal.at) {
        moveEnd(map, far, portal);
        if (depth > 0)
            mendWithin(map, far.space, depth - 1);
    }
    const Portal other = endPortal(*map.space(far.space).passage(), far.end);
    if (!isSquare(map.space(id)) && dot(portal.out, other.out) < 0.5)
        portal.out = unit(portal.out - other.out);
    portal.width = std::min(portal.width, other.width);
    setPortal(map, link.id, id, portal);
}

/// Makes a way again between two floors that have stopped overlapping.
void reopen(Map& map, const Link& link) {
    const Space& a = map.space(link.a.space);
    const Space& b = map.space(link.b.space);
    const Portal fromA = wallPortal(a, nearestOnWall(outlineOf(b), link.portal.at).at, link.portal.width);
    const Portal fromB = wallPortal(b, fromA.at, link.portal.width);
    const Link way{link.id, link.a, link.b, fromA};
    if (isSeated(b, way.from(b.id)) || distance(fromA.at, fromB.at) < 0.1)
        map.put(way);
    else
        bridge(map, way, fromA, fromB);
}

void mendWithin(Map& map, Id id, int depth) {
    if (depth < 0)
        return;
    for (const Id attached : std::vector(map.attachedTo(id))) {
        const Link* found = map.find<Link>(attached);
        if (!found || found->overlap)
            continue;
        const Link link = *found;
        if (link.near(id).end == End::Wall)
            mendWallLink(map, link, id, depth);
        else
            mendEndLink(map, link, id, depth);
    }
    for (Exit exit : map.of<Exit>(id)) {
        const Space& space = map.space(id);
        if (exit.side.end != End::Wall)
            exit.portal = endPortal(*space.passage(), exit.side.end);
        else if (!isSeated(space, exit.portal))
            exit.portal = wallPortal(space, exit.portal.at, exit.portal.width);
        map.update<Exit>(exit.id, [&](Exit& stored) { stored = exit; });
    }
    mendWindows(map, id);
}

/// A building's outside door that a room has come to stand against leads into that room.
void joinOutsideDoors(Map& map, const Space& self) {
    const Map before = map;
    for (const Space* near : before.near<Space>(self.level, bounds(self.shape).grown(0.1)))
        for (const Exit& exit : isBuilt(*near) ? before.of<Exit>(near->id) : std::vector<Exit>()) {
            if (exit.kind != ExitKind::Entrance || !opensOnAir(before, near->id, exit.portal))
                continue;
            const Space* behind = before.find<Space>(
                spaceAt(before, self.level, exit.portal.at + exit.portal.out * 0.2, 0, near->id));
            if (behind && isBuilt(*behind) && isSeated(*behind, turnedBack(exit.portal)))
                joinAt(map, exit, {behind->id});
        }
}

} // namespace

Stream streamFor(const Map& map, Id id) {
    return Stream::of(map.settings().seed).branch("hand").branch(static_cast<int>(id));
}

Stream firstRunStream(const QString& seed) {
    return Stream::of(seed).branch("run");
}

Portal wallPortal(const Space& space, Point near, double width) {
    const Region outline = outlineOf(space);
    Spot spot = nearestOnWall(outline, near);
    const Ring& ring = outline[spot.ring];
    const Point from = ring[spot.segment];
    const double wall = distance(from, ring[(spot.segment + 1) % ring.size()]);
    if (wall >= width && (space.look == Look::Dressed || runsSquare(unrolled(ring)))) {
        if (spot.along.y == 0)
            spot.at.x = onGrid(spot.at.x, width);
        if (spot.along.x == 0)
            spot.at.y = onGrid(spot.at.y, width);
        spot.at =
            from + spot.along * std::clamp(dot(spot.at - from, spot.along), width / 2, wall - width / 2);
    } else if (wall > 0.2) {
        spot.at = from + spot.along * std::clamp(dot(spot.at - from, spot.along), 0.1, wall - 0.1);
    }
    return {tidy(spot.at), tidy(spot.outward()), width};
}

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

Portal endPortal(const Passage& passage, End end) {
    return {passage.point(end), tidy(passage.outward(end)), passage.width};
}

bool isSeated(const Space& space, const Portal& portal) {
    const Region outline = outlineOf(space);
    if (contains(outline, portal.at) && nearestOnWall(outline, portal.at).distance > 0.15)
        return false;
    const auto stub = stubLength(outline, {portal.at, portal.out, 0});
    return stub && (space.room() || *stub < 0.15) && !contains(outline, portal.at + portal.out * 0.3);
}

Id addOpenExit(Map& map, const Side& side, const Portal& portal, Id run) {
    const Id id = map.newId();
    return map.put(Exit{.id = id, .side = side, .portal = portal, .run = run, .stream = streamFor(map, id)});
}

Id openExit(Map& map, Id space, Point near) {
    const Space& host = map.space(space);
    if (const Passage* passage = host.passage())
        for (const End end : {End::First, End::Last})
            if (distance(passage->point(end), near) < passage->width * 0.6 && !linkAt(map, {space, end}) &&
                !exitAt(map, {space, end}))
                return addOpenExit(map, {space, end}, endPortal(*passage, end));
    const double width = host.passage() ? host.passage()->width : (host.look == Look::Rough ? 2 : 1);
    return addOpenExit(map, {space}, wallPortal(host, near, width));
}

Id joinAt(Map& map, const Exit& exit, const Side& side) {
    const Link link{.a = exit.side, .b = side, .portal = exit.portal, .door = exit.door};
    Latch latch = map.find<Latch>(exit.id) ? map.get<Latch>(exit.id) : Latch();
    map.erase<Exit>(exit.id);
    const Id id = map.put(link);
    if (std::exchange(latch.id, id) != Id::None)
        map.put(latch);
    return id;
}

Id joinBy(Map& map, const Exit& exit, const Polyline& route, const Side& side, const Portal& arrival,
          Look look) {
    const Space& far = map.space(side.space);
    const Space passage{.level = far.level,
                        .shape =
                            Passage{route, exit.portal.width, isOverAPassage(map, far.level, exit) ? 0 : 1},
                        .look = look,
                        .grain = far.grain.branch("way"),
                        .kind = "passage",
                        .origin = {far.origin.run, far.origin.roll}};
    const Id id = map.put(passage);
    joinAt(map, exit, {id, End::First});
    map.put(Link{.a = {id, End::Last}, .b = side, .portal = arrival});
    return id;
}

void moveEnd(Map& map, const Side& end, const Portal& portal) {
    const Space& space = map.space(end.space);
    Polyline line = space.passage()->from(end.end);
    if (line.front() == tidy(portal.at))
        return;
    if (isSquare(space))
        line = squareFrom(portal, line, space.passage()->width);
    line.front() = tidy(portal.at);
    setLine(map, end, line);
}

void faceHost(Map& map, Id link) {
    const Link was = map.get<Link>(link);
    if ((was.a.end == End::Wall) == (was.b.end == End::Wall))
        return;
    const Space host = map.space(was.a.end == End::Wall ? was.a.space : was.b.space);
    const Side end = was.far(host.id);
    const Region outline = outlineOf(host);
    const bool square = isSquare(map.space(end.space));
    Polyline line = map.space(end.space).passage()->from(end.end);
    while (!square && line.size() > 2 && contains(outline, line[1]))
        line.erase(line.begin() + 1);
    setLine(map, end, line);

    Portal portal = was.from(host.id);
    const Spot wall = nearestOnWall(outline, portal.at);
    const Point next = line[square && line.size() > 2 ? 2 : 1];
    const Point way = unit(line[1] - line[0]);
    const bool onStub = wall.distance > 0.15;
    const bool slanting = dot(way, square || onStub ? portal.out : wall.outward()) < 0.35;
    if ((slanting || !crossings(line[0] + way * 0.3, line[1], outline).empty()) && !contains(outline, next) &&
        line[0] != line[1]) {
        portal = wallPortal(host, next, portal.width);
        moveEnd(map, end, portal);
    } else if (!onStub && !square) {
        portal.out = wall.outward();
    }
    // A door in a cave stands across its tunnel; one in masonry stands in its wall.
    const Point leaving = -map.space(end.space).passage()->outward(end.end);
    if ((host.look == Look::Rough || square) && isSeated(host, {portal.at, leaving, portal.width}) &&
        dot(leaving, portal.out) > 0.3 && !onStub)
        portal.out = leaving;
    setPortal(map, link, host.id, portal);
}

// NOLINTNEXTLINE(performance-unnecessary-value-param): the map's own is erased
Id bridge(Map& map, Link link, const Portal& fromA, const Portal& fromB) {
    const Look look = map.space(link.a.space).look;
    Polyline route{tidy(fromA.at), tidy(fromB.at)};
    if (look == Look::Dressed)
        route = squareFrom(fromA, {fromB.at + fromB.out, fromB.at}, fromA.width);
    map.erase<Link>(link.id);
    const Id passage =
        joinBy(map, {.side = link.a, .portal = {route.front(), fromA.out, fromA.width}, .door = link.door},
               route, link.b, {route.back(), -fromB.out, fromB.width}, look);
    for (const Link& end : map.of<Link>(passage))
        faceHost(map, end.id);
    return passage;
}

void mend(Map& map, Id space) {
    mendWithin(map, space, 3);
}

Region overlapOf(const Space& a, const Space& b) {
    return bounds(a.shape).touches(bounds(b.shape)) ? intersected(outlineOf(a), outlineOf(b)) : Region();
}

void settle(Map& map, Id space, bool passagesToo) {
    const Space self = map.space(space);
    for (const Link& link : map.of<Link>(space))
        if (link.overlap) {
            const Space& other = map.space(link.far(space).space);
            const Region shared = overlapOf(self, other);
            if (area(shared) <= smallestOverlap && link.lasting)
                reopen(map, link);
            else if (area(shared) <= smallestOverlap || isOnYard(self, other))
                map.erase<Link>(link.id);
            else
                map.update<Link>(link.id,
                                 [&](Link& each) { each.portal.at = tidy(bounds(shared).centre()); });
        }
    for (const Space* other : map.near<Space>(self.level, bounds(self.shape))) {
        if (other->id == space || isOnYard(self, *other) || areLinked(map, space, other->id) ||
            !(passagesToo || (self.room() && other->room())))
            continue;
        const Region shared = overlapOf(self, *other);
        if (area(shared) <= smallestOverlap)
            continue;
        const Point way = tidy(unit(bounds(self.shape).centre() - bounds(other->shape).centre()));
        map.put(Link{
            .a = {other->id}, .b = {space}, .portal = {tidy(bounds(shared).centre()), way}, .overlap = true});
    }
    if (isBuilt(self))
        joinOutsideDoors(map, self);
}

} // namespace pipdelve
