#include "core/floorplan/floor.h"

#include "core/floorplan/roughness.h"
#include "core/geometry/clipping.h"
#include "core/map/graph.h"

namespace pipdelve {
namespace {

constexpr double exitStub = 1.3;
constexpr double cliffSpan = 3.2;

Region dug(const Polyline& line, double width, bool rough, Stream grain) {
    return rough ? roughPassage(line, width, grain) : stroked(line, width, Corners::Sharp);
}

/// Where the throat of an opening ends on one side, safely inside that side's floor.
Point throatEnd(const Space& space, End end, const Portal& leaving) {
    if (end != End::Wall) {
        const Polyline line = space.passage()->from(end);
        return spotAlong(line, std::min(leaving.width / 2, distance(line[0], line[1]))).at;
    }
    const double overlap = space.look == Look::Rough ? 0.5 : 0.2;
    return leaving.at - leaving.out * (stubLength(outlineOf(space), leaving).value_or(0) + overlap);
}

/// Rounds off the corners and fills the slivers where floors meet near a portal.
Region flared(const Region& floors, const Portal& portal, double reach) {
    const double radius = std::clamp(portal.width * 0.3, 0.25, 0.8);
    const Region near = intersected(floors, {circle(portal.at, portal.width / 2 + radius + reach + 0.4)});
    // An edge a few thousandths long has no true direction, and shrinking would draw it out to a spike.
    Region grown = offset(near, radius);
    for (Ring& ring : grown)
        ring = simplifiedRing(ring, 0.012);
    // Shrunk a little more than it grew, so that it meets the old walls only where it adds to them.
    return offset(grown, -radius - 0.035);
}

Region throatOf(const Map& map, const Link& link, const BareFloors& bare) {
    const Space& a = map.space(link.a.space);
    const Space& b = map.space(link.b.space);
    const auto rough = [](const Space& space) { return space.look == Look::Rough; };
    if (link.overlap)
        return {};
    const Point inA = throatEnd(a, link.a.end, link.from(a.id));
    const Point inB = throatEnd(b, link.b.end, link.from(b.id));
    const Point at = link.portal.at;
    const Stream grain = b.grain.branch(static_cast<std::int64_t>(a.grain.key >> 1U));
    if (rough(a) != rough(b))
        return united(dug({inA, at}, link.portal.width, rough(a), grain),
                      dug({at - link.portal.out * 0.1, inB}, link.portal.width, rough(b), grain));
    Region throat = dug({inA, at, inB}, link.portal.width, rough(a), grain);
    if (!rough(a) || link.door || a.secret != b.secret)
        return throat;
    const double reach = std::max(distance(inA, at), distance(inB, at));
    return united(throat, flared(united(united(bare(a), bare(b)), throat), link.portal, reach));
}

/// A ring given in squares ahead of the portal and to its right.
Ring ahead(const Portal& portal, const Ring& ring) {
    return transformed(ring, Transform::placing(portal.at, portal.out));
}

/// The floors that lie near an exit, with `margin` round them. Its own way in is not among them.
Region floorsBeside(const Region& floors, const Portal& portal, const Ring& near, double margin) {
    const double half = portal.width / 2 + 1;
    const Region beside = subtracted(intersected(floors, offset({near}, margin, Corners::Sharp)),
                                     {ahead(portal, rectangle({{-longestStub, -half}, {1, half}}))});
    return beside.empty() ? beside : offset(beside, margin, Corners::Sharp);
}

/// The open air before an entrance. It leaves rock round the floors `built`, and their walls standing.
void addMouth(Floor& floor, const Space& space, const Portal& portal, const Region& built) {
    const double half = portal.width / 2;
    const double far = half + cliffSpan + 1.2;
    const double edge = half + cliffSpan;
    // The cliff's face is drawn as far as `edge` to either side.
    const Ring air = ahead(portal, {{1.4, -edge},
                                    {-1.2, -edge},
                                    {-1.2, -far - 1},
                                    {5.5, -far - 1},
                                    {5.5, far + 1},
                                    {-1.2, far + 1},
                                    {-1.2, edge},
                                    {1.4, edge}});
    const bool rough = space.look == Look::Rough;
    const Ring bay{{0.6, -half - 1}, {0.2, -far}, {4.5, -far}, {4.5, far}, {0.2, far}, {0.6, half + 1}};
    Region outside{ahead(portal, rough ? bay : rectangle({{1, -far}, {4.5, far}}))};
    if (rough)
        outside = roughRoom(outside, space.grain.branch(3));
    outside = subtracted(outside, floorsBeside(built, portal, groundBefore(portal), rough ? 0.8 : 0.5));
    if (rough)
        floor.ground = united(floor.ground, flared(united(floor.ground, outside), portal, 0.6));
    floor.ground = united(floor.ground, outside);
    const Region rock =
        subtracted(floorsBeside(built, portal, air, 0.95), offset(outside, 0.1, Corners::Sharp));
    floor.unwalled = united(floor.unwalled, subtracted({air}, rock));
}

void addExit(Floor& floor, const Space& space, const Exit& exit, const Region& built) {
    const Portal& portal = exit.portal;
    const Point inside = throatEnd(space, exit.side.end, portal);
    if (exit.kind == ExitKind::Crack) {
        const double back = -distance(inside, portal.at);
        floor.ground = united(floor.ground, {ahead(portal, {{back, -0.25},
                                                            {0.5, -0.05},
                                                            {1.0, -0.2},
                                                            {1.6, 0},
                                                            {1.0, -0.02},
                                                            {0.5, 0.2},
                                                            {back, 0.25}})});
        return;
    }
    const bool rough = space.look == Look::Rough;
    const Region stub = dug({inside, portal.at, portal.at + portal.out * (exitStub + 0.5)}, portal.width,
                            rough, space.grain.branch(4));
    floor.ground = united(floor.ground, stub);
    if (rough && !exit.door && exit.side.end == End::Wall)
        floor.ground = united(floor.ground, flared(floor.ground, portal, 0));
    if (exit.kind == ExitKind::Entrance) {
        addMouth(floor, space, portal, built);
        return;
    }
    const double half = portal.width / 2 + 1.4;
    const Ring beyond = ahead(portal, rectangle({{exitStub, -half}, {exitStub + 1.6, half}}));
    floor.unwalled = united(floor.unwalled, subtracted({beyond}, floorsBeside(built, portal, beyond, 0.15)));
}

Region linkedFloor(const Map& map, const Space& space, const BareFloors& bare) {
    Region ground = bare(space);
    for (const Link& link : map.of<Link>(space.id))
        if (link.b.space == space.id)
            ground = united(ground, throatOf(map, link, bare));
    // A pinhole left between a throat and a wall would be drawn as a blot.
    std::erase_if(ground, [](const Ring& ring) { return std::abs(area(ring)) < 0.002; });
    return ground;
}

} // namespace

Region bareFloor(const Space& space) {
    if (space.look == Look::Dressed)
        return outlineOf(space);
    if (const Passage* passage = space.passage())
        return roughPassage(passage->line, passage->width, space.grain);
    return roughRoom(space.room()->outline, space.grain);
}

Floor floorOf(const Map& map, const Space& space, const BareFloors& bare) {
    Floor floor{linkedFloor(map, space, bare)};
    Region built = floor.ground;
    if (hasEntrance(map, space.id))
        for (const Link& link : map.of<Link>(space.id))
            built = united(built, bare(map.space(link.far(space.id).space)));
    for (const Exit& exit : map.of<Exit>(space.id))
        addExit(floor, space, exit, built);
    if (space.seen.empty())
        return floor;
    // The floor runs a little past what is known, and has no wall there.
    floor.ground = intersected(floor.ground, offset(space.seen, 0.1, Corners::Sharp));
    floor.unwalled = united(intersected(floor.unwalled, offset(floor.ground, 0.5, Corners::Sharp)),
                            subtracted(offset(floor.ground, 0.05, Corners::Sharp), space.seen));
    return floor;
}

std::array<Point, 2> doorFrame(const Map& map, const Side& own, const Side& far, const Portal& leaving,
                               const Region& ground) {
    const auto isRough = [&](const Side& side) {
        return side.space != Id::None && map.space(side.space).look == Look::Rough;
    };
    // Rough walls wander, so a door in one is set a little way into the opening.
    const auto setBack = [&](const Side& side, Point out) {
        return isRough(side) && side.end == End::Wall &&
                       stubLength(outlineOf(map.space(side.space)), {leaving.at, out, leaving.width})
                               .value_or(0) < 0.5
                   ? 0.5
                   : 0;
    };
    const Point middle = leaving.at + leaving.out * (setBack(own, leaving.out) - setBack(far, -leaving.out));
    const auto jamb = [&](Point across) {
        const Point end = middle + across * (leaving.width / 2 + 0.8);
        const std::vector<double> hits =
            isRough(own) || isRough(far) ? crossings(middle, end, ground) : std::vector<double>();
        return hits.empty() ? middle + across * (leaving.width / 2) : between(middle, end, hits.front());
    };
    return {jamb(-rightOf(leaving.out)), jamb(rightOf(leaving.out))};
}

std::optional<double> stubLength(const Region& outline, const Portal& portal) {
    std::optional<double> longest;
    for (const double side : {0.0, -0.49, 0.49}) {
        const Point from = portal.at + rightOf(portal.out) * (side * portal.width) + portal.out * 0.01;
        const std::vector<double> hits = crossings(from, from - portal.out * longestStub, outline);
        if (contains(outline, from))
            longest = longest.value_or(0);
        else if (!hits.empty())
            longest = std::max(longest.value_or(0), hits.front() * longestStub - 0.01);
        else if (side == 0)
            return std::nullopt;
    }
    return longest;
}

Region jointOutline(const Map& map, const std::set<Id>& things) {
    Region whole;
    for (const Id id : things) {
        if (!map.find<Space>(id))
            continue;
        const Region own = outlineOf(map.space(id));
        whole = united(whole, own);
        for (const Link& link : map.of<Link>(id))
            if (const Portal way = link.from(id); !link.overlap && things.contains(link.far(id).space)) {
                const double back = stubLength(own, way).value_or(0) + 0.3;
                whole = united(whole, {band(way.at - way.out * back, way.at + way.out * 0.1, way.width)});
            }
    }
    return whole;
}

bool hasEntrance(const Map& map, Id space) {
    return std::ranges::any_of(map.of<Exit>(space),
                               [](const Exit& exit) { return exit.kind == ExitKind::Entrance; });
}

Ring groundBefore(const Portal& entrance) {
    const double half = entrance.width / 2 + cliffSpan + 1.2;
    return ahead(entrance, rectangle({{0.2, -half}, {4.5, half}}));
}

bool runTogether(const Map& map, const Space& a, const Space& b) {
    if (areLinked(map, a.id, b.id))
        return true;
    // Two ways that open side by side into a third run together at their mouths.
    for (const Link& mine : map.of<Link>(a.id))
        for (const Link& theirs : map.of<Link>(b.id))
            if (mine.far(a.id).space == theirs.far(b.id).space && !mine.door && !theirs.door &&
                a.secret == b.secret &&
                distance(mine.portal.at, theirs.portal.at) <
                    (mine.portal.width + theirs.portal.width) / 2 + 1.5)
                return true;
    return false;
}

double floorArea(const Map& map, Id level) {
    std::map<Id, Region> floors;
    double sum = 0;
    for (const Space* space : map.on<Space>(level)) {
        Region own = floors[space->id] = linkedFloor(map, *space, bareFloor);
        for (const Space* other : map.near<Space>(level, bounds(own).grown(longestStub * 2)))
            if (other->id < space->id)
                own = subtracted(own, floors[other->id]);
        sum += area(own);
    }
    return sum;
}

} // namespace pipdelve
