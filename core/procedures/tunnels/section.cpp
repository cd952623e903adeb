#include "core/procedures/tunnels/section.h"

#include "core/base/text.h"
#include "core/edit/joining.h"
#include "core/geometry/units.h"
#include "core/map/graph.h"
#include "core/map/key.h"
#include "core/procedures/tunnels/records.h"
#include "core/procedures/tunnels/ways.h"
#include "core/rolling/loose_ends.h"
#include "core/scenes/furnishing.h"

namespace pipdelve::tunnels {
namespace {

constexpr double sectionLength = squaresIn(60);

Passage sectionFrom(const Portal& wayIn, double span = sectionLength) {
    return {{wayIn.at, tidy(wayIn.at + wayIn.out * span)}, tunnelWidth};
}

/// With the rock that the rooms at its junction are likely to take.
Box withRoomAtEnd(const Passage& section) {
    constexpr double likelyRoom = 5; // squares
    return bounds(Shape(section)).add(Box::around(section.line.back(), likelyRoom));
}

/// A door in the middle of a square opens in one half of the section's end wall, so that both stay on the
/// grid.
std::vector<Placement> placementsAt(const Portal& wayIn) {
    if (isOnGrid({wayIn.at, wayIn.out, tunnelWidth}))
        return {Placement{.shape = sectionFrom(wayIn), .entry = End::First}};
    std::vector<Placement> placements;
    for (const double aside : {-0.5, 0.5})
        placements.push_back({.shape = sectionFrom({wayIn.at + rightOf(wayIn.out) * aside, wayIn.out})});
    return placements;
}

bool isClear(const Step& step, const Exit& exit) {
    const Portal& from = exit.portal;
    const Footprint print(bounds(band(from.at + from.out, from.at + from.out * sectionLength, tunnelWidth)));
    return isOnGrid({from.at, from.out, tunnelWidth}) &&
           Rock(step.map, step.run.level, &step.run).isFree(print, rockBetween);
}

/// Straight on from the exit where that is clear. A lead takes it aside where it is not, or where the map
/// would grow too long for a page.
std::optional<Placement> sectionNear(const Step& step, const Exit& exit) {
    const Rock rock(step.map, step.run.level, &step.run);
    const std::optional<PageFit> page = pageFitOf(step);
    const auto suitsPage = [&](const Placement& placed) {
        const Passage& section = std::get<Passage>(placed.shape);
        return !page || !page->isDrawnOutBy(withRoomAtEnd(section));
    };
    const auto byLead = [&](bool suiting) {
        return placeNear(step, exit, [&](const Portal& wayIn) {
            std::vector<Placement> placements = placementsAt(wayIn);
            std::erase_if(placements, [&](const Placement& placed) {
                const Footprint print(placed.shape);
                return (suiting && !suitsPage(placed)) || !rock.isFree(print, rockBetween) ||
                       rock.blocksExit(print, roomBeforeExit, exit.id);
            });
            return placements;
        });
    };
    std::optional<Placement> straight;
    if (isClear(step, exit))
        straight = Placement{{exit.portal.at}, sectionFrom(exit.portal), End::First, exit.portal};
    if (straight && suitsPage(*straight))
        return straight;
    if (exit.side.space == Id::None)
        return straight;
    if (std::optional<Placement> aside = page ? byLead(true) : std::nullopt)
        return aside;
    return straight ? straight : byLead(false);
}

class Section {
public:
    Section(Step& step, Id area)
        : m_step(step), m_area(area), m_passage(*step.map.space(area).passage()),
          m_way(m_passage.outward(End::Last)) {}

    void addSideExits() {

        for (const SideExit& rolled : rollSideExits(m_step.dice, m_step.option("sides"))) {
            const double width = widthOfWayTo(rolled.reading.purpose());
            // The dice lie from west to east, or north to south, whichever way the tunnel was entered.
            const int fromStart = m_way.x + m_way.y > 0 ? rolled.third - 1 : 3 - rolled.third;
            const double along =
                (width > 1 ? std::array{2.0, 5.0, 8.0} : std::array{2.5, 5.5, 8.5}).at(fromStart);
            const Point oddSide = m_way.x != 0 ? Point{0, -1} : Point{-1, 0};
            Point side =
                rolled.odd.value_or(rockOn(along, oddSide) >= rockOn(along, -oddSide)) ? oddSide : -oddSide;
            const auto open = [&](Point out) {
                return hasRockBehind(m_step, portalAt(along, out, width), m_area);
            };
            if (along + width / 2 > length(m_passage.line) - 0.4) {
                m_changes << Text::tr("The tunnel is too short for its exit to %1.")
                                 .arg(titleOf(rolled.reading.purpose()));
            } else if (open(side) || open(-side)) {
                if (!open(side))
                    m_changes << Text::tr("The exit to %1 would lead into mapped ground, so it changes side.")
                                     .arg(titleOf(rolled.reading.purpose()));
                if (!open(side))
                    side = -side;
                addExit({m_area}, portalAt(along, side, width), rolled.reading, rolled.reading.purpose(),
                        rolled.third);
            } else {
                side = breakThrough(along, side, rolled.reading);
            }
            m_record.exits.push_back(
                {rolled.third, rolled.reading.face, rolled.reading.match, compassOf(side)});
        }
        if (!m_found.isEmpty())
            m_step.say(Text::tr("At its sides: %1.").arg(listed(std::exchange(m_found, {}))));
        for (const QString& change : m_changes)
            m_step.say(change);
    }

    void addJunction() {

        const double span = length(m_passage.line);
        for (const Branch& branch : rollJunction(m_step.dice)) {
            const bool plain = m_step.option("junctions") == "tunnels";
            const Purpose purpose = plain ? Purpose::Tunnel : branch.reading.purpose();
            const double width = widthOfWayTo(purpose);
            const std::optional<Reading> reading = plain ? std::nullopt : std::optional(branch.reading);
            if (branch.way != Way::Straight)
                addExit({m_area},
                        portalAt(span - width / 2, branch.way == Way::Left ? -rightOf(m_way) : rightOf(m_way),
                                 width),
                        reading, purpose);
            else
                addExit({m_area, End::Last}, {m_passage.line.back(), m_way, width}, reading, purpose);
            m_record.junction.push_back(branch.way);
        }
        m_step.say(Text::tr("At its end: %1.").arg(listed(m_found)));
    }

    const SectionRecord& record() const { return m_record; }

private:
    Portal portalAt(double along, Point out, double width) const {
        return {tidy(m_passage.line.front() + m_way * along + out * (tunnelWidth / 2)), out, width};
    }

    int rockOn(double along, Point out) const {
        const Rock rock(m_step.map, m_step.run.level, &m_step.run);
        int depth = 1;
        while (depth < 16 &&
               rock.isFree(Footprint::disc(portalAt(along, out, 1).at + out * depth, 1), 0, {m_area}))
            ++depth;
        return depth;
    }

    void addExit(const Side& side, const Portal& portal, const std::optional<Reading>& reading,
                 Purpose purpose, int third = 0) {
        const std::optional<Door> door = reading ? std::optional(reading->door()) : std::nullopt;
        const bool hint = reading && reading->match == Match::Double && purpose == Purpose::Store;
        const Id met = meetFacingExit(
            m_step, m_step.addExit(side, portal, m_exits++, door, Record::of(Beyond{purpose, third, hint})));
        m_found << Text::tr("%1 %2 to %3")
                       .arg(door ? titleOf(*door) : Text::tr("opening"), titleOf(compassOf(portal.out)),
                            met == Id::None ? titleOf(purpose) : referenceTo(areaFor(m_step.map, met)));
    }

    /// With mapped ground on both sides: a door into it, or an alcove. Returns the side used.
    Point breakThrough(double along, Point side, const Reading& reading) {
        along = std::floor(along) + 0.5;
        for (const Point out : {side, -side})
            if (const Id met = openIntoMappedGround(
                    m_step, {.side = {m_area}, .portal = portalAt(along, out, 1), .door = reading.door()},
                    4.5);
                met != Id::None) {
                m_changes << Text::tr("With both sides taken, one exit opens into %1.").arg(referenceTo(met));
                return out;
            }
        const Portal portal = portalAt(along, side, 1);
        const Box niche = bounds(band(portal.at, portal.at + side * 0.5, 1));
        if (!Rock(m_step.map, m_step.run.level, &m_step.run).isFree(Footprint(niche), 0.3, {m_area})) {
            m_changes << Text::tr("With both sides taken, one exit is only a blind arch.");
            return side;
        }
        const Id alcove = m_step.map.put(Space{.level = m_step.run.level,
                                               .shape = Room{{rectangle(niche)}},
                                               .look = m_step.look(),
                                               .grain = m_step.noise.fork(),
                                               .kind = "alcove",
                                               .origin = {m_step.run.id, m_step.roll.id}});
        m_step.map.put(Link{.a = {m_area}, .b = {alcove}, .portal = portal});
        m_step.map.update<Space>(m_area, [&](Space& space) {
            if (!m_step.tellsAStory())
                space.key->notes = joined(
                    {space.key->notes,
                     Text::tr("Alcove: %1").arg(m_step.dealer.draw("tunnels-alcove").mid(0, 2).last())},
                    "\n");
        });
        m_changes << Text::tr("With both sides taken, one exit is only an alcove.");
        return side;
    }

    Step& m_step;
    Id m_area;
    Passage m_passage;
    Point m_way;
    SectionRecord m_record;
    int m_exits = 0;
    QStringList m_found;
    QStringList m_changes;
};

} // namespace

bool rollSection(Step& step, const Exit& exit, bool mustGoOn, Reach reach) {
    std::optional<Placement> placed;
    const bool fresh = exit.side.space == Id::None;
    const bool clear = isClear(step, exit);
    const Portal broad{exit.portal.at, exit.portal.out, tunnelWidth};
    const bool mayJoin = !clear && !mustGoOn && !fresh && isOnGrid(broad);
    const WallMet breach =
        mayJoin
            ? wallAhead(step.map, &step.run, broad, sectionLength + 1.1, exit.side.space).value_or(WallMet())
            : WallMet();
    const bool joins = breach.space != Id::None;
    if (joins) {
        placed = Placement{{exit.portal.at},
                           sectionFrom(exit.portal, distance(exit.portal.at, breach.at)),
                           End::First,
                           exit.portal};
    } else if (reach == Reach::Near) {
        placed = sectionNear(step, exit);
    } else if (!fresh) {
        placed = placeFar(step, exit, placementsAt, exit.portal.width > 1 ? 0 : anyHalf, reach);
    }
    if (!placed)
        return false;

    const Id area = step.addArea(placed->shape, "section", step.look());
    joinPlaced(step, exit, *placed, area);
    const QString bearing = titleOf(compassOf(placed->wayIn.out));
    if (joins) {
        step.map.put(Link{.a = {area, End::Last},
                          .b = {breach.space},
                          .portal = {breach.at, exit.portal.out, tunnelWidth}});
        step.say(Text::tr("The tunnel runs %1 into mapped ground, and joins %2.")
                     .arg(bearing, referenceTo(areaFor(step.map, breach.space))));
    } else {
        step.say(
            Text::tr("The tunnel runs %1 %2.").arg(lengthText(step.map.settings(), sectionLength), bearing));
    }
    for (const Link& link : step.map.of<Link>(area))
        makeWay(step.map, link.id, step.noise);
    Section section(step, area);
    section.addSideExits();
    if (!joins)
        section.addJunction();
    step.map.update<Space>(area, [&](Space& space) { space.origin.record.set(section.record()); });
    step.describe(area, "tunnels-section");
    return true;
}

bool hasRoomForSection(const Step& step, const Exit& exit) {
    const std::optional<Placement> placed = sectionNear(step, exit);
    const std::optional<PageFit> page = pageFitOf(step);
    return placed && !(page && page->isDrawnOutBy(withRoomAtEnd(std::get<Passage>(placed->shape))));
}

std::optional<Exit> wallForSection(const Step& step) {
    constexpr double costOfCrowding = 6; // squares
    const PageFit page(step.map, step.run.level);
    const Rock rock(step.map, step.run.level, &step.run);
    std::optional<Exit> best;
    double lowest = std::numeric_limits<double>::max();
    for (const Space* space : step.map.on<Space>(step.run.level)) {
        if (space->origin.run != step.run.id || !space->key || !space->room() || !isAsRolled(*space))
            continue;
        const Region& floor = space->room()->outline;
        for (const Point point : resampled(unrolled(rectangle(bounds(floor))), 1)) {
            const Point out = nearestOnWall({rectangle(bounds(floor))}, point).outward();
            const Exit exit{.side = {space->id}, .portal = {snapped(point, 1), squared(out), tunnelWidth}};
            const auto isFloor = [&](double aside) {
                return contains(floor, exit.portal.at - out * (space->look == Look::Rough ? 0.7 : 0.05) +
                                           rightOf(out) * aside);
            };
            const Passage section = sectionFrom(exit.portal);
            double cost = page.costOf(withRoomAtEnd(section));
            if (cost >= lowest || !isFloor(-0.95) || !isFloor(0) || !isFloor(0.95) || !isClear(step, exit) ||
                !hasRoomForWay(step.map, space->id, exit.portal))
                continue;
            for (const double along : {6.0, sectionLength})
                cost +=
                    rock.isFree(Footprint::disc(exit.portal.at + out * along, 4.5), 0) ? 0 : costOfCrowding;
            if (cost < lowest) {
                lowest = cost;
                best = exit;
            }
        }
    }
    return best;
}

} // namespace pipdelve::tunnels
