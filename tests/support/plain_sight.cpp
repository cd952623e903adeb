#include "tests/support/plain_sight.h"

#include "core/geometry/clipping.h"
#include "core/play/doorways.h"
#include "core/play/sight.h"
#include "tests/support/tabletop.h"

namespace pipdelve::test {

namespace {

/// The export straightens a rough wall by up to an eighth of a square.
constexpr double slack = 0.14;
/// What is seen is widened by 0.002 squares to close cracks, and then rounded.
constexpr double fringe = 0.003;

struct Flat {
    std::vector<Polyline> segments;
    Region doubtful;
    std::vector<Polyline> pillars;
};

/// Whether the way that has its door nearest to this leaf lets sight through.
bool isSeenThrough(const Map& map, const Polyline& leaf) {
    std::pair<double, Id> nearest{1e9, Id::None};
    const auto consider = [&](const auto& way) {
        if (const Doorway doorway = doorwayOf(map, way.id); doorway.door && !doorway.hidden)
            nearest = std::min(nearest, {distance(way.portal.at, between(leaf[0], leaf[1], 0.5)), way.id});
    };
    std::ranges::for_each(map.all<Link>(), consider);
    std::ranges::for_each(map.all<Exit>(), consider);
    const Doorway doorway = doorwayOf(map, nearest.second);
    return doorway.open || doorway.door->type == DoorType::Portcullis;
}

Flat flatten(Map map) {
    for (const Space& space : map.all<Space>())
        map.put(Visit{space.id});
    const Tabletop scene = tabletopOf(map, {.view = View::Explored});
    Flat flat;
    for (const Polyline& wall : scene.walls) {
        for (std::size_t i = 1; i < wall.size(); ++i)
            flat.segments.push_back({wall[i - 1], wall[i]});
        if (wall.front() == wall.back() && area(wall) > 0 && bounds(wall).longerSide() < 1.5)
            flat.pillars.push_back(wall);
    }
    for (const Polyline& leaf : scene.doors)
        if (!isSeenThrough(map, leaf))
            flat.segments.push_back(leaf);
    for (const Exit& exit : map.all<Exit>())
        if (exit.kind != ExitKind::Crack)
            flat.doubtful.push_back(band(exit.portal.at + exit.portal.out,
                                         exit.portal.at + exit.portal.out * 5.5,
                                         exit.portal.width + (exit.kind == ExitKind::Entrance ? 11 : 3)));
    if (!scene.hasCrossings)
        return flat;
    // The open air curves back towards the cliff at each side of a mouth, and a passage may run under it.
    for (const Exit& exit : map.all<Exit>())
        if (exit.kind == ExitKind::Entrance)
            flat.doubtful.push_back(band(exit.portal.at - exit.portal.out * 0.3,
                                         exit.portal.at + exit.portal.out, exit.portal.width + 11));
    for (const Space& space : map.all<Space>()) {
        if (!space.passage())
            continue;
        // Where its middle runs through another's ground, away from its own ends.
        const Polyline& line = space.passage()->line;
        for (const Space* other : map.near<Space>(space.level, bounds(space.shape).grown(longestStub))) {
            Region theirs = other->id == space.id ? Region() : outlineOf(*other);
            for (const Link& link : map.of<Link>(other->id))
                if (other->id != space.id && link.a.end == End::Wall && link.b.end == End::Wall &&
                    !link.overlap)
                    theirs = united(
                        theirs, {band(link.portal.at - link.portal.out * longestStub,
                                      link.portal.at + link.portal.out * longestStub, link.portal.width)});
            for (const Point point :
                 resampled(space.look == Look::Rough ? rounded(line, space.passage()->width) : line, 0.5))
                if (!theirs.empty() && distanceTo(theirs, point) < 0.45 &&
                    std::ranges::none_of(map.of<Link>(space.id), [&](const Link& link) {
                        return link.far(space.id).space == other->id && distance(link.portal.at, point) < 0.8;
                    }))
                    flat.doubtful.push_back(
                        circle(point, std::max(space.passage()->width,
                                               other->passage() ? other->passage()->width : 0) +
                                          0.5));
        }
    }
    return flat;
}

enum class Verdict { Seen, Hidden, Doubtful };

/// Judged along a ribbon as broad as the slack, since a line that grazes a wall can be taken either way.
Verdict verdictOn(const Flat& flat, Point eye, Point target) {
    const Box box = Box::spanning(eye, target).grown(slack);
    std::vector<Polyline> near;
    std::ranges::copy_if(flat.segments, std::back_inserter(near), [&](const Polyline& segment) {
        return bounds(segment).touches(box) && comeWithin(segment, {eye, target}, slack);
    });
    const double way = distance(eye, target);
    double sure = way + 1;
    for (const Ring& ring : flat.doubtful)
        if (const std::vector<double> hits = crossings(eye, target, {ring}); !hits.empty())
            sure = std::min(sure, hits.front() * way);
    if (near.empty())
        return sure > way ? Verdict::Seen : Verdict::Doubtful;
    // A pillar is itself seen.
    if (std::ranges::any_of(flat.pillars,
                            [&](const Ring& ring) { return distanceTo({ring}, target) < slack; }))
        return Verdict::Doubtful;
    const Point end = between(eye, target, std::min(sure, way) / way);
    if (std::ranges::any_of(near, [&](const Polyline& segment) { return comeWithin(segment, {end}, slack); }))
        return Verdict::Doubtful;
    const auto isClear = [&](Point from, Point to) {
        return std::ranges::none_of(near, [&](const Polyline& segment) {
            return crossing(from, to, segment[0], segment[1]).has_value();
        });
    };
    const Point right = rightOf(unit(target - eye));
    for (int step = -3; step <= 3; ++step)
        if (const Point aside = right * (slack * step / 3); isClear(eye + aside, end + aside))
            return Verdict::Doubtful;
    // Between two corners on opposite sides, every line of the ribbon may be stopped although it only grazes.
    for (int step = -10; step <= 10; ++step)
        if (isClear(eye, end + right * (fringe * step / 10)))
            return Verdict::Doubtful;
    return Verdict::Hidden;
}

} // namespace

QString sightFault(const Map& map, Random& random) {
    const Flat flat = flatten(map);
    const std::vector<const Space*> spaces = map.on<Space>(map.levels().front());
    const auto pointIn = [&](const Box& box) {
        const double x = random.between(box.low.x, box.high.x);
        return Point{x, random.between(box.low.y, box.high.y)};
    };
    std::map<Verdict, int> tried;
    for (int eyes = 0, tries = 0; eyes < 6 && tries < 600; ++tries) {
        const Space& space = *random.pick(spaces);
        const Point eye = pointIn(bounds(space.shape));
        const auto holdsEye = [&](const Ring& ring) { return contains(ring, eye); };
        // A passage is drawn back from a secret door that is walled up.
        const auto isWalledNear = [&](const Link& link) {
            return doorwayOf(map, link.id).hidden && distance(link.portal.at, eye) < 3;
        };
        if (!contains(offset(outlineOf(space), space.look == Look::Rough ? -0.55 : -0.15), eye) ||
            std::ranges::any_of(flat.doubtful, holdsEye) || std::ranges::any_of(flat.pillars, holdsEye) ||
            (space.passage() && std::ranges::any_of(map.of<Link>(space.id), isWalledNear)) ||
            std::ranges::any_of(flat.segments,
                                [&](const Polyline& segment) { return comeWithin(segment, {eye}, slack); }))
            continue;
        ++eyes;
        Region seen;
        for (const auto& [id, ground] : sightFrom(map, {space.level, space.id, eye}))
            seen = united(seen, ground);
        for (int i = 0; i < 400; ++i) {
            const Point target = pointIn(Box::around(eye, i % 2 == 0 ? 4 : 20));
            const Verdict verdict = verdictOn(flat, eye, target);
            ++tried[verdict];
            if (verdict != Verdict::Doubtful && (verdict == Verdict::Seen) != contains(seen, target))
                return QString("from %1,%2 the point %3,%4 should be %5")
                    .arg(eye.x)
                    .arg(eye.y)
                    .arg(target.x)
                    .arg(target.y)
                    .arg(verdict == Verdict::Seen ? "seen" : "hidden");
        }
    }
    return (tried[Verdict::Seen] > 0 && tried[Verdict::Hidden] > 0) || map.areaCount() <= 2
               ? QString()
               : "nothing was tried";
}

} // namespace pipdelve::test
