#include "core/edit/doors.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/edit/joining.h"
#include "core/edit/moving.h"
#include "core/edit/passages.h"
#include "core/edit/picking.h"
#include "core/edit/windows.h"
#include "core/floorplan/portals.h"
#include "core/map/outdoors.h"
#include "core/map/symbols.h"

namespace pipdelve {
namespace {

constexpr double doorReach = 1.2;

Id openingNear(const Map& map, Id level, Point near) {
    Id best = Id::None;
    double nearest = 0.8;
    const auto consider = [&](Id id, const Portal& portal) {
        // Beside a door in a wall there is room for another.
        if (doorOf(map, id) && isInWall(map, id) &&
            std::abs(cross(portal.out, near - portal.at)) > portal.width / 2 + 0.1)
            return;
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

/// A round wall is made of short stretches. A door in it faces as the wall does from jamb to jamb.
Portal doorwayIn(const Space& host, Point near, double width) {
    constexpr double nearlySquare = 0.995;
    const Portal portal = wallPortal(host, near, width);
    const Region outline = outlineOf(host);
    const Spot spot = nearestOnWall(outline, near);
    const Ring& ring = outline[spot.ring];
    const Point at = spot.at;
    const auto outAt = [&](double side) {
        return nearestOnWall(outline, at + rightOf(portal.out) * (side * width / 2)).outward();
    };
    if (host.look != Look::Dressed || !host.room() ||
        distance(ring[spot.segment], ring[(spot.segment + 1) % ring.size()]) >= width ||
        std::min(dot(outAt(-1), portal.out), dot(outAt(1), portal.out)) < 0.75)
        return portal;
    const Point out = unit(outAt(-1) + outAt(1));
    return {tidy(at), tidy(dot(out, squared(out)) > nearlySquare ? squared(out) : out), width};
}

Id breakThrough(Map& map, Id space, Point near, double width) {
    const Space host = map.space(space);
    const Portal portal = doorwayIn(host, near, width);
    const bool toAir = opensOnAir(map, space, portal);
    for (const double depth : toAir ? std::vector{0.2} : std::vector{0.2, 1.2, 2.2}) {
        const Id behind = spaceAt(map, host.level, portal.at + portal.out * depth, 0, space);
        if (behind == Id::None || (toAir && isOnYard(host, map.space(behind))))
            continue;
        // The door stands in this wall if a stub can be dug to it from behind, else in the far wall.
        if (isSeated(map.space(behind), turnedBack(portal)))
            return map.put(Link{.a = {space}, .b = {behind}, .portal = portal});
        const Portal far{tidy(nearestOnWall(outlineOf(map.space(behind)), portal.at).at), portal.out, width};
        if (isSeated(host, far))
            return map.put(Link{.a = {space}, .b = {behind}, .portal = far});
    }
    const Id exit = addOpenExit(map, {space}, portal);
    map.update<Exit>(exit, [&](Exit& each) { each.kind = toAir ? ExitKind::Entrance : ExitKind::Open; });
    return exit;
}

std::set<Id> spacesAt(const Map& map, Id way) {
    const Link* link = map.find<Link>(way);
    return link ? std::set{link->a.space, link->b.space} : std::set{map.get<Exit>(way).side.space};
}

void setPortalOf(Map& map, Id way, const Portal& portal) {
    if (map.find<Link>(way))
        map.update<Link>(way, [&](Link& link) { link.portal = portal; });
    else
        map.update<Exit>(way, [&](Exit& exit) { exit.portal = portal; });
}

void clearWindows(Map& map, Id way) {
    const auto [left, right] = jambsOf(portalOf(map, way));
    for (const Id window : windowsAlong(map, levelOf(map, way), left, right))
        map.erase<Feature>(window);
}

/// Returns the door that was beside it, now a double one, or else itself.
Id pairUp(Map& map, Id fresh) {
    const Portal own = portalOf(map, fresh);
    for (const Id other : std::vector(map.attachedTo(*spacesAt(map, fresh).begin()))) {
        std::optional<Door> door = other == fresh ? std::nullopt : doorOf(map, other);
        if (!door || door != doorOf(map, fresh) || door->secret || !isInWall(map, other) ||
            spacesAt(map, other) != spacesAt(map, fresh))
            continue;
        const Portal beside = portalOf(map, other);
        if (own.width != 1 || beside.width != 1 ||
            std::abs(std::abs(cross(own.out, beside.at - own.at)) - 1) > 0.01 ||
            std::abs(dot(own.out, beside.at - own.at)) > 0.01)
            continue;
        map.erase<Link>(fresh);
        map.erase<Exit>(fresh);
        setPortalOf(map, other, {tidy(between(own.at, beside.at, 0.5)), beside.out, 2});
        door->leaves = 2;
        setDoor(map, other, door);
        return other;
    }
    return fresh;
}

/// None if no fence or the like is near.
Id hangGate(Map& map, Id level, Point near, double width) {
    for (const Feature* found : map.near<Feature>(level, Box::around(near, 0))) {
        const auto* fence = std::get_if<Barrier>(&found->form);
        if (!fence || !fence->isRail() || nearestOnLine(fence->line, near).distance > 0.35 ||
            length(fence->line) < width)
            continue;
        const Feature whole = *found;
        Barrier part = *fence;
        const Polyline line = fence->line;
        const double start =
            std::clamp(std::round(distanceAlong(line, near) - width / 2), 0.0, length(line) - width);
        map.erase<Feature>(whole.id);
        for (const Polyline& left : {startOf(line, start), trimmed(line, start + width)}) {
            part.line = left;
            if (length(left) > 0.05)
                map.update<Feature>(addFeature(map, level, part),
                                    [&](Feature& each) { each.gmOnly = whole.gmOnly; });
        }
        const Point from = spotAlong(line, start).at;
        const Point to = spotAlong(line, start + width).at;
        Symbol gate{"gate", between(from, to, 0.5), tidy(unit(to - from))};
        gate.length = std::max(0.5, distance(from, to)) / findSymbol(gate.name)->size.x;
        return addFeature(map, level, gate);
    }
    return Id::None;
}

} // namespace

Id placeDoor(Map& map, Id level, Point near, const Door& door, std::optional<double> width) {
    Id holder = openingNear(map, level, near);
    const bool fresh = holder == Id::None;
    if (const Id gate = fresh ? hangGate(map, level, near, width.value_or(1)) : Id::None; gate != Id::None)
        return gate;
    if (fresh) {
        const Id id = wallOwnerAt(map, level, near, doorReach);
        if (id == Id::None)
            return id;
        const Space& space = map.space(id);
        const Passage* passage = space.passage();
        const Spot middle = passage ? nearestOnLine(passage->line, near) : Spot();
        if (passage && middle.distance < passage->width * 0.36) {
            const bool onGrid = space.look == Look::Dressed && runsSquare(passage->line);
            holder = splitPassage(map, id, onGrid ? snapped(middle.at, 0.5) : middle.at);
        } else if (nearestOnWall(outlineOf(space), near).distance <= doorReach) {
            holder = breakThrough(map, id, near, width.value_or(1));
        } else {
            return Id::None;
        }
    }
    // A door that was there keeps its words and its opener.
    Door hung = doorOf(map, holder).value_or(door);
    std::tie(hung.type, hung.secret, hung.trapped) = std::tie(door.type, door.secret, door.trapped);
    hung.leaves = door.leaves ? door.leaves : hung.leaves;
    setDoor(map, holder, hung);
    if (!isInWall(map, holder))
        return holder;
    if (width)
        setDoorWidth(map, holder, *width);
    clearWindows(map, holder);
    return fresh ? pairUp(map, holder) : holder;
}

bool isInWall(const Map& map, Id linkOrExit) {
    if (const Link* link = map.find<Link>(linkOrExit))
        return !link->overlap && link->a.end == End::Wall && link->b.end == End::Wall;
    return map.find<Exit>(linkOrExit) && map.get<Exit>(linkOrExit).side.end == End::Wall;
}

Portal portalOf(const Map& map, Id linkOrExit) {
    return map.find<Link>(linkOrExit) ? map.get<Link>(linkOrExit).portal : map.get<Exit>(linkOrExit).portal;
}

void setDoorWidth(Map& map, Id linkOrExit, double width) {
    const Portal old = portalOf(map, linkOrExit);
    const Link* link = map.find<Link>(linkOrExit);
    // It stays where it is if it can, and else grows to one side.
    const Point aside = rightOf(old.out) * ((width - old.width) / 2);
    const bool offGrid = std::abs(std::remainder(width - old.width, 2)) == 1;
    for (const Point shift :
         offGrid ? std::array{aside, -aside, Point()} : std::array{Point(), aside, -aside}) {
        const Portal wider{tidy(old.at + shift), old.out, width};
        const auto holds = [&](Id space) {
            const Region outline = outlineOf(map.space(space));
            const Point out = link ? link->from(space).out : old.out;
            return std::ranges::all_of(jambsOf({wider.at, wider.out, width - 0.04}), [&](Point jamb) {
                return stubLength(outline, {jamb, out, 0}) && !contains(outline, jamb + out * 0.3);
            });
        };
        if (!std::ranges::all_of(spacesAt(map, linkOrExit), holds))
            continue;
        setPortalOf(map, linkOrExit, wider);
        return clearWindows(map, linkOrExit);
    }
    throw RequestError(Text::tr("That wall is too short for so wide a door."));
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
