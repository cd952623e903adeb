#include "core/play/rays.h"

#include "core/floorplan/floor.h"
#include "core/play/doorways.h"

namespace pipdelve {
namespace {

constexpr double pastEdge = 1e-4;

} // namespace

void Rays::shutDoorsOf(Id space) {
    for (const Exit& exit : m_map.of<Exit>(space)) {
        const Doorway doorway = doorwayOf(m_map, exit.id);
        if (doorway.hidden)
            m_known.erase<Exit>(exit.id);
        else if (m_kind == Kind::Sight ? doorway.blocksSight() : !doorway.open)
            m_doorOfExit[exit.id] = exit.id;
    }
    for (const Link& link : m_known.of<Link>(space)) {
        const Doorway doorway = doorwayOf(m_map, link.id);
        if (doorway.hidden) {
            wallUp(m_known, link);
        } else if (m_kind == Kind::Sight ? doorway.blocksSight() : !doorway.open) {
            m_known.erase<Link>(link.id);
            for (const Side& side : {link.a, link.b})
                m_doorOfExit[m_known.put(
                    Exit{.side = side, .portal = link.from(side.space), .door = link.door})] = link.id;
        }
    }
}

const Rays::Cell& Rays::cellOf(Id space) {
    if (const auto found = m_cells.find(space); found != m_cells.end())
        return found->second;
    shutDoorsOf(space);
    Cell& cell = m_cells[space] = {floorOf(m_known, m_known.space(space)).ground};
    for (const Ring& ring : cell.ground)
        for (std::size_t i = 0; i < ring.size(); ++i)
            cell.edges.push_back({ring[i], ring[(i + 1) % ring.size()]});
    // A bar reaches a little into the rock at each end, so that nothing slips round it.
    const auto addBar = [&](Point from, Point to, Id door) {
        const Point over = unit(to - from) * 0.03;
        cell.edges.push_back({from - over, to + over, true, door});
    };
    for (const Exit& exit : m_known.of<Exit>(space))
        if (const auto door = m_doorOfExit.find(exit.id); door != m_doorOfExit.end()) {
            const auto [left, right] = doorFrame(m_known, exit.side, {}, exit.portal, cell.ground);
            addBar(left, right, door->second);
        }
    for (const Feature* feature : m_map.near<Feature>(m_map.space(space).level, bounds(cell.ground)))
        if (const auto* wall = std::get_if<Barrier>(&feature->form);
            wall && wall->kind == BarrierKind::Wall && !feature->gmOnly)
            for (std::size_t i = 1; i < wall->line.size(); ++i)
                addBar(wall->line[i - 1], wall->line[i], Id::None);
    return cell;
}

const std::vector<Id>& Rays::joinedTo(Id space) {
    const auto [entry, fresh] = m_joined.try_emplace(space);
    if (fresh)
        for (const Space* other :
             m_map.near<Space>(m_map.space(space).level, bounds(groundOf(space)).grown(longestStub + 1)))
            if (other->id != space && runTogether(m_map, m_map.space(space), *other)) {
                shutDoorsOf(other->id);
                if (runTogether(m_known, m_known.space(space), m_known.space(other->id)))
                    entry->second.push_back(other->id);
            }
    return entry->second;
}

Id Rays::joinedAt(Id space, Point point) {
    for (const Id other : joinedTo(space))
        if (bounds(m_map.space(other).shape).grown(longestStub + 3).contains(point) &&
            contains(groundOf(other), point))
            return other;
    return Id::None;
}

Rays::Ray Rays::cast(const Position& from, Point way, double reach) {
    Ray ray;
    double done = 0;
    for (Id space = from.space; space != Id::None;) {
        const std::vector<Edge>& edges = cellOf(space).edges;
        Leg leg{space, reach, edges.size()};
        bool enclosed = false;
        for (std::size_t i = 0; i < edges.size(); ++i) {
            // Which side of the ray each end lies on is asked the same way for both edges of a corner, so no
            // ray passes between them.
            const double first = cross(way, edges[i].from - from.at);
            const double second = cross(way, edges[i].to - from.at);
            if ((first > 0) == (second > 0) || (!edges[i].stops && first > 0))
                continue;
            const double at =
                dot(way, between(edges[i].from, edges[i].to, first / (first - second)) - from.at);
            enclosed = enclosed || (at >= done && !edges[i].stops);
            if (at >= done && at < leg.until)
                leg = {space, at, i};
        }
        if (!enclosed)
            leg.until = done;
        ray.legs.push_back(leg);
        if (!enclosed || leg.edge == edges.size() || edges[leg.edge].stops) {
            ray.door = enclosed && leg.edge < edges.size() ? edges[leg.edge].door : Id::None;
            break;
        }
        done = leg.until + pastEdge;
        const Id next = joinedAt(space, from.at + way * done);
        // Floors that only touch keep the wall between them.
        space =
            next != Id::None && contains(groundOf(next), from.at + way * std::max(0.0, leg.until - pastEdge))
                ? next
                : Id::None;
    }
    return ray;
}

std::optional<Position> Rays::onFloor(Position position) {
    const Space* named = m_map.find<Space>(position.space);
    if (named && named->level == position.level && contains(groundOf(named->id), position.at))
        return position;
    const Space* best = nullptr;
    for (const Space* space : m_map.near<Space>(position.level, Box::around(position.at, longestStub + 3))) {
        if (!contains(groundOf(space->id), position.at))
            continue;
        // The stub of a shut door reaches under the floor behind it.
        const auto rank = [&](const Space& each) { return contains(outlineOf(each), position.at); };
        if (!best || rank(*space) > rank(*best) || (rank(*space) == rank(*best) && liesAbove(*space, *best)))
            best = space;
    }
    if (!best)
        return std::nullopt;
    position.space = best->id;
    return position;
}

std::vector<Point> Rays::cornersOf(Id space) {
    std::vector<Point> corners;
    for (const Edge& edge : cellOf(space).edges) {
        corners.push_back(edge.from);
        if (edge.stops)
            corners.push_back(edge.to);
    }
    return corners;
}

} // namespace pipdelve
