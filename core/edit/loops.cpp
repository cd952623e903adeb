#include "core/edit/loops.h"

#include "core/edit/connecting.h"
#include "core/edit/swelling.h"
#include "core/floorplan/floor.h"
#include "core/map/graph.h"

namespace pipdelve {
namespace {

constexpr double areasToALoop = 7;
constexpr int fewestLinksApart = 3;
/// Further apart than this is no better.
constexpr int wellApart = 7;
// In squares.
constexpr double mostRock = 7;
constexpr double longestWindow = 2.3;

/// The areas within `wellApart` links, each with how many.
std::map<Id, int> linksFrom(const Map& map, Id area) {
    std::map<Id, int> links{{area, 0}};
    std::vector<Id> queue{area};
    for (std::size_t i = 0; i < queue.size() && links[queue[i]] < wellApart; ++i)
        for (const Connection& way : connectionsOf(map, queue[i]))
            if (links.try_emplace(way.to, links[queue[i]] + 1).second)
                queue.push_back(way.to);
    return links;
}

int linksBetween(const std::map<Id, int>& links, Id area) {
    return links.contains(area) ? links.at(area) : wellApart;
}

struct Gap {
    double cost = 0;
    double rock = 0;
    Id from = Id::None;
    Id to = Id::None;
};

/// What only a secret leads to, or a lock, is meant to be so.
bool mayBeJoined(const Map& map, const Space& space, const Run* run) {
    const std::vector<Connection> ways = space.key ? connectionsOf(map, space.id) : std::vector<Connection>();
    return space.key && !space.secret && !space.locked && (!run || space.origin.run == run->id) &&
           std::ranges::any_of(ways, [](const Connection& way) { return !way.secret; });
}

std::vector<Gap> gapsBetween(const Map& map, const std::vector<const Space*>& areas) {
    std::map<Id, Footprint> prints;
    for (const Space* area : areas)
        prints.emplace(area->id, Footprint(Room{outlineOf(*area)}));
    // A chamber is a better place for a way than a tunnel's side, and a dead end is to stay one.
    const auto unfit = [&](const Space& space) {
        return space.room() && !space.junction ? 0 : (map.of<Link>(space.id).size() < 2 ? 2.5 : 0.7);
    };
    std::vector<Gap> gaps;
    for (const Space* area : areas) {
        const std::map<Id, int> links = linksFrom(map, area->id);
        const Polyline wall = resampled(prints.at(area->id).lines.front(), 1);
        for (const Space* other : map.near<Space>(area->level, bounds(area->shape).grown(mostRock))) {
            if (other->id <= area->id || !prints.contains(other->id) ||
                linksBetween(links, other->id) < fewestLinksApart)
                continue;
            double rock = mostRock;
            for (const Point place : wall)
                rock = std::min(rock, prints.at(other->id).distanceTo(place));
            if (rock < mostRock && rock > 0.4)
                gaps.push_back({rock + unfit(*area) + unfit(*other) - 0.6 * linksBetween(links, other->id),
                                rock, area->id, other->id});
        }
    }
    std::ranges::stable_sort(gaps, {}, &Gap::cost);
    return gaps;
}

/// A chimney climbs, and a window is high in its wall.
void markHeight(Map& map, Id id, BarrierKind kind) {
    const Space& space = map.space(id);
    const Spot middle = spotAlong(space.passage()->line, length(space.passage()->line) / 2);
    const Point half = rightOf(middle.along) * (space.passage()->width / 2 + 0.2);
    map.put(Feature{.level = space.level,
                    .space = id,
                    .form = transformed(Barrier{kind, {middle.at - half, middle.at + half}}, {}),
                    .fixture = true});
}

/// None if the way that it finds is long, runs under something, or opens on to stairs or what the GM placed.
Id digLoop(Map& map, const Gap& gap, const Run* run) {
    const bool rough = map.space(gap.from).look == Look::Rough || map.space(gap.to).look == Look::Rough;
    Map draft = map;
    // A run's loops lie where they do whatever its rooms were furnished with, which then makes way.
    std::vector<Feature> lifted;
    for (const Id end : run ? std::vector{gap.from, gap.to} : std::vector<Id>())
        for (const Feature& feature : map.of<Feature>(end))
            if (!feature.byHand && !feature.entrance && feature.leadsTo == Id::None && feature.beyond.empty())
                draft.erase<Feature>(lifted.emplace_back(feature).id);
    const Id id = connectSpaces(draft, gap.from, gap.to,
                                {rough ? 0.9 : 1, rough ? Look::Rough : Look::Dressed, false}, run);
    // Its id would differ with how much furniture the map has.
    draft.update<Space>(id, [&](Space& way) {
        way.grain =
            map.space(gap.from).grain.branch(static_cast<std::int64_t>(map.space(gap.to).grain.key >> 1U));
    });
    const Space dug = draft.space(id);
    const double span = length(dug.passage()->line);
    if (span > gap.rock * 1.4 + 2.5 ||
        Rock(draft, dug.level).spaceNear(Footprint(dug.shape), 0.5, {id, gap.from, gap.to}) != Id::None)
        return Id::None;
    for (const Link& link : draft.of<Link>(id))
        for (const Feature& feature : draft.of<Feature>(link.far(id).space))
            if ((feature.byHand || levelsDown(feature) != 0) && !isTerrain(feature.form) &&
                distanceTo(groundOf(feature.form), link.portal.at) < 1)
                return Id::None;
    for (const Feature& feature : lifted)
        draft.put(feature);
    map = std::move(draft);
    const bool window = rough && span < longestWindow;
    const bool chimney = rough && !window && dug.grain.branch("chimney").share() < 0.35;
    map.update<Space>(id, [&](Space& space) {
        space.kind = window ? "window" : (chimney ? "chimney" : "crawl");
        space.origin.roll = Id::None;
    });
    for (const Link& link : map.of<Link>(id))
        map.update<Link>(link.id, [](Link& each) { each.loop = true; });
    if (rough)
        wind(map, id, 0.5, run);
    if (window || chimney)
        markHeight(map, id, window ? BarrierKind::Shelf : BarrierKind::Ledge);
    return id;
}

} // namespace

std::vector<Id> addLoops(Map& map, Id level, const Run* run) {
    const Map before = map;
    std::vector<const Space*> areas = before.on<Space>(level);
    std::erase_if(areas, [&](const Space* space) { return !mayBeJoined(before, *space, run); });
    std::ptrdiff_t ends = 0;
    for (const Space* area : areas)
        ends += std::ranges::count_if(before.of<Link>(area->id), &Link::loop);
    const auto wanted =
        std::max(1L, std::lround(static_cast<double>(areas.size()) / areasToALoop + 0.15)) - ends / 2;
    const auto isFull = [&](Id id) {
        constexpr double floorToALoop = 30; // square squares
        return static_cast<double>(std::ranges::count_if(map.of<Link>(id), &Link::loop)) * floorToALoop >
               area(outlineOf(map.space(id)));
    };
    std::vector<Id> dug;
    for (const Gap& gap : wanted > 0 ? gapsBetween(before, areas) : std::vector<Gap>()) {
        if (std::ssize(dug) == wanted)
            break;
        if (linksBetween(linksFrom(map, gap.from), gap.to) < fewestLinksApart || isFull(gap.from) ||
            isFull(gap.to))
            continue;
        if (const Id id = digLoop(map, gap, run); id != Id::None)
            dug.push_back(id);
    }
    return dug;
}

} // namespace pipdelve
