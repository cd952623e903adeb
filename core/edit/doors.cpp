#include "core/edit/doors.h"

#include "core/edit/joining.h"
#include "core/edit/passages.h"
#include "core/edit/picking.h"

namespace pipdelve {
namespace {

constexpr double doorReach = 1.2;

Id openingNear(const Map& map, Id level, Point near) {
    Id best = Id::None;
    double nearest = 0.8;
    const auto consider = [&](Id id, const Portal& portal) {
        const Point side = rightOf(portal.out) * (portal.width / 2 - 0.3);
        if (const double away = distance(near, nearestOnSegment(portal.at - side, portal.at + side, near));
            away < nearest) {
            nearest = away;
            best = id;
        }
    };
    for (const Space* space : map.near<Space>(level, Box::around(near, longestStub + 1)))
        for (const Id id : map.attachedTo(space->id)) {
            if (const Link* link = map.find<Link>(id); link && !link->overlap)
                consider(id, link->portal);
            if (const Exit* exit = map.find<Exit>(id); exit && exit->kind != ExitKind::Crack)
                consider(id, exit->portal);
        }
    return best;
}

Id breakThrough(Map& map, Id space, Point near) {
    const Space host = map.space(space);
    const Portal portal = wallPortal(host, near, 1);
    for (const double depth : {0.2, 1.2, 2.2}) {
        const Id behind = spaceAt(map, host.level, portal.at + portal.out * depth, 0, space);
        if (behind == Id::None)
            continue;
        // The door stands in this wall if a stub can be dug to it from behind, else in the far wall.
        if (isSeated(map.space(behind), {portal.at, -portal.out, 1}))
            return map.put(Link{.a = {space}, .b = {behind}, .portal = portal});
        const Portal far{tidy(nearestOnWall(outlineOf(map.space(behind)), portal.at).at), portal.out, 1};
        if (isSeated(host, far))
            return map.put(Link{.a = {space}, .b = {behind}, .portal = far});
    }
    return addOpenExit(map, {space}, portal);
}

} // namespace

Id placeDoor(Map& map, Id level, Point near, const Door& door) {
    Id holder = openingNear(map, level, near);
    if (holder == Id::None) {
        const Id id = spaceAt(map, level, near, doorReach);
        if (id == Id::None)
            return id;
        const Space& space = map.space(id);
        const Passage* passage = space.passage();
        const Spot middle = passage ? nearestOnLine(passage->line, near) : Spot();
        if (passage && middle.distance < passage->width * 0.36) {
            const bool onGrid = space.look == Look::Dressed && runsSquare(passage->line);
            holder = splitPassage(map, id, onGrid ? snapped(middle.at, 0.5) : middle.at);
        } else if (nearestOnWall(outlineOf(space), near).distance <= doorReach) {
            holder = breakThrough(map, id, near);
        } else {
            return Id::None;
        }
    }
    // A door that was there keeps its words and its opener.
    Door hung = doorOf(map, holder).value_or(door);
    std::tie(hung.type, hung.secret, hung.trapped) = std::tie(door.type, door.secret, door.trapped);
    setDoor(map, holder, hung);
    return holder;
}

std::optional<Door> doorOf(const Map& map, Id linkOrExit) {
    if (const Link* link = map.find<Link>(linkOrExit))
        return link->door;
    const Exit* exit = map.find<Exit>(linkOrExit);
    return exit ? exit->door : std::nullopt;
}

void setDoor(Map& map, Id linkOrExit, const std::optional<Door>& door) {
    if (map.find<Link>(linkOrExit))
        map.update<Link>(linkOrExit, [&](Link& link) { link.door = door; });
    else
        map.update<Exit>(linkOrExit, [&](Exit& exit) { exit.door = door; });
}

} // namespace pipdelve
