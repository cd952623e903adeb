#include "core/edit/rooms.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/edit/joining.h"
#include "core/edit/keying.h"
#include "core/edit/passages.h"
#include "core/edit/removal.h"
#include "core/edit/windows.h"
#include "core/floorplan/portals.h"
#include "core/geometry/clipping.h"
#include "core/map/key.h"
#include "core/map/outdoors.h"

namespace pipdelve {
namespace {

constexpr double smallestFloor = 0.2;

std::vector<Region> usablePieces(const Region& shape) {
    std::vector<Region> pieces = piecesOf(united(shape));
    std::erase_if(pieces, [](const Region& piece) { return area(piece) < smallestFloor; });
    return pieces;
}

Region usable(const Region& shape) {
    Region region;
    for (const Region& piece : usablePieces(shape))
        region.insert(region.end(), piece.begin(), piece.end());
    if (region.empty())
        throw RequestError(Text::tr("That shape has no size."));
    return region;
}

/// Hands a link or an exit over to a room, which has walls but no ends.
void rehang(Map& map, Id way, Id from, Id to) {
    if (map.find<Exit>(way))
        map.update<Exit>(way, [&](Exit& exit) { exit.side = {to}; });
    if (map.find<Feature>(way))
        map.update<Feature>(way, [&](Feature& feature) { feature.space = to; });
    if (!map.find<Link>(way))
        return;
    if (from != to && map.get<Link>(way).far(from).space == to)
        map.erase<Link>(way);
    else
        map.update<Link>(way, [&](Link& link) { (link.a.space == from ? link.a : link.b) = {to}; });
}

void setOutline(Map& map, Id id, const Region& outline) {
    map.update<Space>(id, [&](Space& space) {
        space.shape = Room{outline};
        space.drawn = true;
    });
    for (const Id way : std::vector(map.attachedTo(id)))
        rehang(map, way, id, id);
}

void reshape(Map& map, Id id, const Region& outline) {
    setOutline(map, id, outline);
    mend(map, id);
    settle(map, id);
}

/// Keeps the corners as they are, in their order, unless the walls have come to cross.
void reshapeRing(Map& map, Id room, std::size_t ring, const std::function<void(Ring&)>& edit) {
    Region outline = map.space(room).room()->outline;
    edit(outline.at(ring));
    const Region clean = usable(outline);
    const auto partsOf = [](const Region& region) {
        return usablePieces(offset(region, -0.15, Corners::Sharp)).size();
    };
    if (partsOf(clean) > std::max<std::size_t>(1, partsOf(map.space(room).room()->outline)))
        throw RequestError(
            Text::tr("That would pinch the room in two. To divide it, use Split or carve it."));
    reshape(map, room,
            clean.size() == outline.size() && std::abs(area(clean) - area(outline)) < 0.01
                ? transformed(outline, {})
                : clean);
}

/// A room behind a wall, and the stretch of its own wall that faces it.
struct BackToBack {
    Id room = Id::None;
    Point from;
    Point to;
};

/// The rooms that share the wall, or lie one square of rock behind it and have a way through that.
std::vector<BackToBack> roomsBehind(const Map& map, Id room, Point from, Point to) {
    constexpr double thickest = 1.05;
    const Point along = unit(to - from);
    const Point out = -rightOf(along);
    const auto opensInto = [&](Id other) {
        return std::ranges::any_of(map.of<Link>(room), [&](const Link& link) {
            return link.far(room).space == other && !link.overlap &&
                   distance(link.portal.at, nearestOnSegment(from, to, link.portal.at)) < thickest;
        });
    };
    std::vector<BackToBack> behind;
    for (const Space* other :
         map.near<Space>(map.space(room).level, Box::spanning(from, to).grown(thickest))) {
        if (other->id == room || !other->room() || isOnYard(*other, map.space(room)))
            continue;
        const Polyline wall = unrolled(other->room()->outline.front());
        for (std::size_t i = 1; i < wall.size(); ++i) {
            const double gap = dot(wall[i] - from, out);
            const double first = std::max(0.0, dot(wall[i] - from, along));
            const double last = std::min(distance(from, to), dot(wall[i - 1] - from, along));
            if (std::abs(dot(wall[i] - wall[i - 1], out)) < 0.01 && last - first > 0.1 && gap > -0.05 &&
                gap < (opensInto(other->id) ? thickest : 0.05))
                behind.push_back(
                    {other->id, from + along * first + out * gap, from + along * last + out * gap});
        }
    }
    return behind;
}

/// Gives a room behind a partition what the other leaves, or takes from it what the other gains.
void followPartition(Map& map, const BackToBack& behind, Point shift, bool pushed) {
    const Region old = map.space(behind.room).room()->outline;
    const Point overlap = unit(shift) * -0.01;
    const Region swept =
        united(Region{{behind.from + overlap, behind.to + overlap, behind.to + shift, behind.from + shift}});
    const std::vector<Region> pieces = usablePieces(pushed ? subtracted(old, swept) : united(old, swept));
    if (pieces.size() != usablePieces(old).size())
        throw RequestError(Text::tr("That would push the wall right through the next room."));
    setOutline(map, behind.room, usable(pushed ? subtracted(old, swept) : united(old, swept)));
}

/// What a wall sweeps over is pushed ahead of it.
void pushFurniture(Map& map, Id room, Point from, Point to, Point shift) {
    const Region swept = united(Region{{from, to, to + shift, from + shift}});
    for (const Feature& feature : map.of<Feature>(room)) {
        const Region ground = groundOf(feature.form);
        if (!feature.symbol() || area(intersected(ground, swept)) < 0.01)
            continue;
        const auto past = [&](Point corner) { return dot(corner - from, unit(shift)); };
        const double by =
            std::ceil((length(shift) - past(std::ranges::min(ground.front(), {}, past))) * 2 - 0.1) / 2;
        map.update<Feature>(feature.id, [&](Feature& each) {
            each.form = transformed(each.form, Transform::moving(unit(shift) * by));
        });
    }
}

Point placeOf(const Map& map, Id way) {
    if (const Link* link = map.find<Link>(way))
        return link->portal.at;
    return map.find<Exit>(way) ? map.get<Exit>(way).portal.at : centreOf(map.get<Feature>(way).form);
}

/// Gives the first piece to the space, and a new area to each of the others, with whatever lies nearest it.
std::vector<Id> divide(Map& map, Id id, const std::vector<Region>& pieces) {
    std::vector<Id> ids{id};
    setOutline(map, id, pieces.front());
    for (std::size_t i = 1; i < pieces.size(); ++i) {
        const Space& whole = map.space(id);
        Space part{.level = whole.level,
                   .shape = Room{pieces[i]},
                   .look = whole.look,
                   .grain = whole.grain.branch(static_cast<int>(i)),
                   .kind = "room",
                   .secret = whole.secret,
                   .drawn = true,
                   .material = whole.material,
                   .yard = whole.yard,
                   .wall = whole.wall};
        if (whole.key)
            part.key = Key{takeNumber(map, part.level)};
        ids.push_back(map.put(part));
    }
    for (const Id way : std::vector(map.attachedTo(id))) {
        const Point at = placeOf(map, way);
        const auto nearest =
            std::ranges::min_element(pieces, {}, [&](const Region& piece) { return distanceTo(piece, at); });
        if (nearest != pieces.begin())
            rehang(map, way, id, ids[nearest - pieces.begin()]);
    }
    for (const Id each : ids) {
        mend(map, each);
        settle(map, each);
    }
    return ids;
}

void absorb(Map& map, Id kept, Id lost) {
    const Space other = map.space(lost);
    for (const Id way : std::vector(map.attachedTo(lost)))
        rehang(map, way, lost, kept);
    eraseSpace(map, lost);
    if (!other.key)
        return;
    map.update<Space>(kept, [&](Space& space) {
        if (!space.key)
            space.key = Key{other.key->number};
        // Two of an adventure's rooms would contradict each other, so only the GM's own words come along.
        Key added = *other.key;
        if (Key told = other.contents ? other.contents->told : Key(); space.contents)
            exchangeKey(added, told, Key());
        space.key->name = joined({space.key->name, added.name}, " / ");
        for (const auto text : keyTexts)
            *space.key.*text = joined({*space.key.*text, added.*text}, "\n");
        std::ranges::copy(added.creatures, std::back_inserter(space.key->creatures));
        space.written = space.written || other.written;
        space.locked = space.locked || other.locked;
    });
    for (const Space& space : Store<Space>(map.all<Space>()))
        if (space.key)
            map.update<Space>(space.id, [&](Space& each) {
                for (const auto text : keyTexts) {
                    *each.key.*text = withReferencesMoved(*each.key.*text, {{lost, kept}});
                    if (each.contents)
                        each.contents->told.*text =
                            withReferencesMoved(each.contents->told.*text, {{lost, kept}});
                }
            });
    map.update<Level>(other.level, [&](Level& level) {
        for (Thread& thread : level.dungeon().threads)
            for (Id* end : {&thread.from, &thread.to})
                *end = *end == lost ? kept : *end;
    });
}

/// The oldest room survives, or the oldest passage if there is no room.
Id unite(Map& map, std::vector<Id> spaces, const Region& outline) {
    std::ranges::stable_partition(spaces, [&](Id id) { return map.space(id).room() && map.space(id).key; });
    for (std::size_t i = 1; i < spaces.size(); ++i)
        absorb(map, spaces.front(), spaces[i]);
    reshape(map, spaces.front(), outline);
    return spaces.front();
}

/// The spaces that touch the box. A yard is left alone while there is a building to work on.
std::vector<const Space*> spacesToWorkOn(const Map& map, Id level, const Region& reach) {
    std::vector<const Space*> spaces = map.near<Space>(level, bounds(reach));
    if (std::ranges::any_of(spaces, [&](const Space* space) {
            return isBuilt(*space) && !intersected(outlineOf(*space), reach).empty();
        }))
        std::erase_if(spaces, [](const Space* space) { return space->yard; });
    return spaces;
}

/// None unless the outline lies within one room of a building.
Id wallOff(Map& map, Id level, const Region& outline) {
    for (const Space* host : map.near<Space>(level, bounds(outline))) {
        if (!isInBuilding(map, *host) || area(subtracted(outline, outlineOf(*host))) > 0.02)
            continue;
        std::vector<Region> pieces = usablePieces(subtracted(outlineOf(*host), outline));
        if (pieces.empty())
            throw RequestError(Text::tr("That room is there already."));
        pieces.push_back(outline);
        return divide(map, host->id, pieces).back();
    }
    return Id::None;
}

/// A new room of a building is built like the one that it adjoins.
void matchNeighbour(Map& map, Id room) {
    const Space& own = map.space(room);
    for (const Space* other : map.near<Space>(own.level, bounds(own.shape).grown(0.05)))
        if (other->id != room && isBuilt(own) && isInBuilding(map, *other))
            return map.update<Space>(room, [&](Space& each) {
                std::tie(each.material, each.wall) = std::tie(other->material, other->wall);
            });
}

} // namespace

Id addRoom(Map& map, Id level, const Region& shape, Look look, Roof roof) {
    const Region outline = usable(shape);
    if (const Id inner = look == Look::Dressed && roof == Roof::Yes ? wallOff(map, level, outline) : Id::None;
        inner != Id::None)
        return inner;
    const Id id = map.newId();
    map.put(Space{.id = id,
                  .level = level,
                  .shape = Room{outline},
                  .look = look,
                  .grain = streamFor(map, id),
                  .kind = "room",
                  .key = Key{takeNumber(map, level)},
                  .drawn = true,
                  .yard = roof == Roof::No});
    matchNeighbour(map, id);
    // A room drawn over an open exit is what lies behind it.
    for (const Space* other : map.near<Space>(level, bounds(outline).grown(longestStub * 2)))
        for (const Exit& exit : map.of<Exit>(other->id)) {
            if (exit.kind != ExitKind::Open)
                continue;
            if (isSeated(map.space(id), {exit.portal.at, -exit.portal.out, exit.portal.width}) &&
                contains(outline, exit.portal.at + exit.portal.out * 1.2))
                joinAt(map, exit, {id});
            else if (contains(outline, exit.portal.at))
                closeExit(map, exit.id);
        }
    settle(map, id, true);
    return id;
}

Id addFloor(Map& map, Id level, const Region& shape, Look look, Roof roof) {
    Region outline = usable(shape);
    const Region reach = offset(outline, 0.05, Corners::Sharp);
    std::vector<Id> rooms;
    std::vector<Id> passages;
    for (const Space* space : map.near<Space>(level, bounds(reach)))
        if (space->yard == (roof == Roof::No) && area(intersected(reach, outlineOf(*space))) > 0.02)
            (space->room() ? rooms : passages).push_back(space->id);
    if (rooms.empty() && passages.empty())
        return addRoom(map, level, shape, look, roof);
    if (rooms.empty())
        rooms = {passages.front()};
    for (const Id id : rooms)
        outline = united(outline, outlineOf(map.space(id)));
    const Id id = unite(map, rooms, outline);
    settle(map, id, true);
    return id;
}

void carve(Map& map, Id level, const Region& shape) {
    const Region cut = usable(shape);
    const Map before = map;
    for (const Space* space : spacesToWorkOn(before, level, cut)) {
        if (!map.find<Space>(space->id))
            continue;
        const Region outline = outlineOf(map.space(space->id));
        if (area(intersected(outline, cut)) < 0.02)
            continue;
        const std::vector<Region> pieces = usablePieces(subtracted(outline, cut));
        // An opening that the cut covers is walled up with it.
        for (const Id way : std::vector(map.attachedTo(space->id)))
            if (const Feature* feature = map.find<Feature>(way);
                contains(cut, placeOf(map, way)) && !(feature && feature->byHand)) {
                if (feature)
                    eraseFeature(map, way);
                map.erase<Link>(way);
                map.erase<Exit>(way);
            }
        if (pieces.empty())
            eraseSpace(map, space->id);
        else
            divide(map, space->id, pieces);
    }
}

void moveCorner(Map& map, Id room, std::size_t ring, std::size_t index, Point to) {
    reshapeRing(map, room, ring, [&](Ring& corners) { corners.at(index) = to; });
}

void moveWall(Map& map, Id room, std::size_t ring, std::size_t index, double outward) {
    const Ring old = map.space(room).room()->outline.at(ring);
    const std::size_t next = (index + 1) % old.size();
    const Point shift = -rightOf(unit(old[next] - old.at(index))) * outward;
    // What opens in that wall moves with it.
    const auto carried = [&](Portal& portal) {
        if (distance(portal.at, nearestOnSegment(old[index], old[next], portal.at)) < 0.05)
            portal.at = tidy(portal.at + shift);
    };
    for (const Exit& exit : map.of<Exit>(room))
        map.update<Exit>(exit.id, [&](Exit& each) { carried(each.portal); });
    const Point clear = unit(old[next] - old[index]) * 0.1;
    for (const Id window : windowsAlong(map, map.space(room).level, old[index] + clear, old[next] - clear))
        map.update<Feature>(
            window, [&](Feature& each) { each.form = transformed(each.form, Transform::moving(shift)); });
    const std::vector<BackToBack> partition =
        outward == 0 ? std::vector<BackToBack>() : roomsBehind(map, room, old[index], old[next]);
    for (const BackToBack& behind : partition)
        followPartition(map, behind, shift, outward > 0);
    for (Link link : map.of<Link>(room)) {
        const Side far = link.far(room);
        if (far.end != End::Wall) {
            carried(link.portal);
            map.put(link);
            moveEnd(map, far, link.from(room));
        } else if (std::ranges::count(partition, far.space, &BackToBack::room) > 0 &&
                   std::abs(cross(link.portal.out, unit(shift))) < 0.1 &&
                   distance(link.portal.at, nearestOnSegment(old[index], old[next], link.portal.at)) < 1.05) {
            link.portal.at = tidy(link.portal.at + shift);
            map.put(link);
        }
    }
    reshapeRing(map, room, ring, [&](Ring& corners) {
        corners[index] = corners[index] + shift;
        corners[next] = corners[next] + shift;
    });
    for (const Link& link : map.of<Link>(room))
        if (link.far(room).end != End::Wall)
            mend(map, link.far(room).space);
    if (outward < 0)
        pushFurniture(map, room, old[index], old[next], shift);
    for (const BackToBack& behind : partition) {
        mend(map, behind.room);
        settle(map, behind.room);
        if (outward > 0)
            pushFurniture(map, behind.room, behind.from, behind.to, shift);
    }
}

std::size_t addCorner(Map& map, Id room, const Spot& wall) {
    map.update<Space>(room, [&](Space& space) {
        Ring& ring = space.room()->outline.at(wall.ring);
        ring.insert(ring.begin() + static_cast<std::ptrdiff_t>(wall.segment) + 1, tidy(wall.at));
    });
    return wall.segment + 1;
}

void removeCorner(Map& map, Id room, std::size_t ring, std::size_t index) {
    reshapeRing(map, room, ring,
                [&](Ring& corners) { corners.erase(corners.begin() + static_cast<std::ptrdiff_t>(index)); });
}

Id mergeSpaces(Map& map, const Things& things) {
    std::vector<Id> spaces(things.begin(), things.end());
    std::erase_if(spaces, [&](Id id) { return !map.find<Space>(id); });
    const Region outline = jointOutline(map, things);
    if (std::ranges::any_of(spaces,
                            [&](Id id) { return map.space(id).yard != map.space(spaces.front()).yard; }))
        throw RequestError(Text::tr("Open ground cannot be merged with what has a roof."));
    if (spaces.size() < 2 || piecesOf(outline).size() != 1)
        throw RequestError(Text::tr(
            "To merge, select two or more areas that touch, or select the passages between them too."));
    return unite(map, spaces, outline);
}

void splitSpaces(Map& map, Id level, Point from, Point to) {
    const Map before = map;
    bool any = false;
    for (const Space* space : spacesToWorkOn(before, level, {band(from, to, 0.002)})) {
        if (const Passage* passage = map.space(space->id).passage()) {
            for (std::size_t i = 1; i < passage->line.size(); ++i)
                if (const auto share = crossing(from, to, passage->line[i - 1], passage->line[i])) {
                    const Link joint = map.get<Link>(splitPassage(map, space->id, between(from, to, *share)));
                    if (space->key)
                        writeKey(map, joint.b.space, [](Key&) {});
                    any = true;
                    break;
                }
            continue;
        }
        const Region outline = outlineOf(map.space(space->id));
        const Point way = unit(to - from);
        // A slit finds the pieces; each then grows back over it, so that their floors overlap and join.
        const Region slit{band(from - way * 0.3, to + way * 0.3, 0.02)};
        std::vector<Region> pieces = usablePieces(subtracted(outline, slit));
        if (pieces.size() <= usablePieces(outline).size())
            continue;
        const double overlap = space->look == Look::Rough ? 0.7 : 0.07;
        for (Region& piece : pieces)
            piece = intersected(offset(piece, overlap, Corners::Sharp), outline);
        divide(map, space->id, pieces);
        any = true;
    }
    if (!any)
        throw RequestError(Text::tr("Draw the line right across an area, from rock to rock."));
}

bool partitionRooms(Map& map, Id level, const Polyline& line) {
    // A slit finds the pieces, whose corners are then put back on the line.
    constexpr double slit = 0.006;
    Polyline through = line;
    through.front() = line.front() + unit(line.front() - line[1]) * 0.05;
    through.back() = line.back() + unit(line.back() - line[line.size() - 2]) * 0.05;
    const auto closedUp = [&](Point corner) {
        const Point bend = std::ranges::min(line, {}, [&](Point each) { return distance(each, corner); });
        const Spot spot = nearestOnLine(through, corner);
        return tidy(distance(bend, corner) < 2 * slit ? bend : (spot.distance < slit ? spot.at : corner));
    };
    const Map before = map;
    for (const Space* space : before.near<Space>(level, bounds(line))) {
        if (!isInBuilding(before, *space))
            continue;
        std::vector<Region> pieces =
            usablePieces(subtracted(outlineOf(*space), stroked(through, slit, Corners::Sharp)));
        if (pieces.size() <= usablePieces(outlineOf(*space)).size())
            continue;
        for (Region& piece : pieces) {
            for (Ring& ring : piece)
                std::ranges::transform(ring, ring.begin(), closedUp);
            piece = united(piece);
        }
        divide(map, space->id, pieces);
    }
    return map.lastId() != before.lastId();
}

} // namespace pipdelve
