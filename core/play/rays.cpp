#include "core/play/rays.h"

#include "core/floorplan/obstacles.h"
#include "core/map/outdoors.h"
#include "core/play/doorways.h"

namespace pipdelve {

namespace {

/// The two sides of a slanting door may miss each other by this much, in squares.
constexpr double rounding = 0.003;
/// A ray that crosses such a gap at a glancing angle is in no floor for up to this far.
constexpr double longestGap = 0.05;

/// The party looks about it many times from nearly the same place.
const std::shared_ptr<FloorPlan::Memory>& playMemory() {
    static const auto memory = std::make_shared<FloorPlan::Memory>();
    return memory;
}

bool standsOn(const Floor& floor, Point at) {
    return floor.box.grown(rounding).contains(at) && distanceTo(floor.ground, at) < rounding;
}

} // namespace

Rays::Rays(const Map& map, Kind kind)
    : m_map(map), m_kind(kind),
      m_plan(map, playMemory(), [&map](Id way) { return doorwayOf(map, way).hidden; }) {}

const Rays::Cell& Rays::cellOf(Id floor) {
    const auto [entry, fresh] = m_cells.try_emplace(floor);
    Cell& cell = entry->second;
    if (!fresh)
        return cell;
    cell.walls = m_plan.wallsOf(m_plan.floor(floor));
    for (const WallRun& run : cell.walls->runs) {
        const Doorway doorway = run.kind == WallRun::Kind::Door ? doorwayOf(m_map, run.way) : Doorway();
        const bool shut = m_kind == Kind::Sight ? doorway.blocksSight()
                                                : !doorway.open && (m_kind == Kind::Walking || doorway.held);
        const bool stops =
            m_kind != Kind::Sight && (run.isWindow() || standingOf(m_map, run.beyond) == Standing::Aloft);
        for (std::size_t i = 1; i < run.line.size(); ++i)
            cell.edges.push_back({run.line[i - 1], run.line[i], Edge::Role::Bound,
                                  shut || stops ? Id::None : run.beyond, shut ? run.way : Id::None});
    }
    addObstacles(cell);
    return cell;
}

void Rays::addObstacles(Cell& cell) const {
    for (const auto& [kind, line] : obstaclesOn(m_map, *cell.walls))
        for (std::size_t i = 1; i < line.size(); ++i) {
            // A partition reaches a little into the rock at each end, so that nothing slips round it.
            if (const Point over = unit(line[i] - line[i - 1]) * 0.03;
                kind == Obstacle::Kind::Partition ||
                kind == (m_kind == Kind::Sight ? Obstacle::Kind::Curtain : Obstacle::Kind::Rail))
                cell.edges.push_back({line[i - 1] - over, line[i] + over, Edge::Role::Partition});
            else if (m_kind == Kind::Sight && kind == Obstacle::Kind::Pillar)
                cell.edges.push_back({line[i - 1], line[i], Edge::Role::Far});
        }
}

/// None if the ray is not on this floor once it has gone `done` squares.
std::optional<Rays::Leg> Rays::legAcross(Id floor, Point from, Point way, double done, double reach) {
    const Cell& cell = cellOf(floor);
    Leg leg{floor, cell.walls->floor->space, reach, cell.edges.size()};
    constexpr double never = std::numeric_limits<double>::max();
    double leaves = never;
    double enters = never;
    // An eye that is within a pillar sees out of it.
    double firstPillar = never;
    std::vector<std::pair<double, std::size_t>> farSides;
    for (std::size_t i = 0; i < cell.edges.size(); ++i) {
        const Edge& edge = cell.edges[i];
        // Which side of the ray each end lies on is asked the same way for both edges of a corner, so no ray
        // passes between them.
        const double first = cross(way, edge.from - from);
        const double second = cross(way, edge.to - from);
        if ((first > 0) == (second > 0))
            continue;
        const double at = dot(way, between(edge.from, edge.to, first / (first - second)) - from);
        const bool inward = first > 0 && edge.role != Edge::Role::Partition;
        if (edge.role == Edge::Role::Far && inward && at > 0)
            firstPillar = std::min(firstPillar, at);
        else if (inward && at > done + longestGap)
            enters = std::min(enters, at);
        if (inward || at < done)
            continue;
        if (edge.role == Edge::Role::Bound)
            leaves = std::min(leaves, at);
        if (edge.role == Edge::Role::Far)
            farSides.emplace_back(at, i);
        else if (at < leg.until)
            std::tie(leg.until, leg.edge) = std::pair(at, i);
    }
    for (const auto& side : farSides)
        if (side.first >= firstPillar && side.first < leg.until)
            std::tie(leg.until, leg.edge) = side;
    return leaves < never && leaves <= enters ? std::optional(leg) : std::nullopt;
}

Rays::Ray Rays::cast(const Position& from, Point way, double reach) {
    constexpr double pastEdge = 1e-6;
    Ray ray;
    double done = 0;
    const Id start = floorUnder(from);
    for (Id floor = start; floor != Id::None;) {
        const std::optional<Leg> leg = legAcross(floor, from.at, way, done, reach);
        if (!leg)
            break;
        ray.legs.push_back(*leg);
        const std::vector<Edge>& edges = cellOf(floor).edges;
        if (leg->edge == edges.size())
            break;
        ray.door = edges[leg->edge].door;
        floor = edges[leg->edge].next;
        done = leg->until + pastEdge;
    }
    if (ray.legs.empty())
        ray.legs.push_back({start, from.space, 0, cellOf(start).edges.size()});
    return ray;
}

/// The space's own floor, unless it is on a porch.
Id Rays::floorUnder(const Position& position) {
    if (position.space == position.level)
        return position.space;
    const std::vector<FloorPtr> floors = m_plan.floorsOf(position.space);
    if (floors.size() > 1 && !contains(floors.front()->ground, position.at))
        for (const FloorPtr& floor : floors)
            if (contains(floor->ground, position.at))
                return floor->id;
    return position.space;
}

std::optional<Position> Rays::onFloor(Position position) {
    FloorPtr best;
    // A floor that it is well on comes before one that it only touches.
    const auto rank = [&](const Floor& floor) {
        return std::tuple(!contains(floor.ground, position.at), floor.space != position.space,
                          !contains(*floor.bare, position.at), floor.height());
    };
    for (const FloorPtr& floor : m_plan.floorsNear(position.level, Box::around(position.at, rounding)))
        if (standsOn(*floor, position.at) && (!best || rank(*floor) < rank(*best)))
            best = floor;
    if (!best && standingOf(m_map, position.level) == Standing::Ground)
        if (const FloorPtr air = m_plan.outdoors(position.level); air && standsOn(*air, position.at))
            best = air;
    if (!best)
        return std::nullopt;
    position.space = best->space;
    return position;
}

std::vector<Point> Rays::cornersOf(Id floor) {
    std::vector<Point> corners;
    for (const Edge& edge : cellOf(floor).edges) {
        corners.push_back(edge.from);
        if (edge.role == Edge::Role::Partition)
            corners.push_back(edge.to);
    }
    return corners;
}

} // namespace pipdelve
