#include "core/procedures/tunnels/chamber.h"

#include "core/base/text.h"
#include "core/scenes/furnishing.h"
#include "core/map/key.h"
#include "core/procedures/tunnels/records.h"
#include "core/procedures/tunnels/ways.h"

namespace pipdelve::tunnels {
namespace {

constexpr Point smallestChamber{2, 2};

/// A room so deep and so broad, a square of rock back from the portal, for each place of its door, the
/// middle first.
std::vector<Box> boxesBehind(const Portal& portal, int deep, int broad) {
    // A door in the end of a tunnel stands on a grid line, and any other in the middle of a square.
    const double offGrid = isOnGrid({portal.at, portal.out, 1}) ? 0.5 : 0;
    std::vector<int> lefts;
    for (int left = offGrid > 0 ? 0 : 1; left < broad; ++left)
        lefts.push_back(left);
    std::ranges::stable_sort(lefts, {}, [&](int left) { return std::abs(2 * (left + offGrid) - broad); });
    std::vector<Box> boxes;
    for (const int left : lefts) {
        const Point corner = portal.at + portal.out - rightOf(portal.out) * (left + offGrid);
        boxes.push_back(Box::spanning(corner, corner + portal.out * deep + rightOf(portal.out) * broad));
    }
    return boxes;
}

/// The largest room, up to this size, that the free rock behind the portal holds.
std::optional<Box> cutToFit(const Step& step, const Portal& portal, Id exit, Point size) {
    const Rock rock(step.map, step.run.level, &step.run);
    std::vector<std::pair<int, int>> sizes;
    const auto [shorter, longer] = std::minmax({static_cast<int>(size.x), static_cast<int>(size.y)});
    for (int deep = longer; deep >= 2; --deep)
        for (int broad = longer; broad >= 2; --broad)
            if (std::min(deep, broad) <= shorter && std::max(deep, broad) <= 3 * std::min(deep, broad))
                sizes.emplace_back(deep, broad);
    std::ranges::stable_sort(sizes, {}, [](const auto& each) { return -each.first * each.second; });
    for (const auto& [deep, broad] : sizes)
        for (const Box& box : boxesBehind(portal, deep, broad))
            if (const Footprint print(box);
                rock.isFree(print, rockBetween) && !rock.blocksExit(Footprint(box.grown(-0.8)), 2.5, exit))
                return box;
    return std::nullopt;
}

/// Where the chamber's door will be: at the exit, or at the end of a passage from it.
std::optional<Placement> doorFor(const Step& step, const Exit& exit) {
    const Portal& at = exit.portal;
    if ((isOnGrid({at.at, at.out, 1}) || isOnGrid({at.at, at.out, 2})) &&
        cutToFit(step, at, exit.id, smallestChamber))
        return Placement{.lead = {at.at}, .wayIn = at};
    const Poses poses = [&](const Portal& wayIn) {
        return cutToFit(step, wayIn, exit.id, smallestChamber)
                   ? std::vector{Placement{.shape = Room{{rectangle(boxesBehind(wayIn, 3, 3).front())}}}}
                   : std::vector<Placement>();
    };
    return findPlace(
        step, exit, poses,
        {.square = true, .shortestLead = 1, .gap = rockBetween, .align = [&](const Polyline& lead) {
             return alignedLead(lead, exit.portal, 1, anyHalf);
         }});
}

/// A place in this wall that no other way has, with rock behind it if any has.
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
    std::ranges::stable_sort(places, {}, [&](const Portal& place) {
        return std::pair(!hasRockBehind(step, place, area), distance(place.at, box.centre()));
    });
    return places.empty() ? std::nullopt : std::optional(places.front());
}

void addStairs(Step& step, Id area, int levelsDown, Purpose beyond) {
    std::vector<Id> placed =
        furnish(step.map, area, {levelsDown < 0 ? "stairs-up" : "stairs-down"}, step.noise);
    const QString small = levelsDown < 0 ? "ladder" : "trapdoor";
    if (placed.empty())
        placed = furnish(step.map, area, {small}, step.noise);
    if (placed.empty())
        placed = {step.map.put(Feature{
            .level = step.run.level,
            .space = area,
            .form = Symbol{small, bounds(step.map.space(area).shape).low + Point{0.4, 0.4}, {1, 0}, 0.6}})};
    step.map.update<Feature>(placed.front(),
                             [&](Feature& feature) { feature.beyond = Record::of(Beyond{beyond}); });
}

void addExits(Step& step, Id area, Compass wallOfWayIn, QStringList& notes) {
    int index = 0;
    for (const ChamberExit& exit : rollChamberExits(step.dice, step.number("room-exits"), wallOfWayIn)) {
        const QString beyond = titleOf(exit.beyond);
        if (!exit.wall) {
            addStairs(step, area, exit.levelsDown, exit.beyond);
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
}

} // namespace

bool rollChamber(Step& step, const Exit& exit, Purpose purpose) {
    const std::optional<Placement> placed = doorFor(step, exit);
    if (!placed)
        return false;
    const Point size = rollChamberSize(step.dice);
    const Box box = cutToFit(step, placed->wayIn, exit.id, size).value();
    const Id area = step.addArea(Room{{rectangle(box)}}, "chamber", step.look());
    joinPlaced(step, exit, *placed, area);
    step.say(QString("%1, %2.").arg(capitalised(titleOf(purpose)), sizeText(step.map.settings(), size)));
    if (box.width() * box.height() < size.x * size.y)
        step.say(Text::tr("It is cut down to the free rock: %1.")
                     .arg(sizeText(step.map.settings(), box.high - box.low)));

    QStringList notes;
    addExits(step, area, compassOf(-placed->wayIn.out), notes);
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

void describeChamber(Step& step, Id area) {
    const auto own = step.map.space(area).origin.record.as<ChamberRecord>();
    const QStringList entry = step.furnish(area, "tunnels-" + nameOf(own.purpose));
    step.map.update<Space>(area, [&](Space& space) {
        space.key->name = entry.size() > 1 ? entry.front() : QString();
        space.key->notes = joined({entry.mid(0, 2).last(), own.notes}, "\n");
    });
    step.noteTheRest(area, entry);
}

} // namespace pipdelve::tunnels
