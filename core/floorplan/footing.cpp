#include "core/floorplan/footing.h"
#include "core/map/outdoors.h"

#include <algorithm>

namespace pipdelve {

namespace {

/// How far a passage is drawn back, in squares.
constexpr double shortOfWall = 1.1;
constexpr double shortOfPassage = 0.6;
/// As a share of its length. Both ends may be.
constexpr double mostDrawnBack = 0.45;

Body bodyOf(const Map& map, const Space& space, const WalledUp& walledUp) {
    Body body{space.shape, space.look, space.grain, space.drawnBack};
    if (walledUp && space.passage())
        for (const Link& link : map.of<Link>(space.id))
            if (walledUp(link.id))
                stopShort(body.drawnBack, map, link, link.near(space.id));
    return body;
}

Joint jointOf(const Link& link, const Space& own, const Space& other) {
    Joint joint{.link = link.id,
                .end = link.near(own.id).end,
                .far = link.far(own.id),
                .leaving = link.from(own.id),
                .first = link.a.space == own.id,
                .overlap = link.overlap};
    if (link.overlap)
        return joint;
    joint.door = link.door;
    if (own.secret != other.secret)
        joint.door.emplace(link.door.value_or(Door())).secret = true;
    const bool alike = (joint.end == End::Wall) == (joint.far.end == End::Wall);
    joint.digsThroat = !joint.door && (alike ? !joint.first : joint.end != End::Wall);
    joint.farPartlySeen = joint.door && !other.seen.empty();
    return joint;
}

} // namespace

Footing footingOf(const Map& map, Id space, const WalledUp& walledUp) {
    const Space& own = map.space(space);
    Footing footing{space, own.level, bodyOf(map, own, walledUp), own.seen};
    footing.yard = own.yard;
    footing.outdoors = standingOf(map, own.level) != Standing::Rock;
    const auto isThere = [&](Id way) { return !walledUp || !walledUp(way); };
    bool entered = false;
    for (const Id id : map.attachedTo(space))
        if (const Exit* exit = map.find<Exit>(id); exit && isThere(id)) {
            footing.exits.push_back({.id = id,
                                     .side = exit->side,
                                     .portal = exit->portal,
                                     .kind = exit->kind,
                                     .door = exit->kind == ExitKind::Crack ? std::nullopt : exit->door,
                                     .frame = exit->frame,
                                     .blind = exit->blind});
            if (exit->kind == ExitKind::Entrance && opensOnAir(map, space, exit->portal)) {
                // It has no porch, so the frame is all that parts it from the air.
                footing.toAir.push_back(id);
                footing.exits.back().blind = true;
            }
            if (Exit& kept = footing.exits.back(); kept.blind && !kept.door)
                kept.door = Door{DoorType::Doorway};
            entered = entered || exit->kind == ExitKind::Entrance;
        }
    for (const Id id : map.attachedTo(space))
        if (const Link* link = map.find<Link>(id); link && isThere(id)) {
            const Space& other = map.space(link->far(space).space);
            Joint& joint = footing.joints.emplace_back(jointOf(*link, own, other));
            // The open air before an entrance keeps clear of all that is linked.
            if (joint.door || joint.digsThroat || entered)
                joint.other = bodyOf(map, other, walledUp);
        }
    return footing;
}

void stopShort(DrawnBack& drawnBack, const Map& map, const Link& link, const Side& side) {
    const Space* own = map.find<Space>(side.space);
    const Space* other = map.find<Space>(link.far(side.space).space);
    if (!own || !other || side.end == End::Wall ||
        (own->look == Look::Dressed && other->look == Look::Dressed))
        return;
    const double wanted = link.far(side.space).end == End::Wall ? shortOfWall : shortOfPassage;
    drawnBack.at(side.end == End::First ? 0 : 1) =
        std::min(wanted, length(own->passage()->line) * mostDrawnBack);
}

} // namespace pipdelve
