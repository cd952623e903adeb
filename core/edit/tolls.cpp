#include "core/edit/tolls.h"

#include "core/floorplan/plan.h"
#include "core/floorplan/portals.h"

namespace pipdelve {
namespace {

namespace toll {
constexpr int besideAHost = 6;
constexpr int throughAHost = 200;
constexpr int besideAnother = 5;
/// A roll goes under where that is far shorter. For the GM it is the last resort.
constexpr int underForARoll = 9;
constexpr int alongAnother = 7;   ///< the least under a passage, so that it is crossed steeply
constexpr int underForTheGm = 40; ///< for a passage one square wide
constexpr int besideAWay = 25;
constexpr int throughAWay = 80;
constexpr int outOfBounds = 60; ///< out of the frame, in another run's ground, or before an entrance
} // namespace toll

} // namespace

Tolls::Tolls(const Map& map, Bore bore) : m_map(map), m_bore(std::move(bore)) {
    for (const Run& other : map.all<Run>())
        if (other.reserved && other.level == m_bore.level && m_bore.run && m_bore.run->id != other.id)
            m_everywhere.push_back({Footprint(*other.reserved), toll::outOfBounds, toll::besideAnother});
    // A passage round the front of an entrance would shut the open air in.
    constexpr double openCountry = 90;
    for (const Exit* mouth : map.mouthsOn(m_bore.level)) {
        const auto& [at, out, width] = mouth->portal;
        m_everywhere.push_back({{{at + out * 4, at + out * openCountry}, 2}, toll::underForTheGm, 1});
    }
}

void Tolls::avoid(const Polyline& line) {
    m_everywhere.push_back({{line, m_bore.width}, toll::throughAHost, toll::besideAHost});
}

const std::vector<Tolls::Obstacle>& Tolls::obstaclesOf(const Space& space) {
    const auto [entry, fresh] = m_bySpace.try_emplace(space.id);
    std::vector<Obstacle>& obstacles = entry->second;
    if (!fresh || m_bore.ignored.contains(space.id) || m_bore.pending.contains(space.id))
        return obstacles;
    if (m_bore.hosts.contains(space.id))
        obstacles.push_back({Footprint(space.shape), toll::throughAHost, toll::besideAHost, space.id});
    else
        obstacles.push_back(
            {Footprint(space.shape),
             m_bore.run
                 ? std::max(space.passage() ? toll::alongAnother : 1, toll::underForARoll / m_bore.haste)
                 : static_cast<int>(toll::underForTheGm / std::clamp(m_bore.width, 1.0, 3.0)),
             std::max(m_bore.haste > 4 ? 1 : 2, toll::besideAnother / m_bore.haste)});
    const auto addWay = [&](const Portal& portal, double ahead) {
        const Point aside = portal.out * 0.05;
        obstacles.push_back(
            {Footprint(Room{{band(portal.at - aside, portal.at + aside + portal.out * ahead, portal.width)}}),
             toll::throughAWay, toll::besideAWay});
    };
    for (const Link& link : m_map.of<Link>(space.id)) {
        const Id far = link.far(space.id).space;
        if (m_bore.pending.contains(far) && !link.overlap && (space.junction || space.passage()))
            addWay(link.from(space.id), m_bore.lead());
        else if (!link.overlap && !m_bore.ignored.contains(far) && !m_bore.pending.contains(far) &&
                 (link.door || link.near(space.id).end == End::Wall))
            addWay(link.portal, 0);
    }
    for (const Exit& exit : m_map.of<Exit>(space.id)) {
        if (m_bore.ignored.contains(exit.id))
            continue;
        addWay(exit.portal, 2);
        if (exit.kind == ExitKind::Entrance)
            obstacles.push_back(
                {Footprint(Room{{groundBefore(exit.portal)}}), toll::outOfBounds, toll::besideAnother});
    }
    return obstacles;
}

const std::vector<const Tolls::Obstacle*>& Tolls::obstaclesNear(Point point) {
    constexpr double tile = 8;
    const Point middle = snapped(point, tile);
    const auto [entry, fresh] = m_byTile.try_emplace({middle.x, middle.y});
    const Box reach = Box::around(middle, (tile + m_bore.width) / 2 + Bore::gap);
    if (fresh)
        for (const Space* space : m_map.near<Space>(m_bore.level, reach.grown(floorReach)))
            for (const Obstacle& obstacle : obstaclesOf(*space))
                if (obstacle.print.box.touches(reach))
                    entry->second.push_back(&obstacle);
    return entry->second;
}

int Tolls::at(Point point, const Things& spared) {
    const double half = m_bore.width / 2;
    const Box reach = Box::around(point, half + Bore::gap);
    const bool framed = m_bore.run && m_bore.run->frame;
    int dearest =
        framed && !m_bore.run->frame->grown(1e-6).contains(Box::around(point, half)) ? toll::outOfBounds : 1;
    const auto pay = [&](const Obstacle& obstacle) {
        if (obstacle.through <= dearest || !obstacle.print.box.touches(reach) ||
            spared.contains(obstacle.space))
            return;
        if (const double rock = obstacle.print.distanceTo(point) - half; rock < Bore::gap)
            dearest =
                std::max(dearest, rock < (m_bore.square ? -0.01 : 0.3) ? obstacle.through : obstacle.beside);
    };
    for (const Obstacle* obstacle : obstaclesNear(point))
        pay(*obstacle);
    std::ranges::for_each(m_everywhere, pay);
    return dearest;
}

double Tolls::along(const Polyline& line, const Things& spared) {
    const Polyline points = resampled(line, 0.5);
    double sum = 0;
    for (std::size_t i = 1; i < points.size(); ++i)
        sum += at(between(points[i - 1], points[i], 0.5), spared);
    return sum * length(line) / static_cast<double>(points.size() - 1);
}

} // namespace pipdelve
