#include "tests/support/tabletop.h"

#include "core/geometry/clipping.h"

#include <QJsonArray>

#include <numeric>

namespace pipdelve::test {

namespace {

/// Each pixel has the number of the pool that it is in, or is a dam.
class Flood {
public:
    static constexpr int dam = -1;

    explicit Flood(const Tabletop& scene)
        : m_corner(scene.window.grown(1).low), m_width(pixelOf(scene.window.grown(1).high).x() + 1),
          m_pools(static_cast<std::size_t>(m_width) * (pixelOf(scene.window.grown(1).high).y() + 1)) {
        for (const auto* lines : {&scene.walls, &scene.doors})
            for (const Polyline& line : *lines)
                for (std::size_t i = 1; i < line.size(); ++i)
                    for (const Point point : resampled({line[i - 1], line[i]}, 0.3 / pixelsPerSquare))
                        m_pools.at(indexOf(point)) = dam;
    }

    int poolAt(Point point) {
        if (m_pools.at(indexOf(point)) != 0)
            return m_pools[indexOf(point)];
        ++m_count;
        const auto width = static_cast<std::size_t>(m_width);
        for (std::vector wet{indexOf(point)}; !wet.empty();) {
            const std::size_t at = wet.back();
            wet.pop_back();
            for (const std::size_t next : {at, at - 1, at + 1, at - width, at + width})
                if (next < m_pools.size() && m_pools[next] == 0) {
                    m_pools[next] = m_count;
                    wet.push_back(next);
                }
        }
        return m_count;
    }

private:
    static constexpr double pixelsPerSquare = 24;

    QPoint pixelOf(Point point) const {
        const Point pixel = (point - m_corner) * pixelsPerSquare;
        return {static_cast<int>(pixel.x), static_cast<int>(pixel.y)};
    }
    std::size_t indexOf(Point point) const {
        return static_cast<std::size_t>(pixelOf(point).y()) * m_width + pixelOf(point).x();
    }

    Point m_corner;
    int m_width;
    std::vector<int> m_pools;
    int m_count = 0;
};

bool standsOpen(const std::optional<Door>& door) {
    return !door || (door->type == DoorType::Doorway && !door->secret);
}

/// For each space, the least id of all that one can reach from it with no door. None is the open air.
std::map<Id, Id> partsOf(const Map& map) {
    std::map<Id, Id> part;
    for (const Space& space : map.all<Space>())
        part[space.id] = space.id;
    for (const Exit& exit : map.all<Exit>())
        if (exit.kind == ExitKind::Entrance && standsOpen(exit.door))
            part[exit.side.space] = Id::None;
    for (bool spread = true; std::exchange(spread, false);)
        for (const Link& link : map.all<Link>())
            if (Id& a = part[link.a.space], &b = part[link.b.space];
                a != b && standsOpen(link.door) &&
                map.space(link.a.space).secret == map.space(link.b.space).secret) {
                a = b = std::min(a, b);
                spread = true;
            }
    return part;
}

/// Places that are surely on this space's floor, and on no other.
Polyline spotsOn(const Map& map, const Space& space) {
    Polyline spots;
    if (const Passage* passage = space.passage()) {
        spots =
            resampled(space.look == Look::Rough ? rounded(passage->line, passage->width) : passage->line, 1);
        std::erase_if(spots, [&](Point spot) {
            return std::min(distance(spot, passage->line.front()), distance(spot, passage->line.back())) <
                   1.3 + passage->width / 2;
        });
    } else {
        for (const Region& piece :
             piecesOf(offset(outlineOf(space), space.look == Look::Rough ? -0.8 : -0.3)))
            spots.push_back(heartOf(piece));
    }
    for (const Space* other : map.near<Space>(space.level, bounds(space.shape).grown(10))) {
        if (other->id != space.id)
            std::erase_if(
                spots, [outline = outlineOf(*other)](Point spot) { return distanceTo(outline, spot) < 0.7; });
        for (const Link& link : map.of<Link>(other->id))
            if (other->id != space.id && link.far(other->id).space != space.id)
                std::erase_if(spots,
                              [&](Point spot) { return distance(spot, link.portal.at) < longestStub + 1; });
        for (const Exit& exit : map.of<Exit>(other->id))
            if (space.passage())
                std::erase_if(spots, [&](Point spot) { return distance(spot, exit.portal.at) < 8; });
    }
    return spots;
}

QString looseDoorIn(const Tabletop& scene) {
    for (const Polyline& door : scene.doors)
        for (const Point jamb : door) {
            const auto holds = [&](const Polyline& line) {
                return &line != &door && nearestOnLine(line, jamb).distance < 0.005;
            };
            if (std::ranges::none_of(scene.walls, holds) && std::ranges::none_of(scene.doors, holds))
                return QString("the jamb at %1,%2 touches no wall").arg(jamb.x).arg(jamb.y);
        }
    return {};
}

} // namespace

Tabletop tabletopOf(const Map& map, ExportOptions options) {
    options.format = "uvtt";
    options.style = OwnStyle{"plain"};
    options.grid = false;
    options.pixelsPerSquare = 10;
    const Publication publication = layOut(map, options);
    Tabletop scene{.window = publication.pages.front().panels.front().window,
                   .hasCrossings = !publication.warnings.filter("passes under").isEmpty()};
    const auto lineOf = [&](const QJsonValue& list) {
        Polyline line;
        for (const QJsonValue point : list.toArray())
            line.push_back(scene.window.low + Point{point["x"].toDouble(), point["y"].toDouble()});
        return line;
    };
    for (const QJsonValue wall : publication.data["line_of_sight"].toArray())
        scene.walls.push_back(lineOf(wall));
    for (const QJsonValue portal : publication.data["portals"].toArray())
        scene.doors.push_back(lineOf(portal["bounds"]));
    return scene;
}

QString floodFault(const Tabletop& scene, const Map& map) {
    Flood flood(scene);
    const std::map<Id, Id> parts = partsOf(map);
    std::map<int, Id> partOfPool{{flood.poolAt(scene.window.grown(0.5).low), Id::None}};
    std::map<Id, int> poolOfPart;
    for (const Space& space : map.all<Space>())
        for (const Point spot : spotsOn(map, space)) {
            const int pool = flood.poolAt(spot);
            if (pool == Flood::dam)
                continue;
            const Id part = parts.at(space.id);
            if (partOfPool.try_emplace(pool, part).first->second != part)
                return QString("there is a way round a door to %1,%2").arg(spot.x).arg(spot.y);
            if (poolOfPart.try_emplace(part, pool).first->second != pool && !scene.hasCrossings &&
                part != Id::None)
                return QString("%1,%2 is walled off").arg(spot.x).arg(spot.y);
        }
    return poolOfPart.empty() && map.areaCount() > 6 ? "nothing was tried" : looseDoorIn(scene);
}

QString floodFault(Map map) {
    // Pillars and partitions are walls too, but bound no floor.
    for (const Feature& feature : Store<Feature>(map.all<Feature>()))
        map.erase<Feature>(feature.id);
    for (const bool secretDoors : {true, false})
        if (QString fault = floodFault(tabletopOf(map, {.secretDoors = secretDoors}), map); !fault.isEmpty())
            return fault;
    return {};
}

} // namespace pipdelve::test
