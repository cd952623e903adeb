#include "core/floorplan/breaches.h"

#include "core/floorplan/portals.h"
#include "core/geometry/clipping.h"

namespace pipdelve {

namespace {

// In squares, and square squares.
constexpr double tightFit = 0.05;
constexpr double narrowestWay = 0.2;
constexpr double leastOverlap = 0.5;

using Walls = std::shared_ptr<const WalledFloor>;

template <class Wanted>
double lengthOf(const WalledFloor& walls, Wanted wanted) {
    double sum = 0;
    for (const WallRun& run : walls.runs)
        sum += wanted(run) ? length(run.line) : 0;
    return sum;
}

/// Whether a wall of this floor, or the leaf of another door, comes up to the jamb.
bool holds(const WalledFloor& walls, const DoorFrame& frame, Point jamb) {
    const auto isOtherLeaf = [&](const WallRun& run) {
        const auto other = std::ranges::find(walls.floor->doors, run.way, &DoorFrame::way);
        return run.way != frame.way && other != walls.floor->doors.end() &&
               other->door.type != DoorType::Doorway;
    };
    return std::ranges::any_of(walls.runs, [&](const WallRun& run) {
        return (run.isFlatWall() || run.isWindow() || isOtherLeaf(run) ||
                frame.door.type == DoorType::Doorway) &&
               length(run.line) > tightFit && nearestOnLine(run.line, jamb).distance < tightFit;
    });
}

std::optional<Breach::Kind> faultOfDoor(FloorPlan& plan, const DoorFrame& frame,
                                        const std::vector<Walls>& sides) {
    for (const Walls& side : sides) {
        const auto isLeaf = [&](const WallRun& run) { return run.way == frame.way; };
        if (lengthOf(*side, isLeaf) < frame.portal.width - tightFit)
            return Breach::Kind::LooseDoor;
        if (lengthOf(*side, [&](const WallRun& run) { return isLeaf(run) && run.lie != WallRun::Lie::Top; }) >
            tightFit)
            return Breach::Kind::CoveredDoor;
    }
    for (const Point jamb : jambsOf(frame.portal))
        if (std::ranges::none_of(
                plan.floorsNear(sides.front()->floor->level, Box::around(jamb, tightFit)),
                [&](const FloorPtr& floor) { return holds(*plan.wallsOf(floor), frame, jamb); }))
            return Breach::Kind::LooseDoor;
    return std::nullopt;
}

bool isPassable(const WalledFloor& a, const WalledFloor& b) {
    const Region shared = intersected(a.floor->ground, b.floor->ground);
    Region covered;
    for (const auto& [other, relation] : a.neighbours)
        if (relation == Neighbour::Relation::Above && other != b.floor && !areJoined(*other, *b.floor) &&
            other->height() < b.floor->height())
            covered = united(covered, other->ground);
    return bounds(subtracted(shared, covered)).longerSide() > narrowestWay;
}

} // namespace

std::vector<Breach> breachesOf(FloorPlan& plan, Id space) {
    const Map& map = plan.map();
    const Walls own = plan.wallsOf(plan.floor(space));
    const auto isGivenHere = [&](Id way) {
        return !map.find<Link>(way) || map.get<Link>(way).a.space == space;
    };
    std::vector<Breach> breaches;
    for (const DoorFrame& frame : own->floor->doors) {
        if (!isGivenHere(frame.way))
            continue;
        std::vector<Walls> sides;
        sides.reserve(2);
        sides.push_back(own);
        // A stub gives way to everything, since nothing is behind its door yet.
        if (const FloorPtr far = frame.beyond == Id::None ? nullptr : plan.floor(frame.beyond);
            far && far->kind != Floor::Kind::Stub)
            sides.push_back(plan.wallsOf(far));
        if (const auto kind = faultOfDoor(plan, frame, sides))
            breaches.push_back({*kind, frame.way, space, frame.portal.at});
    }
    for (const Floor::Mouth& mouth : own->floor->mouths)
        if (const FloorPtr far = plan.floor(mouth.into);
            isGivenHere(mouth.way) && far->kind != Floor::Kind::Stub && !isPassable(*own, *plan.wallsOf(far)))
            breaches.push_back({Breach::Kind::BlockedWay, mouth.way, space, mouth.portal.at});
    for (const auto& [other, relation] : own->neighbours)
        if (relation == Neighbour::Relation::Above && own->floor->kind == Floor::Kind::Room &&
            other->kind == Floor::Kind::Room)
            if (const Region shared =
                    intersected(outlineOf(map.space(space)), outlineOf(map.space(other->id)));
                area(shared) > leastOverlap)
                breaches.push_back({Breach::Kind::SharedFloor, space, space, heartOf(shared)});
    return breaches;
}

} // namespace pipdelve
