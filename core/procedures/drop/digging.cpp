#include "core/procedures/drop/digging.h"

#include "core/edit/clearance.h"
#include "core/edit/connecting.h"
#include "core/edit/joining.h"
#include "core/edit/removal.h"
#include "core/edit/swelling.h"
#include "core/floorplan/outside.h"
#include "core/geometry/clipping.h"
#include "core/procedures/drop/layout.h"
#include "core/rolling/loose_ends.h"
#include "core/scenes/furnishing.h"

namespace pipdelve::drop {
namespace {

constexpr double longestDetour = 1.6; ///< times the straight way

/// How many times the straight way a tunnel is: that between its ends, or between the middles of its rooms.
double detourOf(const Map& map, Id tunnel) {
    const Polyline& line = map.space(tunnel).passage()->line;
    const std::vector<Link> ends = map.of<Link>(tunnel);
    const auto heartAt = [&](const Link& end) { return heartOf(map.space(end.far(tunnel).space).shape); };
    return length(line) / std::max(0.1, std::min(distance(line.front(), line.back()),
                                                 distance(heartAt(ends.front()), heartAt(ends.back()))));
}

/// The passages that it crosses at a slant, by a mouth, or beside a third.
std::vector<Id> knottedWith(const Map& map, Id tunnel) {
    const Space& own = map.space(tunnel);
    std::vector<Id> knotted;
    for (const Space* other : map.near<Space>(own.level, bounds(own.shape))) {
        if (other->id == tunnel || !other->passage())
            continue;
        const auto isKnot = [&](const Region& shared) {
            const auto isNear = [&](const Link& link) { return distanceTo(shared, link.portal.at) < 0.5; };
            if (area(shared) <= 0.3)
                return false;
            const Point spot = heartOf(shared);
            const auto isThird = [&](const Space* third) {
                return third->passage() && third->id != tunnel && third != other &&
                       Footprint(third->shape).distanceTo(spot) < 1.2;
            };
            return std::ranges::any_of(map.near<Space>(own.level, Box::around(spot, 2)), isThird) ||
                   bounds(shared).longerSide() >
                       1.1 * (own.passage()->width + other->passage()->width) + 0.5 ||
                   std::ranges::any_of(map.of<Link>(tunnel), isNear) ||
                   std::ranges::any_of(map.of<Link>(other->id), isNear);
        };
        if (std::ranges::any_of(piecesOf(overlapOf(own, *other)), isKnot))
            knotted.push_back(other->id);
    }
    return knotted;
}

struct Trial {
    Map map;
    Id tunnel = Id::None;
    double faults = 0; ///< one for each knot, and more for a detour
};

struct Order {
    Id from = Id::None;
    Id to = Id::None;
    Digging how;
    bool secret = false;
    bool door = false;
    Id roll = Id::None;
};

Trial judged(Map map, Id tunnel) {
    const double over = detourOf(map, tunnel) - longestDetour;
    const double faults =
        static_cast<double>(knottedWith(map, tunnel).size()) + (over > 0 ? 1 + 4 * over : 0);
    return {std::move(map), tunnel, faults};
}

Trial dugOnce(Map map, const Run& run, const Order& order) {
    const Id tunnel = connectSpaces(map, order.from, order.to, order.how, &run);
    map.update<Space>(tunnel, [&](Space& space) {
        space.secret = order.secret;
        space.origin.roll = order.roll;
    });
    if (order.door)
        map.update<Link>(map.of<Link>(tunnel).front().id, [](Link& link) { link.door = Door(); });
    if (order.door || order.how.look != Look::Rough)
        return judged(map, tunnel);
    Map winding = map;
    wind(winding, tunnel, 1.15, &run);
    swell(winding, tunnel, &run);
    Trial wound = judged(winding, tunnel);
    if (wound.faults == 0)
        return wound;
    swell(map, tunnel, &run);
    Trial plain = judged(map, tunnel);
    return plain.faults < wound.faults ? plain : wound;
}

/// Round what lies between if that is not much longer, else under it, and at last as a crawl.
Trial dug(const Map& map, const Run& run, Order order) {
    Trial best = dugOnce(map, run, order);
    const auto attempt = [&](int haste) {
        order.how.haste = haste;
        if (best.faults > 0)
            if (Trial next = dugOnce(map, run, order); next.faults < best.faults)
                best = std::move(next);
    };
    for (const int haste : {2, 4, 8})
        attempt(haste);
    if (order.how.look == Look::Rough) {
        order.how.width = 0.8;
        for (const int haste : {1, 2, 4, 8})
            attempt(haste);
    }
    return best;
}

/// A way of this run that is still as it was rolled may be dug elsewhere.
bool mayMove(const Space& way, const Run& run) {
    return way.origin.run == run.id && !way.key && isAsRolled(way);
}

void digAgain(Step& step, Id tunnel) {
    const Space old = step.map.space(tunnel);
    const std::vector<Link> ends = step.map.of<Link>(tunnel);
    if (!mayMove(old, step.run) || ends.size() != 2 || !step.map.of<Feature>(tunnel).empty() ||
        ends[0].door || ends[1].door)
        return;
    Map without = step.map;
    eraseSpace(without, tunnel);
    if (Trial again = dug(without, step.run,
                          {ends[0].far(tunnel).space,
                           ends[1].far(tunnel).space,
                           {old.passage()->width, old.look, false},
                           old.secret,
                           false,
                           old.origin.roll});
        again.faults < judged(step.map, tunnel).faults) {
        step.map = std::move(again.map);
        for (const Link& end : step.map.of<Link>(again.tunnel))
            makeWay(step.map, end.id, step.noise);
    }
}

/// A way in that may be dug elsewhere.
struct Adit {
    Exit mouth;
    Id room = Id::None;
};

std::vector<Adit> aditsOf(const Step& step) {
    std::vector<Adit> adits;
    for (const Exit* mouth : step.map.mouthsOn(step.run.level)) {
        const Space& way = step.map.space(mouth->side.space);
        if (const std::vector<Link> links = step.map.of<Link>(way.id);
            mayMove(way, step.run) && links.size() == 1)
            adits.push_back({*mouth, links.front().far(way.id).space});
    }
    return adits;
}

} // namespace

Digging diggingFor(Step& step, bool narrow) {
    if (step.look() == Look::Dressed)
        return {1, Look::Dressed, false};
    return {narrow ? 1 : std::round(step.noise.between(12, 16)) / 10, Look::Rough, false};
}

void drawTunnel(Step& step, State& state, const Tunnel& tunnel) {
    const Id from = state.areas[tunnel.from];
    const Id to = state.areas[tunnel.to];
    if (!step.map.find<Space>(from) || !step.map.find<Space>(to))
        return;
    const Digging how = diggingFor(step, tunnel.secret || tunnel.door);
    const Order order{from, to, how, tunnel.secret, tunnel.door, step.roll.id};
    Trial best = dug(step.map, step.run, order);
    Id shutIn = Id::None;
    for (const Adit& adit : best.faults > 1 ? aditsOf(step) : std::vector<Adit>()) {
        Map without = step.map;
        eraseSpace(without, adit.mouth.side.space);
        if (Trial next = dug(without, step.run, order); next.faults < best.faults - 1) {
            best = std::move(next);
            shutIn = adit.room;
        }
    }
    step.map = std::move(best.map);
    if (shutIn != Id::None)
        drawEntrance(step, state, shutIn);
    for (const Link& end : step.map.of<Link>(best.tunnel))
        makeWay(step.map, end.id, step.noise);
    for (const Id other : knottedWith(step.map, best.tunnel))
        digAgain(step, other);
    for (const Adit& adit : aditsOf(step))
        if (outsideOf(hillsideOf(step.map, adit.mouth)).enclosed) {
            eraseSpace(step.map, adit.mouth.side.space);
            drawEntrance(step, state, adit.room);
        }
}

} // namespace pipdelve::drop
