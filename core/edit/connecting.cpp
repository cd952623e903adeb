#include "core/edit/connecting.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/edit/joining.h"
#include "core/edit/wayfinding.h"
#include "core/map/graph.h"

namespace pipdelve {
namespace {

/// How much a mouth would rather face the other space's middle, in squares for each square off.
constexpr double towardsTheOther = 0.2;

Bore boreFor(const Map& map, Id from, Id to, const Digging& how, const Run* run) {
    return {map.space(from).level, how.width, how.look == Look::Dressed, {from, to}, {}, run, {}, how.haste};
}

std::vector<Outlet> outletsFacing(const Map& map, const Space& space, Point other, const Bore& bore) {
    const Region outline = outlineOf(space);
    const Point heart = heartOf(space.shape);
    const std::vector<double> hits = crossings(heart, other, outline);
    return outletsOf(map, space, bore, hits.empty() ? other : between(heart, other, hits.back()),
                     towardsTheOther);
}

Id digFrom(Map& map, Exit exit, const std::vector<Outlet>& starts, Id to, const Digging& how,
           const Bore& bore) {
    const std::vector<Outlet> ends =
        outletsFacing(map, map.space(to), heartOf(map.space(exit.side.space).shape), bore);
    Tolls tolls(map, bore);
    const Course course = findCourse(tolls, starts, ends);
    exit.portal = starts[course.start].portal;
    const Portal arrival = ends[course.end].portal;
    const Stream grain = map.space(exit.side.space).grain;
    const Id id = joinBy(map, exit, course.line, {to}, {arrival.at, -arrival.out, how.width}, how.look);
    map.update<Space>(id, [&](Space& space) {
        space.grain = space.grain.branch(static_cast<std::int64_t>(grain.key >> 1U));
        space.drawn = bore.run == nullptr;
        if (!bore.run)
            space.origin = {};
    });
    mend(map, id);
    settle(map, id, how.junctions);
    return id;
}

} // namespace

Id connectSpaces(Map& map, Id from, Id to, const Digging& how, const Run* run) {
    if (from == to || map.space(from).level != map.space(to).level)
        throw RequestError(Text::tr("Choose two different areas on one level."));
    // The GM may have set a door in the wall already.
    for (const auto& [home, away] : {std::pair(from, to), std::pair(to, from)})
        for (const Exit& exit : map.of<Exit>(home)) {
            const Point goal = nearestOnWall(outlineOf(map.space(away)), exit.portal.at).at;
            if (!run && exit.kind == ExitKind::Open &&
                dot(unit(goal - exit.portal.at), exit.portal.out) > 0.6)
                return connectExit(map, exit, away,
                                   {exit.door ? exit.portal.width : how.width, how.look, how.junctions});
        }
    const Bore bore = boreFor(map, from, to, how, run);
    return digFrom(map, {.side = {from}},
                   outletsFacing(map, map.space(from), heartOf(map.space(to).shape), bore), to, how, bore);
}

Id connectExit(Map& map, const Exit& exit, Id to, const Digging& how, const Run* run) {
    Bore bore = boreFor(map, exit.side.space, to, how, run);
    bore.ignored = {exit.id};
    return digFrom(map, exit, {{{exit.portal.at, exit.portal.out, how.width}, 0, exit.side.space}}, to, how,
                   bore);
}

Id openOrConnect(Map& map, Id from, Id to, const Digging& how) {
    const Point middle = between(heartOf(map.space(from).shape), heartOf(map.space(to).shape), 0.5);
    if (from != to && !areLinked(map, from, to))
        if (const auto portal = wayThroughSharedWall(map, map.space(from), map.space(to), how.width, middle))
            return map.put(Link{.a = {from}, .b = {to}, .portal = *portal, .door = Door{DoorType::Doorway}});
    return connectSpaces(map, from, to, how);
}

} // namespace pipdelve
