#include "core/rolling/placement.h"

#include "core/edit/joining.h"

namespace pipdelve {
namespace {

/// How far, up to 40 squares, a broad way could be dug straight out from a portal.
double rockBefore(const Rock& rock, const Portal& portal, Id own) {
    if (!rock.isFree({{portal.at + portal.out, portal.at + portal.out * 3}, portal.width}, wallOfRock,
                     {own}) ||
        rock.blocksExit(Footprint::disc(portal.at + portal.out, 1), roomBeforeExit, Id::None))
        return 0;
    int depth = 4;
    while (depth < 40 && rock.isFree(Footprint::disc(portal.at + portal.out * depth, depth * 0.6), 0))
        depth += 4;
    return depth;
}

} // namespace

void joinPlaced(Step& step, const Exit& exit, const Placement& placed, Id area) {
    const Side side{area, placed.entry};
    if (exit.side.space == Id::None) {
        // The start of a run on open ground: the way in is an entrance.
        Exit mouth{.side = side,
                   .portal = {placed.lead.front(), -exit.portal.out, exit.portal.width},
                   .kind = ExitKind::Entrance};
        if (placed.lead.size() > 1) {
            const Space& far = step.map.space(area);
            mouth.side = {step.map.put(Space{.level = far.level,
                                             .shape = Passage{placed.lead, exit.portal.width},
                                             .look = far.look,
                                             .grain = far.grain.branch("way"),
                                             .kind = "passage",
                                             .origin = {step.run.id, step.roll.id}}),
                          End::First};
            step.map.put(Link{.a = {mouth.side.space, End::Last}, .b = side, .portal = placed.wayIn});
        }
        step.map.put(mouth);
    } else if (placed.lead.size() > 1) {
        const bool rough = step.map.space(area).look == Look::Rough || !runsSquare(placed.lead) ||
                           step.map.space(exit.side.space).look == Look::Rough;
        joinBy(step.map, exit, placed.lead, side, placed.wayIn, rough ? Look::Rough : Look::Dressed);
    } else {
        joinAt(step.map, exit, side);
    }
}

Id leadTo(const Map& map, Id area) {
    for (const Link& link : map.of<Link>(area))
        if (const Space& far = map.space(link.far(area).space);
            !far.key && far.origin.roll == map.space(area).origin.roll)
            return far.id;
    return Id::None;
}

Id openExitWithRoom(Map& map, const std::vector<Id>& spaces) {
    const Rock rock(map, map.space(spaces.front()).level);
    std::optional<Exit> best;
    double deepest = -1;
    for (auto id = spaces.rbegin(); id != spaces.rend() && deepest < 40 + 1; ++id) {
        const Space& space = map.space(*id);
        const double width = space.look == Look::Rough && area(outlineOf(space)) > 12 ? 2 : 1;
        for (const Point point : resampled(unrolled(outlineOf(space).front()), 2)) {
            const Portal portal = wallPortal(space, point, width);
            const auto clashes = [&](const auto& way) {
                return distance(nearestOnSegment(way.portal.at - way.portal.out,
                                                 way.portal.at + way.portal.out, portal.at),
                                portal.at) < (way.portal.width + width) / 2 + 1;
            };
            const bool taken = std::ranges::any_of(map.of<Link>(*id), clashes) ||
                               std::ranges::any_of(map.of<Exit>(*id), clashes);
            // A straight wall of a numbered room is better than a slanting one, or a passage's.
            const double merit = (space.key && space.room() ? 0.5 : 0) +
                                 (space.look == Look::Rough || portal.out == squared(portal.out) ? 0.5 : 0);
            if (const double depth = taken ? -0.5 : rockBefore(rock, portal, *id) + merit; depth > deepest) {
                deepest = depth;
                best = Exit{.side = {*id}, .portal = portal};
            }
        }
    }
    return addOpenExit(map, best->side, best->portal);
}

Polyline alignedLead(Polyline lead, const Portal& exit, double pitch, double phase) {
    const Point end = lead.back();
    const Point way = lead.size() > 1 ? squared(end - lead[lead.size() - 2]) : squared(exit.out);
    const Point side = way.x != 0 ? Point{0, 1} : Point{1, 0};
    double shift = std::round((dot(end, side) - phase) / pitch) * pitch + phase - dot(end, side);
    if (phase < 0 && std::abs(std::remainder(dot(end, side), 0.5)) < 1e-6)
        shift = 0;
    const bool inLine = std::abs(shift) < 1e-6 &&
                        dot(way, lead.size() > 1 ? unit(end - lead[lead.size() - 2]) : exit.out) > 0.9999;
    const double ahead =
        std::ceil((dot(end, way) + (inLine ? -1e-6 : 2 * exit.width)) / pitch) * pitch - dot(end, way);
    if (!inLine) {
        const Point jog = end + way * (ahead - std::ceil(exit.width / 2) - std::fmod(exit.width / 2, 1));
        lead.insert(lead.end(), {jog, jog + side * shift});
    }
    if (!inLine || ahead > 1e-6)
        lead.push_back(end + side * shift + way * ahead);
    return simplified(transformed(lead, {}), 0.002);
}

Exit narrowed(Exit exit, double width) {
    exit.portal.width = std::min(exit.portal.width, width);
    return exit;
}

std::optional<Placement> findPlaceForBox(const Step& step, const Exit& exit, Point size,
                                         const std::function<double(Point)>& entry) {
    const Poses poses = [&](const Portal& wayIn) {
        const Point way = wayIn.out;
        const Point inside = way.x != 0 ? Point{way.x > 0 ? 0 : size.x, entry(way)}
                                        : Point{entry(way), way.y > 0 ? 0 : size.y};
        const Point low = snapped(wayIn.at - inside, 1);
        return std::vector{Placement{.shape = Room{{rectangle({low, low + size})}}}};
    };
    return findPlace(step, exit, poses,
                     {.square = true, .shortestLead = 2, .gap = 0.9, .align = [&](const Polyline& lead) {
                          return alignedLead(lead, exit.portal, 1, 0.5);
                      }});
}

Portal firstWayIn(const Run& run, double width) {
    const double offGrid = std::fmod(width / 2, 1);
    if (!run.frame)
        return {{0, offGrid}, {1, 0}, width};
    return {{run.frame->low.x + 1, std::round(run.frame->centre().y) + offGrid}, {1, 0}, width};
}

std::vector<Portal> portalsOf(const Map& map, Id space) {
    std::vector<Portal> ways;
    for (const Link& link : map.of<Link>(space))
        ways.push_back(link.from(space));
    for (const Exit& exit : map.of<Exit>(space))
        ways.push_back(exit.portal);
    return ways;
}

} // namespace pipdelve
