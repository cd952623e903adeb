#include "core/map/graph.h"
#include "core/map/land.h"
#include "core/map/outdoors.h"

#include <deque>
#include <set>

namespace pipdelve {
namespace {

struct Step {
    Id to;
    std::optional<Door> door;
    Portal portal;
    bool stairs = false;
    bool secret = false;
    bool loop = false;
};

std::vector<Step> stepsFrom(const Map& map, Id space) {
    std::vector<Step> steps;
    for (const Id id : map.attachedTo(space)) {
        if (const Link* link = map.find<Link>(id)) {
            steps.push_back(
                {link->far(space).space, link->door, link->from(space), false, link->secret(), link->loop});
        } else if (const Feature* stairs = map.find<Feature>(id)) {
            if (const Feature* foot = map.find<Feature>(stairs->leadsTo); foot && foot->space != Id::None)
                steps.push_back({foot->space, std::nullopt, {centreOf(stairs->form)}, true, stairs->gmOnly});
        } else if (const Exit& exit = map.get<Exit>(id); yardBefore(map, exit) != Id::None) {
            steps.push_back(
                {yardBefore(map, exit), exit.door, exit.portal, false, exit.door && exit.door->secret});
        }
    }
    for (const Exit* door : doorsOnto(map, map.space(space)))
        steps.push_back({door->side.space,
                         door->door,
                         {door->portal.at, -door->portal.out, door->portal.width},
                         false,
                         door->door && door->door->secret});
    return steps;
}

std::vector<Doorpost> doorsOf(const Map& map, const std::vector<Id>& spaces) {
    std::vector<Doorpost> doors;
    std::set<Id> seen;
    const auto add = [&](const auto* way) {
        if (way && way->door && seen.insert(way->id).second)
            doors.push_back({way->id, *way->door, compassOf(way->portal.out)});
    };
    for (const Id space : spaces)
        for (const Id id : map.attachedTo(space)) {
            add(map.find<Link>(id));
            add(map.find<Exit>(id));
        }
    return doors;
}

} // namespace

std::optional<Link> linkAt(const Map& map, const Side& end) {
    for (const Link& link : map.of<Link>(end.space))
        if (link.a == end || link.b == end)
            return link;
    return std::nullopt;
}

std::optional<Exit> exitAt(const Map& map, const Side& end) {
    for (const Exit& exit : map.of<Exit>(end.space))
        if (exit.side == end)
            return exit;
    return std::nullopt;
}

bool areLinked(const Map& map, Id a, Id b) {
    return std::ranges::any_of(map.attachedTo(a), [&](Id id) {
        const Link* link = map.find<Link>(id);
        return link && link->far(a).space == b;
    });
}

std::vector<Exit> openExits(const Map& map, Id level, Id run) {
    std::vector<Exit> exits;
    for (const Exit& exit : map.all<Exit>())
        if (exit.kind == ExitKind::Open && (run == Id::None || exit.run == run) &&
            map.space(exit.side.space).level == level)
            exits.push_back(exit);
    return exits;
}

std::vector<Id> entrances(const Map& map, Secrets secrets) {
    std::set<Id> spaces;
    const bool all = secrets == Secrets::Found;
    for (const Exit& exit : map.all<Exit>())
        if (leadsOutside(map, exit) && (all || !exit.door || !exit.door->secret))
            spaces.insert(exit.side.space);
    for (const Feature& feature : map.all<Feature>())
        if (const Feature* top = map.find<Feature>(feature.leadsTo);
            leadsOutside(map, feature) && feature.space != Id::None &&
            (all || (!feature.gmOnly && !(top && top->gmOnly))))
            spaces.insert(feature.space);
    for (const Level& level : map.all<Level>())
        if (standingOf(map, level.id) == Standing::Ground)
            for (const Space* space : map.on<Space>(level.id))
                if (liesOpen(map, *space))
                    spaces.insert(space->id);
    std::erase_if(spaces, [&](Id id) { return !all && map.space(id).secret; });
    return {spaces.begin(), spaces.end()};
}

std::vector<std::pair<Id, int>> walk(const Map& map, const std::vector<Id>& starts, Secrets secrets) {
    std::vector<std::pair<Id, int>> reached;
    std::set<Id> seen(starts.begin(), starts.end());
    std::deque<std::pair<Id, int>> queue;
    const auto enter = [&](Id space, int depth) {
        if (map.space(space).key)
            queue.emplace_back(space, depth + 1);
        else
            queue.emplace_front(space, depth);
    };
    for (const Id start : seen)
        enter(start, 0);
    while (!queue.empty()) {
        const auto [space, depth] = reached.emplace_back(queue.front());
        queue.pop_front();
        for (const Step& step : stepsFrom(map, space)) {
            const bool hidden = secrets == Secrets::Hidden && (step.secret || map.space(step.to).secret);
            if (!hidden && seen.insert(step.to).second)
                enter(step.to, depth);
        }
    }
    return reached;
}

std::set<Id> reachedFrom(const Map& map, const std::vector<Id>& starts, Secrets secrets) {
    std::set<Id> spaces;
    for (const auto& [space, depth] : walk(map, starts, secrets))
        spaces.insert(space);
    return spaces;
}

std::vector<Connection> connectionsOf(const Map& map, Id area) {
    std::vector<Connection> found;
    for (const Step& first : stepsFrom(map, area)) {
        std::set<Id> seen{area};
        std::deque<std::pair<Step, Connection>> queue{
            {first, {.from = area, .via = Via::Opening, .portal = first.portal}}};
        for (; !queue.empty(); queue.pop_front()) {
            auto [step, way] = queue.front();
            if (!seen.insert(step.to).second)
                continue;
            const Space& space = map.space(step.to);
            way.secret = way.secret || step.secret || (space.secret && !space.key);
            way.loop = way.loop || step.loop;
            if (!way.door)
                way.door = step.door;
            if (step.stairs)
                way.via = Via::Stairs;
            if (way.via != Via::Stairs && way.door)
                way.via = Via::Door;
            if (way.via == Via::Opening && (space.passage() || map.space(area).passage()))
                way.via = Via::Tunnel;
            way.to = space.id;
            if (space.key)
                found.push_back(way);
            else
                for (const Step& next : stepsFrom(map, space.id))
                    queue.emplace_back(next, way);
        }
    }
    return found;
}

Id areaFor(const Map& map, Id space) {
    if (map.space(space).key)
        return space;
    const std::vector<Connection> ways = connectionsOf(map, space);
    return ways.empty() ? Id::None : ways.front().to;
}

Id areaBehind(const Map& map, Id space, Id way) {
    std::vector<Id> queue{space};
    for (std::size_t i = 0; i < queue.size(); ++i) {
        if (map.space(queue[i]).key)
            return queue[i];
        for (const Link& link : map.of<Link>(queue[i]))
            if (const Id far = link.far(queue[i]).space;
                link.id != way && std::ranges::find(queue, far) == queue.end())
                queue.push_back(far);
    }
    return Id::None;
}

std::vector<Id> areasBeside(const Map& map, Id way) {
    const Link* link = map.find<Link>(way);
    std::vector<Id> areas;
    for (const Id side : link
                             ? std::array{link->a.space, link->b.space}
                             : std::array{map.get<Exit>(way).side.space, yardBefore(map, map.get<Exit>(way))})
        if (const Id area = side == Id::None ? side : areaBehind(map, side, way); area != Id::None)
            areas.push_back(area);
    return areas;
}

std::vector<Doorpost> doorsFrom(const Map& map, Id area) {
    std::vector<Id> spaces{area};
    std::set<Id> seen{area};
    for (std::size_t i = 0; i < spaces.size(); ++i)
        for (const Id id : map.attachedTo(spaces[i]))
            if (const Link* link = map.find<Link>(id))
                if (const Id far = link->far(spaces[i]).space; !map.space(far).key && seen.insert(far).second)
                    spaces.push_back(far);
    return doorsOf(map, spaces);
}

std::vector<Doorpost> doorsOn(const Map& map, Id level) {
    std::vector<Id> spaces;
    for (const Space* space : map.on<Space>(level))
        spaces.push_back(space->id);
    return doorsOf(map, spaces);
}

std::set<Id> withPassagesBetween(const Map& map, const std::set<Id>& chosen) {
    std::set<Id> spaces = chosen;
    for (const Id id : chosen)
        for (const Link& link : map.of<Link>(id)) {
            const Space& way = map.space(link.far(id).space);
            if (!way.key && std::ranges::count_if(connectionsOf(map, way.id), [&](const Connection& to) {
                                return chosen.contains(to.to);
                            }) > 1)
                spaces.insert(way.id);
        }
    return spaces;
}

std::vector<const Space*> areasByNumber(const Map& map, Id level) {
    std::vector<const Space*> areas = map.on<Space>(level);
    std::erase_if(areas, [](const Space* space) { return !space->key; });
    std::ranges::stable_sort(areas, {}, [](const Space* area) { return area->key->number; });
    return areas;
}

} // namespace pipdelve
