#include "core/procedures/geomorph/openings.h"

#include "core/base/text.h"
#include "core/edit/joining.h"
#include "core/floorplan/portals.h"
#include "core/map/key.h"
#include "core/play/sight.h"
#include "core/procedures/geomorph/pieces.h"
#include "core/procedures/geomorph/records.h"
#include "core/procedures/geomorph/rules.h"

namespace pipdelve::geomorph {
namespace {

using Sides = std::vector<BlockSide>;

Sides sidesAt(const std::vector<int>& places, const Space& area) {
    const Sides all = isPiece(area) ? area.origin.blocks.sides : Sides();
    Sides sides;
    for (const int place : places)
        if (place >= 0 && place < std::ssize(all))
            sides.push_back(all[place]);
    return sides;
}

std::vector<int> placesOf(const Sides& sides, const Space& area) {
    const Sides& all = area.origin.blocks.sides;
    std::vector<int> places;
    for (const BlockSide& side : sides)
        places.push_back(static_cast<int>(std::ranges::find(all, side) - all.begin()));
    return places;
}

std::vector<Unrolled> unrolledIn(const Run& run) {
    return run.record.peek<RunRecord>().value_or(RunRecord()).unrolled;
}

void setWaiting(Run& run, Id area, const std::vector<int>& places) {
    run.record.update<RunRecord>([&](RunRecord& own) {
        std::erase_if(own.unrolled, [&](const Unrolled& each) { return each.area == area; });
        if (!places.empty())
            own.unrolled.insert(std::ranges::lower_bound(own.unrolled, area, {}, &Unrolled::area),
                                {area, places});
    });
}

/// Takes a side off the list of those that wait. False if it was not on it.
bool takeWaiting(Run& run, const Space& area, const BlockSide& side) {
    Sides sides = unrolledSides(run, area);
    if (std::erase(sides, side) == 0)
        return false;
    setWaiting(run, area.id, placesOf(sides, area));
    return true;
}

/// On the floor, just before the wall that the side would open.
Point pointBefore(const Space& area, const BlockSide& side) {
    const Portal portal = side.portal();
    return portal.at - portal.out * (stubLength(outlineOf(area), {portal.at, portal.out, 0}).value_or(0) +
                                     (area.look == Look::Rough ? 0.6 : 0.2));
}

/// A walled side that could have opened, on the newest piece that has one.
std::optional<std::pair<Id, BlockSide>> sideToOpen(const Step& step, const Lattice& lattice) {
    const std::vector<const Space*> spaces = step.map.on<Space>(step.run.level);
    for (auto space = spaces.rbegin(); space != spaces.rend(); ++space)
        if ((*space)->origin.run == step.run.id && isPiece(**space))
            for (const BlockSide& side : laidOut(**space).sides)
                if (lattice.isFree(side.across().block))
                    return std::pair((*space)->id, side);
    return std::nullopt;
}

/// Two facing sides that are both unrolled are rolled once, for both.
void rollSides(Step& step, Id area, const Sides& sides) {
    const Lattice lattice(step.map, step.run.level, &step.run);
    const bool hallway = step.map.space(area).kind == "hallway";
    struct Opening {
        Id space;
        BlockSide side;
        Id into = Id::None;
    };
    std::vector<Opening> opened;
    std::optional<BlockSide> lastWalled;
    for (const BlockSide& side : sides) {
        takeWaiting(step.run, step.map.space(area), side);
        if (lattice.isFree(side.across().block)) {
            if (hallway || rollOpening(step.dice))
                opened.push_back({area, side});
            else
                lastWalled = side;
        } else if (const Space* other = lattice.pieceAt(side.across().block);
                   other && takeWaiting(step.run, *other, side.across())) {
            if ((hallway && other->kind == "hallway") || rollOpening(step.dice))
                opened.push_back({area, side, other->id});
        }
    }
    const bool leadsOn =
        std::ranges::count(opened, Id::None, &Opening::into) > 0 || hasWaitingSides(step.run);
    if (!leadsOn && (step.run.areas < step.number("min-areas") || (step.run.steps == 0 && !step.exit)) &&
        !step.hasOtherExit()) {
        const auto kept = lastWalled ? std::pair(area, *lastWalled) : sideToOpen(step, lattice);
        if (kept)
            opened.push_back({kept->first, kept->second});
        step.say(kept ? Text::tr("That would have walled up the last opening, so one side is kept open.")
                      : Text::tr("No side is left that could open, so the run ends short of %n area(s).",
                                 nullptr, step.number("min-areas")));
    }
    QStringList ways;
    int index = 0;
    for (const auto& [space, side, into] : opened) {
        const Door door = rollDoor(step.dice);
        if (into == Id::None)
            step.addExit({space}, side.portal(), index++, door);
        else
            step.map.put(Link{.a = {space}, .b = {into}, .portal = side.portal(), .door = door});
        //: A kind of door and a compass point: "locked door north".
        ways << Text::tr("%1 %2").arg(titleOf(door), titleOf(side.facing));
    }
    step.say(ways.isEmpty() ? Text::tr("No new way on.") : Text::tr("Onward: %1.").arg(listed(ways)));
}

} // namespace

void rollOpenings(Step& step, Id area, const Piece& laid, const std::optional<BlockSide>& wayIn) {
    const Lattice lattice(step.map, step.run.level, &step.run);
    Sides sides;
    for (const BlockSide& side :
         sidesClockwise(laid, wayIn.value_or(BlockSide{laid.blocks.front(), Compass::West}))) {
        if (side == wayIn)
            continue;
        if (const auto facing = lattice.exitFacing(side)) {
            joinAt(step.map, *facing, {area});
            if (step.map.space(facing->side.space).key)
                step.say(Text::tr("It makes a loop with %1.").arg(referenceTo(facing->side.space)));
        } else {
            sides.push_back(side);
        }
    }
    Sides unseen;
    if (step.option("openings") == "on-sight" && wayIn) {
        const Space space = step.map.space(area);
        const Sight sight = sightFrom(step.map, {space.level, area, pointBefore(space, *wayIn)});
        const auto isUnseen = [&](const BlockSide& side) {
            return !sees(sight, area, pointBefore(space, side));
        };
        std::ranges::copy_if(sides, std::back_inserter(unseen), isUnseen);
        std::erase_if(sides, isUnseen);
        setWaiting(step.run, area, placesOf(unseen, space));
    }
    rollSides(step, area, sides);
    if (!unseen.empty())
        step.say(Text::tr("Out of sight, and not yet rolled: %n side(s).", nullptr,
                          static_cast<int>(unseen.size())));
}

std::vector<BlockSide> unrolledSides(const Run& run, const Space& area) {
    for (const Unrolled& each : unrolledIn(run))
        if (each.area == area.id)
            return sidesAt(each.sides, area);
    return {};
}

Pick sidesInSight(const Run& run, const Space& area, const Region& seen) {
    Sides sides = unrolledSides(run, area);
    std::erase_if(sides, [&](const BlockSide& side) { return !contains(seen, pointBefore(area, side)); });
    return sides.empty() ? Pick() : Unrolled{area.id, placesOf(sides, area)};
}

void rollWaitingSides(Step& step) {
    const std::vector<Unrolled> waiting = unrolledIn(step.run);
    const Unrolled due =
        step.picked<Unrolled>() ? *step.picked<Unrolled>() : (waiting.empty() ? Unrolled() : waiting.front());
    const Space* area = step.map.find<Space>(due.area);
    if (!area || area->level != step.run.level || unrolledSides(step.run, *area).empty()) {
        setWaiting(step.run, due.area, {});
        step.say(Text::tr("No new way on."));
        return;
    }

    step.say(Text::tr("More of %1 comes into sight.").arg(referenceTo(area->id)));
    rollSides(step, area->id, sidesAt(due.sides, *area));
}

bool hasWaitingSides(const Run& run) {
    return !unrolledIn(run).empty();
}

void forgetWaitingSides(Run& run, Id area) {
    if (area == Id::None)
        run.record.update<RunRecord>([](RunRecord& own) { own.unrolled.clear(); });
    else
        setWaiting(run, area, {});
}

} // namespace pipdelve::geomorph
