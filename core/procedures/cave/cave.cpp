#include "core/procedures/cave/records.h"
#include "core/rolling/generator.h"

#include "core/base/text.h"
#include "core/edit/swelling.h"
#include "core/geometry/clipping.h"
#include "core/geometry/units.h"
#include "core/map/key.h"
#include "core/procedures/cave/forms.h"
#include "core/procedures/cave/lair.h"
#include "core/procedures/cave/packing.h"
#include "core/procedures/cave/water.h"
#include "core/rolling/architecture.h"
#include "core/rolling/looping.h"
#include "core/scenes/furnishing.h"
#include "core/scenes/rough_walls.h"

namespace pipdelve::cave {
namespace {

QString meaningOf(const Outcome& outcome, Look look, const Settings& settings) {
    const bool rough = look == Look::Rough;
    switch (outcome.result) {
    case Result::DeadEnd:
        return Text::tr("A dead end.");
    case Result::ShortTunnel:
        return Text::tr("A short tunnel runs on for about %1.").arg(lengthText(settings, squaresIn(30)));
    case Result::LongTunnel:
        return Text::tr("A long tunnel runs on for about %1, with a bend.")
            .arg(lengthText(settings, squaresIn(60)));
    case Result::SmallCave:
        return (rough ? Text::tr("A small cave, about %1.") : Text::tr("A small room, %1."))
            .arg(sizeText(settings, {squaresIn(40), squaresIn(30)}));
    case Result::LargeCave:
        return (rough ? Text::tr("A large cave, about %1.") : Text::tr("A great hall, %1."))
            .arg(sizeText(settings, {squaresIn(60), squaresIn(80)}));
    default:
        return Text::tr("A crossing, with %n way(s) on.", nullptr, static_cast<int>(outcome.waysOn.size()));
    }
}

void explain(Step& step, const Outcome& outcome) {
    step.say(meaningOf(outcome, step.look(), step.map.settings()));
    if (outcome.cracks > 0)
        step.say(Text::tr("%n more is/are too narrow to enter.", nullptr, outcome.cracks));
    if (outcome.face == 0)
        step.say(Text::tr("The first area needs no die."));
    if (outcome.betterOfTwo)
        step.say(Text::tr("It is the better of two dice."));
    if (outcome.firstOneRerolled)
        step.say(Text::tr("A 1 for the first area was rolled again."));
    if (outcome.ledOn)
        step.say(Text::tr("It would have closed the last exit, so it has a way on."));
    if (outcome.keptOpen)
        step.say(Text::tr("Rolled again to keep the last exit open."));
}

std::optional<Placement> placementFor(const Step& step, const Exit& exit, const Outcome& outcome) {
    const bool room = isCave(outcome.result) || outcome.result == Result::Crossing;
    const bool fresh = exit.side.space == Id::None;
    Spacing spacing{.square = step.look() == Look::Dressed};
    if (spacing.square)
        spacing.gap = 0.9;
    if (room && exit.side.end == End::Wall)
        spacing.shortestLead = fresh ? 4 : 3;
    return findPlace(step, exit, posesFor(outcome, step.look(), step.stream.branch("shape")), spacing);
}

/// The area and the lead to it, whichever are passages, swell and pinch.
void roughen(Step& step, Id area) {
    std::vector<Id> spaces{area};
    if (const Id lead = leadTo(step.map, area); lead != Id::None)
        spaces.push_back(lead);
    for (const Id id : spaces)
        if (step.map.space(id).passage())
            swell(step.map, id, &step.run);
}

/// A built room gets columns, a dais or the like within its bounds, if the rock there is free.
void giveStructure(Step& step, Id area) {
    const Box box = bounds(step.map.space(area).shape);
    const std::vector<Portal> ways = portalsOf(step.map, area);
    std::vector<Id> joined{area};
    for (const Link& link : step.map.of<Link>(area))
        joined.push_back(link.far(area).space);
    if (std::ranges::any_of(ways, [&](const Portal& way) { return box.grown(-0.01).contains(way.at); }))
        return;
    const Architecture built = architectureFor(box, ways, step.noise);
    const Space rebuilt{.shape = Room{built.floor}, .look = Look::Dressed};
    const Rock rock(step.map, step.run.level, &step.run);
    const Footprint print(rebuilt.shape);
    if (!rock.isFree(print, wallOfRock - 0.1, joined) ||
        rock.spaceNear(Footprint(Room{offset(built.floor, -0.05)}), 0, {area}) != Id::None ||
        (step.exit && rock.blocksExit(Footprint(box.grown(-1)), roomBeforeExit, step.exit->id)))
        return;
    step.map.update<Space>(area, [&](Space& space) { space.shape = rebuilt.shape; });
    refit(step.map, area, built.features, step.noise);
}

bool hasCave(const Step& step) {
    return std::ranges::any_of(step.map.all<Space>(), [&](const Space& space) {
        return space.origin.run == step.run.id &&
               (space.kind == kindOf(Result::SmallCave) || space.kind == kindOf(Result::LargeCave));
    });
}

class Cave final : public Generator {
public:
    const GeneratorInfo& info() const override {
        static const GeneratorInfo info{
            "cave",
            Text::tr("Cave Dice"),
            Text::tr("One d6 for each area: the pips are the picture."),
            "“Cave Dice” (Delta's D&D Hotspot)",
            withBrief(
                {minAreasOption(0), maxAreasOption(1000), looseExitsOption(),
                 Option::choice(
                     "keep-open", Text::tr("A cave too soon"),
                     Text::tr(
                         "What becomes of a cave that would close the last exit before the fewest areas exist."),
                     {{"reroll", Text::tr("Is rolled again")}, {"exit", Text::tr("Gains a way on")}}),
                 lookOption(Look::Rough),
                 atStart(Option::choice("first", Text::tr("First roll"),
                                        Text::tr("How the start is kept from being a dead end."),
                                        {{"reroll-1", Text::tr("Roll a 1 again")},
                                         {"any", Text::tr("Any result")},
                                         {"intersection", Text::tr("Always a crossing")},
                                         {"best-of-2", Text::tr("Better of 2d6, three times")}})),
                 Option::choice(
                     "forks", Text::tr("Crossings"), Text::tr("How many ways lead on from a crossing."),
                     {{"four-way", Text::tr("Three ways on")}, {"binary", Text::tr("Two ways on")}}),
                 Option::choice("dead-ends", Text::tr("Dead ends"),
                                Text::tr("A varied dead end is a cave-in, a drop, bars or a shaft."),
                                {{"plain", Text::tr("Plain")}, {"varied", Text::tr("Varied")}}),
                 Option::yesOrNo(
                     "loops", Text::tr("Loops"),
                     Text::tr("At the end, crawls join areas that lie close but far apart by the tunnels.")),
                 Option::yesOrNo("swap-4-5", Text::tr("Swap 4 and 5"),
                                 Text::tr("4 is the crossing, and 5 the small cave.")),
                 Option::yesOrNo(
                     "narrowing", Text::tr("Narrowing"),
                     Text::tr("Each further branch of a crossing is half as wide as the one before.")),
                 Option::yesOrNo("pincer", Text::tr("Pincer"),
                                 Text::tr("Split the band down two branches of a crossing.")),
                 withinOption()}),
            {{"as-written", Text::tr("As written"), {}},
             {"evening",
              Text::tr("An evening's lair"),
              {{"min-areas", "8"},
               {"max-areas", "30"},
               {"dead-ends", "varied"},
               {"keep-open", "exit"},
               {"loops", "yes"},
               {"loose-exits", "close"}}},
             adventurePreset({{"min-areas", "10"},
                              {"max-areas", "16"},
                              {"first", "best-of-2"},
                              {"dead-ends", "varied"},
                              {"keep-open", "exit"},
                              {"loops", "yes"},
                              {"loose-exits", "close"}})}};
        return info;
    }

    QStringList tables() const override { return {"cave-band", "cave-", "built-"}; }

    QString titleOfTable(const QString& name) const override {
        const std::map<QString, QString> titles{
            {"cave-band", Text::tr("Bands of monsters")},    {"cave-treasure", Text::tr("Their hoards")},
            {"cave-blocked", Text::tr("Blocked ways")},      {"cave-crossing", Text::tr("Crossings")},
            {"cave-dead-end", Text::tr("Dead ends")},        {"cave-large", Text::tr("Large caves")},
            {"cave-small", Text::tr("Small caves")},         {"cave-tunnel", Text::tr("Tunnels")},
            {"built-crossing", Text::tr("Built crossings")}, {"built-dead-end", Text::tr("Built dead ends")},
            {"built-large", Text::tr("Great halls")},        {"built-small", Text::tr("Small rooms")},
            {"built-tunnel", Text::tr("Corridors")}};
        return titles.at(name);
    }

    void step(Step& step) const override {
        const Rules rules(step.run.options);
        const Exit exit =
            step.exit.value_or(Exit{.portal = firstWayIn(step.run, squaresIn(rules.entranceFeet()))});
        const double feetWide =
            std::clamp(exit.record.as<ExitRecord>().feetWide.value_or(rules.entranceFeet()), 2.0, 20.0);
        if (step.run.frame)
            for (const Result result : {Result::LargeCave, Result::Crossing, Result::LongTunnel,
                                        Result::SmallCave, Result::ShortTunnel, Result::DeadEnd})
                if (!placementFor(step, exit, outcomeOf(rules, result, feetWide))) {
                    step.closeForLackOfRoom();
                    return;
                }

        Outcome outcome = rollArea(rules,
                                   {step.run.areas, !step.hasOtherExit(), feetWide,
                                    rules.cavesLeadOn && !step.hasOtherExit() && hasCave(step)},
                                   step.dice);
        const bool rough = step.look() == Look::Rough;
        const Foresight foresight =
            rough ? lookAhead(step, rules, outcome, rules.cavesLeadOn && hasCave(step)) : Foresight();
        std::optional<Placement> found = rough ? packed(step, exit, outcome, foresight) : std::nullopt;
        if (!found)
            found = placementFor(step, exit, outcome);
        // A frame that has room for a cave may have none for its way on.
        if (!found) {
            outcome.waysOn.clear();
            outcome.ledOn = false;
            found = placementFor(step, exit, outcome);
        }
        explain(step, outcome);
        const Placement& placed = found.value();
        const Id area = step.addArea(placed.shape, kindOf(outcome.result), step.look(),
                                     Record::of(AreaRecord{outcome.face}));
        step.map.update<Space>(area,
                               [&](Space& space) { space.junction = outcome.result == Result::Crossing; });
        joinPlaced(step, exit, placed, area);
        for (int i = 0; i < std::ssize(placed.exits); ++i) {
            const Side side{area, placed.entry == End::Wall ? End::Wall : End::Last};
            const bool crack = i >= std::ssize(outcome.waysOn);
            const Id id = step.addExit(side, placed.exits[i], i, {},
                                       crack ? Record() : Record::of(ExitRecord{outcome.waysOn[i]}));
            if (crack)
                step.map.update<Exit>(id, [](Exit& each) { each.kind = ExitKind::Crack; });
        }
        if (rough) {
            roughen(step, area);
            followStream(step, exit, area, foresight);
            if (step.exit)
                stretchToRoughWalls(step.map, exit.side.space);
        } else if (isCave(outcome.result)) {
            giveStructure(step, area);
        }
        describe(step, area);
    }

    void pause(Step& step) const override {
        settleBand(step);
        if (step.option("loops") == "yes")
            step.say(loopLevel(step.map, step.run.level, &step.run).join(' '));
    }

    QString diceWanted(const Map& /*map*/, const Run* run, const Exit* /*exit*/) const override {
        return run && run->areas < 3 && Rules(run->options).first == Rules::First::BestOfTwo
                   ? Text::tr("two d6")
                   : Text::tr("one d6");
    }

    std::optional<int> sizeByRules(const Options& options, Stream run) const override {
        return frameSize(options) ? std::nullopt : std::optional(countAreas(Rules(options), run));
    }

    std::optional<Calling> callingOf(const Map& /*map*/, const Run& run, const Space& area) const override {
        Calling calling{.blocked = area.kind == "dead-end" && run.options.at("dead-ends") == "varied"};
        if (isLair(area)) {
            calling.creatures = true;
            calling.threat = Threat::Moderate;
            calling.rank = Calling::Rank::Lair;
        }
        return calling;
    }

    QJsonObject factsOf(const Space& area) const override {
        const auto own = area.origin.record.peek<AreaRecord>();
        return own ? QJsonObject{{"roll", own->roll > 0 ? QJsonValue(own->roll) : QJsonValue()},
                                 {"lair", own->lair}}
                   : QJsonObject();
    }

    void migrate(Format1Thing& thing) const override { cave::migrate(thing); }

    void restock(Step& step, Id area) const override {
        describe(step, area);
        if (isLair(step.map.space(area)))
            changeBand(step);
    }

private:
    static void describe(Step& step, Id area) {
        const Space& space = step.map.space(area);
        const std::map<QString, QString> tables{{"dead-end", "dead-end"},
                                                {"tunnel", "tunnel"},
                                                {"intersection", "crossing"},
                                                {"large-cave", "large"}};
        const bool blocked = space.kind == "dead-end" && step.option("dead-ends") == "varied";
        const QString table = (space.look == Look::Rough ? "cave-" : "built-") +
                              (tables.contains(space.kind) ? tables.at(space.kind) : "small");
        step.describe(area, blocked ? "cave-blocked" : table);
    }
};

} // namespace

const Generator& generator() {
    static const Cave cave;
    return cave;
}

} // namespace pipdelve::cave
