#include "core/map/ways_out.h"
#include "core/map/outdoors.h"

#include <deque>
#include <set>

namespace pipdelve {
namespace {

/// The side of the space that someone standing in it would say the way is on.
Compass sideOf(const Space& space, End end, const Portal& leaving, const Space* overlapping) {
    if (end != End::Wall)
        return compassOf(space.passage()->outward(end));
    const Box box = bounds(space.shape);
    const Point off = leaving.at - box.centre();
    const Point bearing = unit({off.x / std::max(box.width(), 1.0), off.y / std::max(box.height(), 1.0)});
    if (overlapping && space.room() && length(off) > 0.5)
        return compassOf(bearing);
    const Region outline = outlineOf(space);
    if (overlapping) {
        const Point heart = heartOf(overlapping->shape);
        return compassOf(heart -
                         (space.room() ? box.centre() : nearestOnLine(space.passage()->line, heart).at));
    }
    // At the end of a stub, the wall that counts is the one behind it.
    const Point back = leaving.at - leaving.out * longestStub;
    const std::vector<double> hits = contains(outline, leaving.at - leaving.out * 0.05)
                                         ? std::vector<double>()
                                         : crossings(leaving.at, back, outline);
    const Point facing =
        nearestOnWall(outline, hits.empty() ? leaving.at : between(leaving.at, back, hits.front())).outward();
    // A cave's wall, or a round room's, faces every way in turn, so its place counts for more.
    if (space.room() && (space.look == Look::Rough || facing != squared(facing)))
        return compassOf(bearing * 2 + facing);
    return compassOf(facing + leaving.out * 0.2);
}

Destination through(Destination way, const std::optional<Door>& door) {
    way.door = way.door ? way.door : door;
    way.secret = way.secret || (door && door->secret);
    return way;
}

Destination ending(Destination way, Destination::Kind kind, Id area = Id::None) {
    way.kind = kind;
    way.area = area;
    return way;
}

Destination behind(const Map& map, const Exit& exit, const Destination& way) {
    using enum Destination::Kind;
    if (const Space* yard = map.find<Space>(yardBefore(map, exit)); yard && yard->key)
        return ending(through(way, exit.door), Area, yard->id);
    return ending(through(way, exit.door), exit.kind == ExitKind::Entrance ? Outside : Unexplored);
}

const Space* footOf(const Map& map, const Feature& stairs) {
    const Feature* foot = map.find<Feature>(stairs.leadsTo);
    return foot ? map.find<Space>(foot->space) : nullptr;
}

/// Those with no secret on the way are found first. `first` is the link or the stairs that it starts by.
std::vector<Destination> destinationsFrom(const Map& map, Id area, Id first, Id next,
                                          const Destination& start) {
    std::vector<Destination> found;
    const auto add = [&](const Destination& place) {
        if (std::ranges::none_of(found, [&](const Destination& old) {
                return old.kind == place.kind && old.area == place.area;
            }))
            found.push_back(place);
    };
    std::set<Id> seen;
    std::deque<std::pair<Id, Destination>> queue{{next, start}};
    const auto go = [&](Id space, const Destination& way) {
        queue.insert(
            way.secret ? queue.end()
                       : std::ranges::find(queue, true, [](const auto& each) { return each.second.secret; }),
            {space, way});
    };
    while (!queue.empty()) {
        auto [id, way] = queue.front();
        queue.pop_front();
        const Space& space = map.space(id);
        if (!seen.insert(id).second)
            continue;
        if (space.key) {
            add(ending(way, Destination::Kind::Area, id));
            continue;
        }
        way.secret = way.secret || space.secret;
        for (const Id thing : map.attachedTo(id)) {
            if (const Link* link = map.find<Link>(thing); link && thing != first)
                go(link->far(id).space, through(way, link->door));
            if (const Exit* exit = map.find<Exit>(thing); exit && exit->kind != ExitKind::Crack)
                add(behind(map, *exit, way));
            const Feature* stairs = map.find<Feature>(thing);
            if (stairs && leadsOutside(map, *stairs))
                add(ending(way, Destination::Kind::Outside));
            else if (stairs && stairs->leadsTo != first && footOf(map, *stairs))
                go(footOf(map, *stairs)->id, {.door = way.door, .secret = way.secret || stairs->gmOnly});
        }
    }
    // That it also leads back here is news only if it leads nowhere else.
    if (found.size() > 1)
        std::erase_if(found, [&](const Destination& place) { return place.area == area; });
    return found;
}

WayOut wayBy(const Map& map, const Space& area, const Link& link) {
    const Space& next = map.space(link.far(area.id).space);
    WayOut way{area.passage() || next.passage() ? WayOut::Kind::Passage : WayOut::Kind::Opening,
               sideOf(area, link.near(area.id).end, link.from(area.id), link.overlap ? &next : nullptr),
               link.door, link.secret() || (next.secret && !next.key),
               destinationsFrom(map, area.id, link.id, next.id, through({}, link.door))};
    constexpr double longestWindow = 4; // squares, once a drag has stretched it
    if (link.loop && next.passage() && !next.key)
        way.kind = next.kind == "window" && length(next.passage()->line) < longestWindow
                       ? WayOut::Kind::Window
                       : (next.kind == "chimney" ? WayOut::Kind::Chimney : WayOut::Kind::Crawl);
    if (way.destinations.empty())
        return way;
    const Destination& first = way.destinations.front();
    if (std::ranges::all_of(way.destinations,
                            [&](const Destination& each) { return each.door == first.door; }))
        way.door = first.door;
    way.secret = std::ranges::all_of(way.destinations, &Destination::secret);
    return way;
}

} // namespace

std::vector<WayOut> waysOutOf(const Map& map, Id area) {
    const Space& space = map.space(area);
    std::vector<WayOut> ways;
    for (const Link& link : map.of<Link>(area))
        ways.push_back(wayBy(map, space, link));
    for (const Exit& exit : map.of<Exit>(area))
        ways.push_back({exit.kind == ExitKind::Crack ? WayOut::Kind::Crack : WayOut::Kind::Exit,
                        sideOf(space, exit.side.end, exit.portal, nullptr),
                        exit.door,
                        exit.door && exit.door->secret,
                        {behind(map, exit, {})}});
    for (const Exit* door : doorsOnto(map, space))
        ways.push_back({WayOut::Kind::Opening, compassOf(-door->portal.out), door->door,
                        door->door && door->door->secret,
                        destinationsFrom(map, area, door->id, door->side.space, through({}, door->door))});
    for (const Feature& stairs : map.of<Feature>(area))
        if (leadsOutside(map, stairs))
            ways.push_back({.kind = WayOut::Kind::Stairs, .destinations = {{Destination::Kind::Outside}}});
        else if (const Space* foot = footOf(map, stairs))
            ways.push_back({.kind = WayOut::Kind::Stairs,
                            .destinations = destinationsFrom(map, area, stairs.id, foot->id, {})});
    return ways;
}

} // namespace pipdelve
