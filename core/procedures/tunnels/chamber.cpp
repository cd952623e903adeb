#include "core/procedures/tunnels/chamber.h"

#include "core/base/text.h"
#include "core/map/key.h"
#include "core/procedures/tunnels/fitting.h"
#include "core/procedures/tunnels/records.h"
#include "core/procedures/tunnels/stairs.h"
#include "core/procedures/tunnels/ways.h"

namespace pipdelve::tunnels {
namespace {

constexpr Point smallestChamber{2, 2};
constexpr double shareOfOwnWalls = 0.6;

struct Doorstep {
    Placement placed;
    Walls walls = Walls::Own;
};

/// A short lead to one side, where a chamber straight ahead would draw out a map that is to suit a page.
std::optional<Placement> turnAside(const Step& step, const Exit& exit) {
    constexpr double likelySide = 6; // squares
    const Portal& from = exit.portal;
    const std::optional<PageFit> page = pageFitOf(step);
    if (!page || !page->isDrawnOutBy(Box::around(from.at + from.out * likelySide, likelySide / 2)))
        return std::nullopt;
    return placeNear(step, exit, [&](const Portal& wayIn) {
        const Box box = Box::around(wayIn.at + wayIn.out * (1 + likelySide / 2), likelySide / 2);
        const bool roomy = wayIn.out != from.out &&
                           Rock(step.map, step.run.level, &step.run).isFree(Footprint(box), rockBetween) &&
                           cutToFit(step, wayIn, exit.id, smallestChamber, Walls::Own);
        return roomy ? std::vector{Placement{.shape = Room{{rectangle(box)}}}} : std::vector<Placement>();
    });
}

/// Where the chamber's door will be: at the exit, or at the end of a passage from it.
std::optional<Doorstep> doorFor(const Step& step, const Exit& exit, Reach reach) {
    if (const std::optional<Placement> aside = turnAside(step, exit))
        return Doorstep{*aside};
    const Portal& at = exit.portal;
    const bool mayShare = step.look() == Look::Dressed;
    // A heavy door is hung in a thick wall, where there is room for one.
    const bool wouldShare = !(exit.door && exit.door->type == DoorType::Heavy) &&
                            step.stream.branch("walls").share() >= shareOfOwnWalls;
    std::vector<Walls> choices{Walls::Own};
    if (mayShare)
        choices.insert(wouldShare ? choices.begin() : choices.end(), Walls::Shared);
    if (isOnGrid({at.at, at.out, 1}) || isOnGrid({at.at, at.out, 2}))
        for (const Walls walls : choices)
            if (cutToFit(step, at, exit.id, smallestChamber, walls))
                return Doorstep{{.lead = {at.at}, .wayIn = at}, walls};
    const Walls loosest = reach == Reach::Near && mayShare ? Walls::Shared : Walls::Own;
    const Poses poses = [&](const Portal& wayIn) {
        const auto box = cutToFit(step, wayIn, exit.id, smallestChamber, loosest);
        return box ? std::vector{Placement{.shape = Room{{rectangle(*box)}}}} : std::vector<Placement>();
    };
    const auto placed =
        reach == Reach::Near ? placeNear(step, exit, poses) : placeFar(step, exit, poses, anyHalf, reach);
    return placed ? std::optional(Doorstep{*placed, loosest}) : std::nullopt;
}

/// A place in this wall that no other way has, with rock behind it if any has, or else a room to open into.
std::optional<Portal> portalIn(const Step& step, Id area, Compass wall, double width) {
    const Box box = bounds(step.map.space(area).shape);
    const Point out = wayOf(wall);
    const double span = out.x != 0 ? box.height() : box.width();
    const Point corner =
        box.centre() + Point{out.x * box.width(), out.y * box.height()} * 0.5 - rightOf(out) * (span / 2);
    std::vector<Portal> places;
    for (int i = 0; i + width <= span; ++i)
        places.push_back({corner + rightOf(out) * (i + width / 2), out, width});
    for (const Exit& other : step.map.of<Exit>(area))
        std::erase_if(places, [&](const Portal& place) {
            return other.portal.out == out &&
                   distance(place.at, other.portal.at) < (width + other.portal.width) / 2 + 0.9;
        });
    const std::optional<PageFit> page = pageFitOf(step);
    std::ranges::stable_sort(places, {}, [&](const Portal& place) {
        return distance(place.at, box.centre()) +
               (page ? page->costOf(Box::around(place.at + out * 4, 3)) : 0);
    });
    for (const Portal& place : places)
        if (hasRockBehind(step, place, area))
            return place;
    for (const Portal& place : places)
        if (wallAhead(step.map, &step.run, place, thickestWall, area))
            return place;
    return std::nullopt;
}

/// Returns those that lead up or down, which wait for the chamber to have its shape.
std::vector<ChamberExit> addExits(Step& step, Id area, Compass wallOfWayIn, QStringList& notes) {
    std::vector<ChamberExit> stairs;
    int index = 0;
    for (const ChamberExit& exit : rollChamberExits(step.dice, step.number("room-exits"), wallOfWayIn)) {
        const QString beyond = titleOf(exit.beyond);
        if (!exit.wall) {
            stairs.push_back(exit);
            notes << (exit.levelsDown < 0 ? Text::tr("A way up leads to %1.")
                                          : Text::tr("A way down leads to %1."))
                         .arg(beyond);
            step.say(notes.last());
        } else if (const auto portal = portalIn(step, area, *exit.wall, widthOfWayTo(exit.beyond))) {
            step.addExit({area}, *portal, index++, Door(), Record::of(Beyond{exit.beyond}));
            step.say(Text::tr("A door %1 leads to %2.").arg(titleOf(*exit.wall), beyond));
        } else {
            step.say(Text::tr("The %1 wall has no room for another door.").arg(titleOf(*exit.wall)));
        }
    }
    return stairs;
}

} // namespace

bool rollChamber(Step& step, const Exit& exit, Purpose purpose, Reach reach) {
    const std::optional<Doorstep> door = doorFor(step, exit, reach);
    if (!door)
        return false;
    const Placement& placed = door->placed;
    const Point size = rollChamberSize(step.dice);
    const Box box = cutToFit(step, placed.wayIn, exit.id, size, door->walls).value();
    const Id area = step.addArea(Room{{rectangle(box)}}, "chamber", step.look());
    joinPlaced(step, exit, placed, area);
    step.say(QString("%1, %2.").arg(capitalised(titleOf(purpose)), sizeText(step.map.settings(), size)));
    if (box.width() * box.height() < size.x * size.y)
        step.say(Text::tr("It is cut down to the free rock: %1.")
                     .arg(sizeText(step.map.settings(), box.high - box.low)));

    QStringList notes;
    const std::vector<ChamberExit> stairs = addExits(step, area, compassOf(-placed.wayIn.out), notes);
    shapeChamber(step, area);
    for (const ChamberExit& flight : stairs)
        addStairs(step, area, flight.levelsDown, flight.beyond);
    if (purpose == Purpose::Stairs)
        addStairs(step, area, step.dealer.random().chance(0.3) ? -1 : 1, Purpose::Tunnel);
    if (purpose == Purpose::Water) {
        const int first = step.dice.roll(6, Text::tr("what is in the water (first of two)"));
        const int total = first + step.dice.roll(6, Text::tr("what is in the water (second of two)"));
        // Of the 36 ways in which two dice fall, so many make a lower total.
        const int lower = total <= 7 ? (total - 1) * (total - 2) / 2 : 36 - (13 - total) * (14 - total) / 2;
        notes << step.dealer.lookUp("tunnels-water-contents", lower).join(" | ");
    }
    if (exit.record.as<Beyond>().hint)
        notes << Text::tr("What is kept here serves %1.")
                     .arg(titleOf(Reading{step.dice.roll(6, Text::tr("what the store serves")), Match::Double}
                                      .purpose()));
    step.map.update<Space>(
        area, [&](Space& space) { space.origin.record.set(ChamberRecord{purpose, notes.join('\n')}); });
    describeChamber(step, area);
    return true;
}

Calling callingOfChamber(const Space& area) {
    const Purpose purpose = area.origin.record.peek<ChamberRecord>().value_or(ChamberRecord()).purpose;
    Calling calling{.rooms = {nameOf(purpose)}, .keepsRoom = true};
    if (purpose == Purpose::GuardPost || purpose == Purpose::Lair)
        calling.creatures = true;
    if (purpose == Purpose::Lair) {
        calling.rank = Calling::Rank::Lair;
        calling.threat = Threat::Moderate;
    }
    if (purpose == Purpose::DeathTrap)
        calling.creatures = false;
    if (purpose == Purpose::SpecialStore)
        calling.treasure = true;
    return calling;
}

void describeChamber(Step& step, Id area) {
    if (step.tellsAStory())
        return;
    const auto own = step.map.space(area).origin.record.as<ChamberRecord>();
    const QStringList entry = step.furnish(area, "tunnels-" + nameOf(own.purpose));
    step.map.update<Space>(area, [&](Space& space) {
        space.key->name = entry.size() > 1 ? entry.front() : QString();
        space.key->notes = joined({entry.mid(0, 2).last(), own.notes}, "\n");
    });
    step.noteTheRest(area, entry);
}

} // namespace pipdelve::tunnels
