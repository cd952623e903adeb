#include "core/procedures/tunnels/records.h"
#include "core/rolling/generator.h"

#include "core/base/text.h"
#include "core/edit/removal.h"
#include "core/map/key.h"
#include "core/procedures/tunnels/chamber.h"
#include "core/procedures/tunnels/fitting.h"
#include "core/procedures/tunnels/section.h"
#include "core/procedures/tunnels/stairs.h"
#include "core/procedures/tunnels/ways.h"
#include "core/rolling/loose_ends.h"

namespace pipdelve::tunnels {
namespace {

Purpose purposeOf(const Exit* exit) {
    return exit ? exit->record.peek<Beyond>().value_or(Beyond()).purpose : Purpose::Tunnel;
}

bool openedIntoMappedGround(Step& step, const Exit& exit, double reach) {
    const Id met = step.exit && step.run.steps > 0 ? openIntoMappedGround(step, exit, reach) : Id::None;
    if (met != Id::None)
        step.say(
            Text::tr("Mapped ground now lies behind this exit, so it opens into %1.").arg(referenceTo(met)));
    return met != Id::None;
}

/// One in the side of a section, across from where there is free rock and no other way.
bool mayChangeSide(const Step& step, const Exit& exit) {
    const Space* section = step.map.find<Space>(exit.side.space);
    if (!section || !section->passage() || !isAsRolled(*section) ||
        exit.record.peek<Beyond>().value_or(Beyond()).third == 0)
        return false;
    const Portal across{exit.portal.at - exit.portal.out * section->passage()->width, -exit.portal.out,
                        exit.portal.width};
    return hasRockBehind(step, across, section->id) && hasRoomForWay(step.map, section->id, across);
}

/// A long passage is dug only for an exit on which the run depends. False if the exit is hemmed in.
bool rollBehind(Step& step, Exit exit, Purpose purpose, bool mayEnd) {
    constexpr double furthestBrokenThrough = 7; // squares
    const bool mustGoOn = !mayEnd && step.run.areas + 1 < step.number("min-areas");
    const auto roll = [&](Reach reach) {
        return purpose == Purpose::Tunnel ? rollSection(step, exit, mustGoOn, reach)
                                          : rollChamber(step, exit, purpose, reach);
    };
    if ((mayEnd && openedIntoMappedGround(step, exit, thickestWall)) || roll(Reach::Near))
        return true;
    if (!mayEnd || step.run.steps == 0)
        return roll(Reach::Any);
    if (mayChangeSide(step, exit)) {
        moveExitAcross(step.map, exit.id);
        exit = step.map.get<Exit>(exit.id);
        step.say(Text::tr("The exit to %1 would lead into mapped ground, so it changes side.")
                     .arg(titleOf(purpose)));
        if (roll(Reach::Near))
            return true;
    }
    return openedIntoMappedGround(step, exit, furthestBrokenThrough) ||
           openedIntoMappedGround(step, narrowed(exit, 1), furthestBrokenThrough) || roll(Reach::Round);
}

bool isLastChance(const Step& step) {
    return step.run.areas < step.number("min-areas") && !step.hasOtherExit();
}

void openAnotherWayOn(Step& step) {
    constexpr int afterAnyRolledExit = 9;
    std::optional<Exit> exit = wallForSection(step);
    if (!exit)
        return;
    step.addExit(exit->side, exit->portal, afterAnyRolledExit, Door{DoorType::Doorway},
                 Record::of(Beyond{Purpose::Tunnel}));
    step.say(Text::tr("That was the last open exit, so a tunnel is opened from %1.")
                 .arg(referenceTo(exit->side.space)));
}

class Tunnels final : public Generator {
public:
    const GeneratorInfo& info() const override {
        static const GeneratorInfo info{
            "tunnels",
            Text::tr("d6 tunnels"),
            Text::tr("Three dice for each 60 ft of tunnel, and a purpose behind every door."),
            "“Last-Minute d6 Dungeons” (9and30kingdoms.blogspot.com)",
            withBrief({minAreasOption(12), maxAreasOption(30), looseExitsOption(), lookOption(Look::Dressed),
                       Option::choice("sides", Text::tr("Side of exits"),
                                      Text::tr("Odd is north or west; even is south or east."),
                                      {{"5", Text::tr("By the dark die, then by turns")},
                                       {"1", Text::tr("A fresh d6 for each")},
                                       {"2", Text::tr("My pick, or the freer side")},
                                       {"3", Text::tr("Each by its own face")},
                                       {"4", Text::tr("By the first face, then by turns")},
                                       {"5-flip", Text::tr("By the dark die, with flips")},
                                       {"glyphs", Text::tr("By the lowest die (glyphs)")}}),
                       Option::choice("junctions", Text::tr("Junctions lead to"),
                                      Text::tr("With only tunnels, the map never ends."),
                                      {{"table", Text::tr("What their dice say")},
                                       {"tunnels", Text::tr("More tunnels")}}),
                       Option::number("room-exits", Text::tr("Dice for room exits"),
                                      Text::tr("How many d6 each chamber rolls for further exits."), 1, 0, 4),
                       compactOption(), withinOption()}),
            {{"as-written", Text::tr("As written"), {}},
             {"evening",
              Text::tr("An evening's dungeon"),
              {{"min-areas", "14"}, {"max-areas", "18"}, {"loose-exits", "close"}, {"compact", "yes"}}},
             adventurePreset(
                 {{"min-areas", "12"}, {"max-areas", "15"}, {"loose-exits", "close"}, {"compact", "yes"}})}};
        return info;
    }

    QStringList tables() const override { return {"tunnels-section", "tunnels-"}; }

    QString titleOfTable(const QString& name) const override {
        if (const auto purpose = named<Purpose>(name.section('-', 1)))
            return capitalised(titleOf(*purpose));
        return name == "tunnels-section"
                   ? Text::tr("Tunnels")
                   : (name == "tunnels-alcove" ? Text::tr("Alcoves") : Text::tr("What is in the water"));
    }

    void step(Step& step) const override {
        const Exit exit = step.exit.value_or(Exit{.portal = firstWayIn(step.run, tunnelWidth)});
        Purpose purpose = purposeOf(&exit);
        // A tunnel from another wall is better than a long way round from a last exit that is hemmed in.
        const bool mayEnd = !isLastChance(step) ||
                            (step.run.steps > 0 && !hasRoomForSection(step, narrowed(exit, tunnelWidth)) &&
                             wallForSection(step));
        if (!mayEnd && step.run.areas + 1 < step.number("min-areas") && purpose != Purpose::Tunnel &&
            step.run.steps > 0) {
            step.say(Text::tr("This is the last open exit, so it leads to a tunnel, not to %1.")
                         .arg(titleOf(purpose)));
            purpose = Purpose::Tunnel;
        }
        if (!rollBehind(step, narrowed(exit, widthOfWayTo(purpose)), purpose, mayEnd)) {
            if (!mayEnd || step.run.steps == 0 || (step.run.frame && !isLastChance(step)))
                return step.closeForLackOfRoom();
            closeExit(step.map, exit.id);
            step.say(Text::tr("Mapped ground hems in the exit to %1, so it is only a blind arch.")
                         .arg(titleOf(purpose)));
        }
        if (isLastChance(step))
            openAnotherWayOn(step);
    }

    void pause(Step& step) const override {
        if (step.tellsAStory())
            thinStairs(step);
    }

    /// A chamber for a tunnel that leads nowhere yet comes first, and a new tunnel last.
    int urgencyOf(const Map& map, const Exit& exit) const override {
        if (purposeOf(&exit) == Purpose::Tunnel)
            return 0;
        const Space& own = map.space(exit.side.space);
        return own.passage() && map.of<Link>(own.id).size() < 2 ? 2 : 1;
    }

    QString diceWanted(const Map& /*map*/, const Run* /*run*/, const Exit* exit) const override {
        return purposeOf(exit) == Purpose::Tunnel
                   ? Text::tr("3d6 as they lie, which is dark (1-3), 3d6 for the junction")
                   : Text::tr("a d6 for size, a d6 for an exit, 2d6 for beyond it");
    }

    std::optional<Calling> callingOf(const Map& /*map*/, const Run& /*run*/,
                                     const Space& area) const override {
        return area.origin.record.holds<ChamberRecord>() ? callingOfChamber(area) : Calling();
    }

    QJsonObject factsOf(const Space& area) const override {
        if (const auto chamber = area.origin.record.peek<ChamberRecord>())
            return {{"purpose", nameOf(chamber->purpose)}};
        const auto section = area.origin.record.peek<SectionRecord>();
        if (!section)
            return {};
        QJsonArray exits;
        for (const SideRecord& each : section->exits)
            exits << QJsonObject{{"third", each.third},
                                 {"face", each.face},
                                 {"match", nameOf(each.match)},
                                 {"side", nameOf(each.side)}};
        return {{"exits", exits}, {"junction", json::write(section->junction)}};
    }

    void migrate(Format1Thing& thing) const override { tunnels::migrate(thing); }

    bool reshape(Step& step, Id area) const override {
        return step.map.space(area).origin.record.holds<ChamberRecord>() && rebuildChamber(step, area);
    }

    void restock(Step& step, Id area) const override {
        if (step.map.space(area).origin.record.holds<ChamberRecord>())
            describeChamber(step, area);
        else
            step.describe(area, "tunnels-section");
    }
};

} // namespace

const Generator& generator() {
    static const Tunnels tunnels;
    return tunnels;
}

} // namespace pipdelve::tunnels
