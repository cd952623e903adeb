#include "tests/support/plain_sight.h"

#include "core/floorplan/walls.h"
#include "core/geometry/clipping.h"
#include "core/play/doorways.h"
#include "core/play/sight.h"

namespace pipdelve::test {
namespace {

struct Flat {
    std::map<Id, Floor> floors;
    std::vector<Polyline> walls;
    Region doubtful; ///< where a flat map cannot say
};

Flat flatten(const Map& map) {
    Flat flat;
    for (const Space& space : map.all<Space>())
        flat.floors[space.id] = {floorOf(map, space).ground};
    for (const Space& space : map.all<Space>()) {
        std::vector<Neighbour> neighbours;
        for (const Space* other : map.near<Space>(space.level, bounds(space.shape).grown(8))) {
            if (other->id == space.id)
                continue;
            if (runTogether(map, space, *other))
                neighbours.push_back({&flat.floors[other->id]});
            else
                flat.doubtful = united(
                    flat.doubtful,
                    offset(intersected(flat.floors[space.id].ground, flat.floors[other->id].ground), 0.1));
        }
        std::ranges::copy(wallsOf(flat.floors[space.id], neighbours).seen, std::back_inserter(flat.walls));
        const auto addWay = [&](Id id, const Portal& portal) {
            if (!doorwayOf(map, id).blocksSight())
                return;
            const Point aside = rightOf(portal.out) * (portal.width / 2 + 0.5);
            flat.walls.push_back({portal.at - aside, portal.at + aside});
            // Where exactly a leaf hangs in its throat is a matter of drawing.
            flat.doubtful = united(flat.doubtful,
                                   {circle(portal.at, doorwayOf(map, id).hidden || space.look == Look::Rough
                                                          ? longestStub + portal.width
                                                          : portal.width / 2 + 0.6)});
        };
        for (const Link& link : map.of<Link>(space.id))
            addWay(link.id, link.portal);
        for (const Exit& exit : map.of<Exit>(space.id))
            addWay(exit.id, exit.portal);
    }
    return flat;
}

bool isClear(const Flat& flat, Point from, Point to) {
    return std::ranges::none_of(flat.walls, [&](const Polyline& wall) {
        for (std::size_t i = 1; i < wall.size(); ++i)
            if (crossing(from, to, wall[i - 1], wall[i]))
                return true;
        return false;
    });
}

} // namespace

QString sightFault(const Map& map, Random& random) {
    const Flat flat = flatten(map);
    const std::vector<const Space*> spaces = map.on<Space>(map.levels().front());
    const auto pointIn = [&](const Box& box) {
        const double x = random.between(box.low.x, box.high.x);
        return Point{x, random.between(box.low.y, box.high.y)};
    };
    std::array<int, 2> tried{};
    for (int eyes = 0, tries = 0; eyes < 4 && tries < 400; ++tries) {
        const Space& space = *random.pick(spaces);
        const Point eye = pointIn(bounds(space.shape));
        if (!contains(offset(flat.floors.at(space.id).ground, -0.1), eye) || contains(flat.doubtful, eye))
            continue;
        ++eyes;
        Region seen;
        for (const auto& [id, ground] : sightFrom(map, {space.level, space.id, eye}))
            seen = united(seen, ground);
        for (int i = 0; i < 400; ++i) {
            const Point target = pointIn(Box::around(eye, i % 2 == 0 ? 4 : 20));
            const bool clear = isClear(flat, eye, target);
            const std::vector<double> doubts = crossings(eye, target, flat.doubtful);
            if (nearestOnWall(seen, target).distance < 0.05 ||
                (!doubts.empty() && isClear(flat, eye, between(eye, target, doubts.front()))))
                continue;
            // A line that grazes a wall can be taken either way.
            if (const Point aside = rightOf(unit(target - eye)) * 0.02;
                clear != isClear(flat, eye + aside, target + aside) ||
                clear != isClear(flat, eye - aside, target - aside))
                continue;
            ++tried.at(clear ? 1 : 0);
            if (clear != contains(seen, target))
                return QString("from %1,%2 the point %3,%4 should be %5")
                    .arg(eye.x)
                    .arg(eye.y)
                    .arg(target.x)
                    .arg(target.y)
                    .arg(clear ? "seen" : "hidden");
        }
    }
    return tried[0] > 0 && tried[1] > 0 ? QString() : "nothing was tried";
}

} // namespace pipdelve::test
