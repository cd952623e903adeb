#include "core/edit/picking.h"

#include "core/map/places.h"

namespace pipdelve {
namespace {

constexpr double portalReach = longestStub + 3;

/// The nearest link or exit for which `place` gives a point.
template <class Place>
Id nearestWay(const Map& map, Id level, Point point, double reach, Place place) {
    Id best = Id::None;
    for (const Space* space : map.near<Space>(level, Box::around(point, portalReach + reach)))
        for (const Id id : map.attachedTo(space->id))
            if (const std::optional<Point> at = place(id); at && distance(*at, point) < reach) {
                reach = distance(*at, point);
                best = id;
            }
    return best;
}

} // namespace

Id spaceAt(const Map& map, Id level, Point point, double reach, Id ignored) {
    const Space* best = nullptr;
    for (const Space* space : map.near<Space>(level, Box::around(point, reach + 0.5))) {
        const double away = distanceTo(outlineOf(*space), point);
        if (space->id == ignored || away > reach)
            continue;
        if (!best || away < reach || liesAbove(*space, *best)) {
            best = space;
            reach = away;
        }
    }
    return best ? best->id : Id::None;
}

Id wallOwnerAt(const Map& map, Id level, Point point, double reach) {
    const Id under = spaceAt(map, level, point, reach);
    if (under == Id::None || !map.space(under).yard)
        return under;
    const Id beside = spaceAt(map, level, point, reach, under);
    return beside != Id::None && isBuilt(map.space(beside)) ? beside : under;
}

Id featureAt(const Map& map, Id level, Point point, double reach) {
    const Feature* best = nullptr;
    const auto isUnderRoof = [&] {
        const Space* space = map.find<Space>(spaceAt(map, level, point));
        return space && !space->yard;
    };
    // A place comes before the ford or the road that it stands by.
    const auto size = [](const Feature* feature) {
        return std::pair(!siteKindOf(*feature), bounds(feature->form).longerSide());
    };
    for (const Feature* feature : map.near<Feature>(level, Box::around(point, reach)))
        if (!feature->tracing && !(feature->outdoors && isUnderRoof()) &&
            distanceTo(groundOf(feature->form), point) <= reach && (!best || size(feature) <= size(best)))
            best = feature;
    return best ? best->id : Id::None;
}

Id doorAt(const Map& map, Id level, Point point, double reach) {
    const auto alongDoor = [&](const Portal& portal) {
        const Point aside = rightOf(portal.out) * std::max(0.0, portal.width / 2 - 0.5);
        return nearestOnSegment(portal.at - aside, portal.at + aside, point);
    };
    return nearestWay(map, level, point, reach + 0.45, [&](Id id) -> std::optional<Point> {
        if (const Link* link = map.find<Link>(id); link && link->door)
            return alongDoor(link->portal);
        if (const Exit* exit = map.find<Exit>(id); exit && (exit->door || exit->kind != ExitKind::Open))
            return exit->door ? alongDoor(exit->portal) : exit->portal.at;
        return std::nullopt;
    });
}

Id openExitAt(const Map& map, Id level, Point point, double reach) {
    return nearestWay(map, level, point, reach, [&](Id id) {
        const Exit* exit = map.find<Exit>(id);
        return exit && exit->kind == ExitKind::Open ? std::optional(markerOf(*exit)) : std::nullopt;
    });
}

Id thingAt(const Map& map, Id level, Point point, double reach) {
    if (const Id door = doorAt(map, level, point, reach / 2); door != Id::None)
        return door;
    if (const Id feature = featureAt(map, level, point, reach / 2); feature != Id::None)
        return feature;
    const Hex* hex = isWilderness(map, level) ? hexAt(map, level, gridOf(map, level).at(point)) : nullptr;
    return hex ? hex->id : spaceAt(map, level, point, reach);
}

Things thingsIn(const Map& map, Id level, const Box& box) {
    Things things;
    const auto mostlyIn = [&](const Box& other) {
        return box.contains(other.grown(-0.2 * std::min(other.width(), other.height())));
    };
    for (const Space* space : map.near<Space>(level, box))
        if (mostlyIn(bounds(space->shape)))
            things.insert(space->id);
    for (const Feature* feature : map.near<Feature>(level, box))
        if (!feature->tracing && !things.contains(feature->space) &&
            mostlyIn(bounds(groundOf(feature->form))))
            things.insert(feature->id);
    // Windows stay in their walls when the furniture is moved.
    const auto isWindow = [&](Id id) { return map.find<Feature>(id) && map.get<Feature>(id).window(); };
    if (!std::ranges::all_of(things, isWindow))
        std::erase_if(things, isWindow);
    for (const Hex* hex : map.on<Hex>(level))
        if (box.contains(gridOf(map, level).centre(hex->at)))
            things.insert(hex->id);
    return things;
}

Things withGroups(const Map& map, Things things) {
    std::set<Id> groups;
    Id level = Id::None;
    for (const Id id : things)
        if (const Feature* feature = map.find<Feature>(id); feature && feature->group != Id::None) {
            groups.insert(feature->group);
            level = feature->level;
        }
    for (const Feature* feature : groups.empty() ? std::vector<const Feature*>() : map.on<Feature>(level))
        if (groups.contains(feature->group))
            things.insert(feature->id);
    return things;
}

Point markerOf(const Exit& exit) {
    return exit.portal.at + exit.portal.out * 1.7;
}

Box boundsOf(const Map& map, const Things& things) {
    Box box;
    for (const Id id : things) {
        if (const Space* space = map.find<Space>(id))
            box.add(bounds(space->shape));
        if (const Hex* hex = map.find<Hex>(id))
            box.add(bounds(gridOf(map, hex->level).outline(hex->at)));
        if (const Feature* feature = map.find<Feature>(id))
            box.add(bounds(groundOf(feature->form)));
        if (const Link* link = map.find<Link>(id))
            box.add(Box::around(link->portal.at, link->portal.width / 2));
        if (const Exit* exit = map.find<Exit>(id))
            box.add(Box::around(exit->portal.at, exit->portal.width / 2));
    }
    return box;
}

Id levelOf(const Map& map, Id thing) {
    if (const Hex* hex = map.find<Hex>(thing))
        return hex->level;
    if (const Feature* feature = map.find<Feature>(thing))
        return feature->level;
    if (const Link* link = map.find<Link>(thing))
        thing = link->a.space;
    if (const Exit* exit = map.find<Exit>(thing))
        thing = exit->side.space;
    const Space* space = map.find<Space>(thing);
    return space ? space->level : Id::None;
}

} // namespace pipdelve
