#include "core/procedures/tarot/halls.h"

#include "core/edit/connecting.h"
#include "core/scenes/furnishing.h"
#include "core/edit/joining.h"
#include "core/edit/removal.h"
#include "core/procedures/tarot/records.h"
#include "core/rolling/chambers.h"

namespace pipdelve::tarot {
namespace {

/// A straight hall from one room to the other, on a row of squares that both reach.
std::optional<Polyline> straightHall(const Step& step, const Space& a, const Space& b, Point way,
                                     Random& random) {
    if (!a.room() || !b.room())
        return std::nullopt;
    const Box boxA = bounds(a.shape);
    const Box boxB = bounds(b.shape);
    const Point side{way.y, way.x};
    const double gap = (dot(boxA.high, way) + dot(boxB.low, way)) / 2;
    std::vector<Polyline> halls;
    const Rock rock(step.map, step.run.level, &step.run);
    for (int row = static_cast<int>(std::floor(std::max(dot(boxA.low, side), dot(boxB.low, side))));
         row < std::min(dot(boxA.high, side), dot(boxB.high, side)); ++row) {
        const Point middle = way * gap + side * (row + 0.5);
        const auto from = wallAhead(a.room()->outline, middle, -way, 20);
        const auto to = wallAhead(b.room()->outline, middle, way, 20);
        if (!from || !to)
            continue;
        // The way in from an older map passes under any hall that it crosses.
        const Id blocker =
            rock.spaceNear(Footprint(bounds(band(*from, *to, 1)).grown(-0.05)), 0.4, {a.id, b.id});
        if (blocker == Id::None || step.map.space(blocker).origin.record.holds<WayInRecord>())
            halls.push_back({*from, *to});
    }
    // Not in a corner, where there is a choice.
    if (halls.size() > 2)
        halls = {halls.begin() + 1, halls.end() - 1};
    return halls.empty() ? std::nullopt : std::optional(random.pick(halls));
}

void digHall(Step& step, const Spread& spread, Edge edge, const std::optional<Door>& islandDoor, int near) {
    const Space a = step.map.space(spread.areas[edge.first]);
    const Space b = step.map.space(spread.areas[edge.second]);
    Random random(step.run.stream.branch("hall").branch(edge.first).branch(edge.second));
    const Point way = edge.second - edge.first == spread.columns ? Point{0, 1} : Point{1, 0};
    Id hall = Id::None;
    if (const auto line = straightHall(step, a, b, way, random))
        hall = joinBy(step.map, {.side = {a.id}, .portal = {line->front(), way, 1}}, *line, {b.id},
                      {line->back(), way, 1}, step.look());
    else
        hall = connectSpaces(step.map, a.id, b.id, {1, step.look(), false}, &step.run);
    step.map.update<Space>(hall, [&](Space& space) {
        space.grain = random.fork();
        space.passage()->depth = 0;
        space.origin.record.set(HallRecord{edge, islandDoor.has_value(), islandDoor && islandDoor->secret});
    });
    std::optional<Door> door = islandDoor;
    if (!door && step.look() == Look::Dressed && random.chance(0.72))
        door = Door{
            random.pick(std::array{DoorType::Closed, DoorType::Closed, DoorType::Closed, DoorType::Doorway})};
    const bool atFirst = islandDoor ? near == edge.first : random.chance(0.5);
    const std::vector<Link> ends = step.map.of<Link>(hall);
    step.map.update<Link>((atFirst ? ends.front() : ends.back()).id, [&](Link& link) { link.door = door; });
    for (const Link& end : ends)
        makeWay(step.map, end.id, random);
}

/// For each door, the place on its near side: the one that is reached first.
std::map<Edge, int> nearSides(const Spread& spread) {
    const std::vector<int> groups = spread.groups();
    std::set<int> reached{groups[spread.start]};
    std::map<Edge, int> sides;
    for (std::size_t round = 0; round < spread.doors.size(); ++round)
        for (const Edge& door : spread.doors)
            if (const bool first = reached.contains(groups[door.first]);
                first != reached.contains(groups[door.second])) {
                sides[door] = first ? door.first : door.second;
                reached.insert(groups[first ? door.second : door.first]);
            }
    return sides;
}

} // namespace

std::optional<Point> wallAhead(const Region& outline, Point from, Point way, double reach) {
    std::vector<double> depths;
    for (const double side : {0.0, -0.48, 0.48}) {
        const Point start = from + rightOf(way) * side;
        const std::vector<double> hits = crossings(start, start + way * reach, outline);
        if (hits.empty() || contains(outline, start))
            return std::nullopt;
        depths.push_back(hits.front() * reach);
    }
    if (std::ranges::max(depths) - std::ranges::min(depths) > 0.45)
        return std::nullopt;
    // Nor may it go through a pilaster, or run along a wall of the room on its way there.
    const Point wall = from + way * depths.front();
    for (const double side : {-0.6, 0.6})
        if (contains(outline, wall - way * 0.3 + rightOf(way) * side))
            return std::nullopt;
    if (depths.front() > 1.2 && std::ranges::any_of(outline, [&](const Ring& ring) {
            return comeWithin({from, wall - way * 1.2}, unrolled(ring), 0.75);
        }))
        return std::nullopt;
    return tidy(wall);
}

void followLinks(Step& step, Spread& spread) {
    const std::map<Edge, int> near = nearSides(spread);
    const std::vector<int> groups = spread.groups();
    std::map<Edge, std::optional<Door>> wanted;
    for (const Edge& edge : spread.edges()) {
        if (!step.map.find<Space>(spread.areas[edge.first]) ||
            !step.map.find<Space>(spread.areas[edge.second]))
            continue;
        if (spread.linked(edge))
            wanted[edge] = std::nullopt;
        if (!near.contains(edge))
            continue;
        const bool lone = std::ranges::count(groups, groups[edge.first + edge.second - near.at(edge)]) == 1;
        wanted[edge] = Door{DoorType::Closed, lone || step.option("islands") == "secret"};
    }
    const Map before = step.map;
    for (const Space* space : before.on<Space>(step.run.level)) {
        const auto hall =
            space->origin.run == step.run.id ? space->origin.record.peek<HallRecord>() : std::nullopt;
        if (!hall)
            continue;
        const Edge edge = hall->edge;
        const auto found = wanted.find(edge);
        const bool right = found != wanted.end() && found->second.has_value() == hall->island &&
                           (found->second && found->second->secret) == hall->secret;
        if (right && spread.dug.contains(edge))
            continue;
        eraseSpace(step.map, space->id);
        spread.dug.erase(edge);
    }
    std::erase_if(spread.dug, [&](const Edge& edge) { return !wanted.contains(edge); });
    for (const auto& [edge, door] : wanted)
        if (spread.dug.insert(edge).second)
            digHall(step, spread, edge, door, door ? near.at(edge) : 0);
}

} // namespace pipdelve::tarot
