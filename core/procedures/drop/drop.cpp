#include "core/procedures/drop/records.h"
#include "core/rolling/generator.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/map/key.h"
#include "core/procedures/drop/contents.h"
#include "core/procedures/drop/digging.h"
#include "core/procedures/drop/layout.h"
#include "core/procedures/drop/terrain.h"

namespace pipdelve::drop {
namespace {

/// Squares of a frame to leave round the dice for their rooms, and for the way in from an older map.
constexpr double frameMargin = 7;
constexpr double leadMargin = 8;

/// A throw that makes too few rooms is taken again so many times at most.
constexpr int mostThrows = 40;

Option fewestRoomsOption() {
    return atStart(Option::number("min-areas", Text::tr("Fewest areas"),
                                  Text::tr("Dice that make fewer rooms than this are thrown again."), 0, 0,
                                  100));
}

/// In about the proportions of the usual one.
QString fistfulOf(int count) {
    constexpr std::array sides{6, 8, 6, 10, 4, 6, 12, 8, 6, 20, 10, 6};
    std::map<int, int> counts;
    for (int die = 0; die < count; ++die)
        ++counts[sides.at(die % sides.size())];
    QStringList groups;
    for (const auto& [each, many] : counts)
        groups << QString("%1d%2").arg(many).arg(each);
    return groups.join(',');
}

/// The best of the throws, if none makes rooms enough. One that the GM's own dice decide is not taken again.
Throw thrown(const Options& options, Point sheet, Dice& dice, Random& random, bool own = false) {
    const std::vector<int> fistful = parseFistful(options.at("dice"));
    Throw best = scatter(fistful, sheet, dice, random);
    const auto rooms = [&](const Throw& each) { return std::ssize(bubblesOf(each, sheet)); };
    for (int tries = 1; !own && tries < mostThrows && rooms(best) < options.at("min-areas").toInt();
         ++tries) {
        const std::vector<Die> kept = std::exchange(dice.fallen(), {});
        if (Throw next = scatter(fistful, sheet, dice, random); rooms(next) > rooms(best))
            best = std::move(next);
        else
            dice.fallen() = kept;
    }
    return best;
}

bool anyOnSheet(const State& state) {
    return !bubblesOf(state.dice, state.sheet).empty();
}

void throwAgainWhileEmpty(Step& step, State& state) {
    std::vector<int> fistful;
    for (const DroppedDie& die : state.dice)
        fistful.push_back(die.sides);
    while (!anyOnSheet(state)) {
        step.say(Text::tr("No die stayed on the sheet, so they are thrown again."));
        for (Die& die : step.dice.fallen())
            die.setAside = true;
        state.dice = scatter(fistful, state.sheet, step.dice, step.dealer.random());
    }
}

void dropDice(Step& step, State& state) {
    if (!step.option("throw").isEmpty()) {
        state.dice = parseThrow(step.option("throw"));
        for (const DroppedDie& die : state.dice)
            step.dice.fallen().push_back({die.sides, die.face});
    } else {
        if (const auto& frame = step.run.frame) {
            const auto side = [&](double squares, double most) {
                return std::clamp(
                    (squares - frameMargin - (step.exit ? leadMargin : 0)) * millimetresToSquare, 2.0, most);
            };
            state.sheet = {side(frame->width(), sheetSize.x), side(frame->height(), sheetSize.y)};
        }
        if (!step.picked<EmptySheetPick>() && !step.dice.waits())
            state.dice = thrown(step.run.options, state.sheet, step.dice, step.dealer.random(),
                                step.dice.hasEntered());
    }
    if (!state.dice.empty())
        throwAgainWhileEmpty(step, state);
    std::vector<Die>& fallen = step.dice.fallen();
    for (std::size_t i = 0; i < state.dice.size(); ++i)
        fallen[fallen.size() - state.dice.size() + i].setAside = !onSheet(state.dice[i], state.sheet);
    if (step.exit)
        state.wayIn = step.exit->id;
    placeSheet(step, state);
    step.say(describeThrow(state));
}

void drawRooms(Step& step, State& state) {
    if (state.dice.empty())
        throw RequestError(Text::tr("No die lies on the sheet yet. Click where one lies."));
    throwAgainWhileEmpty(step, state);
    placeSheet(step, state);
    drawBubbles(step, state);
    step.say(Text::tr("A loose outline round each die, or each cluster of dice, makes %n room(s).", nullptr,
                      static_cast<int>(state.areas.size())));
}

/// Returns whether the walk is over.
bool walkOn(Step& step, State& state) {
    Walk walk = state.walk();
    if (walk.finished())
        return true;
    const RoomPick* pick = step.picked<RoomPick>();
    const Stride stride = walk.next(
        pick ? static_cast<int>(std::ranges::find(state.areas, pick->area) - state.areas.begin()) : -1);
    state.walked.push_back(stride.room);
    const auto room = [&](int index) { return referenceTo(state.areas[index]); };
    const Id area = state.areas[stride.room];
    const int sum = walk.rooms()[stride.room].sum;
    step.roll.area = area;

    if (stride.entrance)
        step.say(Text::tr("%1 has the lowest sum of the untouched rooms, and gets an entrance.")
                     .arg(room(stride.room)));
    QStringList names;
    for (const int to : stride.linkedTo)
        names << room(to);
    if (names.isEmpty())
        step.say(Text::tr("%1 has no other room to link to.").arg(room(stride.room)));
    else
        step.say((sum % 2 == 0 ? Text::tr("%1 sums to %2, even, so it links to %3.")
                               : Text::tr("%1 sums to %2, odd, so it links to %3."))
                     .arg(room(stride.room), QString::number(sum), listed(names)));
    for (const Tunnel& tunnel : stride.tunnels) {
        drawTunnel(step, state, tunnel);
        if (tunnel.secret)
            step.say(
                Text::tr("The walk has doubled back, so a secret tunnel runs to %1.").arg(room(tunnel.to)));
        else if (tunnel.door)
            step.say(Text::tr("The way to %1 is only a door.").arg(room(tunnel.to)));
    }
    if (stride.entrance && step.map.find<Space>(area))
        drawEntrance(step, state, area);
    if (stride.ended)
        step.say(Text::tr("This walk ends."));
    if (walk.finished() && step.look() == Look::Rough)
        addTerrain(step, state);
    return walk.finished();
}

class Drop final : public Generator {
public:
    const GeneratorInfo& info() const override {
        static const GeneratorInfo info{
            "drop",
            Text::tr("Dice drop"),
            Text::tr("A fistful of dice on a sheet: where they land is the cave."),
            "“Quick Cave Generator” (Mediums and Messages)",
            withBrief(
                {atStart(Option::text("dice", Text::tr("Dice"), Text::tr("The fistful to drop."),
                                      "1d4,5d6,2d8,2d10,1d12,1d20")),
                 Option::choice("font", Text::tr("Font"),
                                Text::tr("Who lives here. As rolled, two caves in three are elemental."),
                                {{"rolled", Text::tr("As rolled")},
                                 {"random", Text::tr("An even choice")},
                                 {"animals", Text::tr("Animals")},
                                 {"bandits", Text::tr("Bandits")},
                                 {"undead", Text::tr("Undead")},
                                 {"elementals", Text::tr("Elementals")}}),
                 Option::choice("four", Text::tr("A 4 is"),
                                Text::tr("The ranges for traps and treasure overlap at 4."),
                                {{"both", Text::tr("Trap and treasure")},
                                 {"trap", Text::tr("A trap")},
                                 {"treasure", Text::tr("Treasure")}}),
                 atStart(Option::text(
                     "throw", Text::tr("Real throw"),
                     Text::tr("SIDES:FACE@X,Y for each die, in millimetres, such as 6:3@40,50 8:7@90,52."))),
                 lookOption(Look::Rough), withinOption(), fewestRoomsOption()}),
            {{"as-written", Text::tr("As written"), {}},
             {"evening", Text::tr("Any font, evenly"), {{"font", "random"}}},
             adventurePreset({{"font", "random"}, {"dice", fistfulOf(16)}, {"min-areas", "10"}})},
            mostSides,
            false};
        return info;
    }

    QStringList tables() const override {
        return {"bandits-encounters", "animals-", "bandits-", "undead-", "elementals-"};
    }

    void check(const Options& options) const override {
        parseFistful(options.at("dice"));
        if (!options.at("throw").isEmpty())
            parseThrow(options.at("throw"));
    }

    QString titleOfTable(const QString& name) const override {
        const std::map<QString, QString> titles{{"encounters", Text::tr("%1: encounters")},
                                                {"omens", Text::tr("%1: omens")},
                                                {"rooms", Text::tr("%1: rooms")},
                                                {"traps", Text::tr("%1: traps")},
                                                {"treasure", Text::tr("%1: treasure")}};
        return titles.at(name.section('-', 1))
            .arg(capitalised(titleOf(named<Font>(name.section('-', 0, 0)).value())));
    }

    void step(Step& step) const override {
        State state = stateOf(step.run);
        bool stageOver = true;
        switch (state.stage) {
        case Stage::Drop:
            dropDice(step, state);
            break;
        case Stage::Bubbles:
            drawRooms(step, state);
            break;
        case Stage::Tunnels:
            stageOver = walkOn(step, state);
            break;
        case Stage::Key:
            readKey(step, state);
            break;
        case Stage::Font:
            readFont(step, state);
            break;
        case Stage::Details:
            answerQuestions(step, state);
            step.run.reserved.reset();
            break;
        case Stage::Done:
            return;
        }
        if (stageOver)
            state.stage = static_cast<Stage>(static_cast<int>(state.stage) + 1);
        step.run.record.set(state);
    }

    bool hasStageLeft(const Run& run) const override {
        return run.record.peek<State>().value_or(State()).stage != Stage::Done;
    }

    bool isPast(const Run& run, const QString& option) const override {
        const std::map<QString, Stage> readIn{
            {"look", Stage::Bubbles}, {"four", Stage::Key}, {"font", Stage::Font}};
        return readIn.contains(option) &&
               run.record.peek<State>().value_or(State()).stage > readIn.at(option);
    }

    QString diceWanted(const Map& /*map*/, const Run* run, const Exit* /*exit*/) const override {
        return run && run->steps > 0 ? QString() : Text::tr("the face of each die, in order");
    }

    std::optional<int> sizeByRules(const Options& options, Stream run) const override {
        if (frameSize(options) || !options.at("throw").isEmpty())
            return std::nullopt;
        const Stream first = run.branch(0).branch(0);
        EnteredDice none;
        Dice dice(first.branch("dice"), none);
        Random random(first.branch("cards"));
        for (;;)
            if (const auto rooms = bubblesOf(thrown(options, sheetSize, dice, random), sheetSize);
                !rooms.empty())
                return static_cast<int>(rooms.size());
    }

    std::optional<Calling> callingOf(const Map& /*map*/, const Run& run, const Space& area) const override {
        return drop::callingOf(stateOf(run), area);
    }

    QStringList residentsOf(const Run& run) const override { return residentsFor(run, stateOf(run)); }

    int fewestAreasOf(const Run& run) const override {
        const State state = stateOf(run);
        return static_cast<int>(bubblesOf(state.dice, state.sheet).size());
    }

    Options sizedFor(int areas) const override {
        return {{"dice", fistfulOf(std::min(areas + areas / 4 + 1, 40))},
                {"min-areas", QString::number(std::min(areas, 100))}};
    }

    QJsonObject factsOf(const Space& area) const override {
        const auto own = area.origin.record.peek<RoomRecord>();
        if (!own)
            return {};
        QJsonObject facts{
            {"dice", json::write(own->dice)}, {"sum", own->sum}, {"contents", json::write(own->contents)}};
        if (!own->fonts.empty())
            facts["fonts"] = json::write(own->fonts);
        return facts;
    }

    void migrate(Format1Thing& thing) const override { drop::migrate(thing); }

    void restock(Step& step, Id area) const override {
        fillRoom(step, stateOf(step.run), area);
        step.map.update<Space>(area, [](Space& space) {
            space.key->notes = joined({space.key->notes, space.origin.record.as<RoomRecord>().habits}, "\n");
        });
    }
};

} // namespace

const Generator& generator() {
    static const Drop drop;
    return drop;
}

} // namespace pipdelve::drop
