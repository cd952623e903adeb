#include "core/procedures/tarot/records.h"
#include "core/rolling/generator.h"

#include "core/base/text.h"
#include "core/procedures/tarot/halls.h"
#include "core/procedures/tarot/layout.h"
#include "core/procedures/tarot/plots.h"
#include "core/procedures/tarot/reading.h"
#include "core/procedures/tarot/rooms.h"

namespace pipdelve::tarot {
namespace {

/// The one that the GM clicked, or else the one nearest the start.
std::optional<int> cardToTurn(const Step& step, const Spread& spread) {
    if (const CardPick* pick = step.picked<CardPick>();
        pick && pick->place >= 0 && pick->place < spread.size() && !spread.faceUp(pick->place))
        return pick->place;
    std::optional<int> nearest;
    for (int place = 0; place < spread.size(); ++place)
        if (!spread.faceUp(place) &&
            (!nearest || spread.distance(place, spread.start) < spread.distance(*nearest, spread.start)))
            nearest = place;
    return nearest;
}

void turnCard(Step& step, Spread& spread, int place) {
    const Card& card = spread.cards[place];
    planPlots(step, spread);
    spread.areas[place] = addRoom(step, spread, place);
    followLinks(step, spread);
    suggest(step, spread, place);
    step.roll.card = codeOf(card);
    step.say(readingOf(card, step.option("deck") == "playing"));
}

class Tarot final : public Generator {
public:
    const GeneratorInfo& info() const override {
        static const GeneratorInfo info{
            "tarot",
            Text::tr("Tarot"),
            Text::tr("A spread of cards: their facing makes the halls, their reading the key."),
            "“Another Brick In The Wall Dungeon Generator” (Zak Sabbath)",
            withBrief(
                {atStart(Option::choice("deck", Text::tr("Deck"),
                                        Text::tr("The full deck adds the 22 major arcana as quiet rooms."),
                                        {{"minor", Text::tr("Minor arcana")},
                                         {"full", Text::tr("Full tarot")},
                                         {"playing", Text::tr("Playing cards")}})),
                 atStart(Option::number("quiet", Text::tr("Quiet rooms"),
                                        Text::tr("How many major arcana to shuffle into the minor ones."), 0,
                                        0, majorArcana)),
                 atStart(
                     Option::number("columns", Text::tr("Columns"), Text::tr("Places across."), 9, 1, 79)),
                 atStart(Option::number("rows", Text::tr("Rows"), Text::tr("Places down."), 5, 1, 79)),
                 atStart(Option::text(
                     "start", Text::tr("Start"),
                     Text::tr(
                         "The empty place as column,row from 0, such as 4,2. By default the centre, or the near edge when joined to a map."))),
                 atStart(Option::text(
                     "spread", Text::tr("Real deal"),
                     Text::tr(
                         "Your own cards, row by row: 3W,QSr,10P,-,NC. Ranks A, 2-10, P, N, Q, K; suits W, S, C, P; r is reversed; - is the start."))),
                 Option::choice(
                     "islands",
                     Text::tr("Cut-off groups"), Text::tr("A lone card always lies behind a secret door."),
                     {{"secret", Text::tr("Secret doors")}, {"doors", Text::tr("Ordinary doors")}}),
                 atStart(Option::choice(
                     "draw", Text::tr("Draw as"), Text::tr("What stands for each card."),
                     {{"rooms", Text::tr("Varied chambers")}, {"geomorphs", Text::tr("Geomorphs")}})),
                 lookOption(Look::Dressed),
                 atOnce(Option::choice("labels", Text::tr("Label rooms"),
                                       Text::tr("What marks a room on the map."),
                                       {{"numbers", Text::tr("By number")}, {"cards", Text::tr("By card")}})),
                 atOnce(Option::choice("key-order", Text::tr("Sort the key"),
                                       Text::tr("The order of the rooms in the key."),
                                       {{"number", Text::tr("By number")},
                                        {"suit", Text::tr("By suit")},
                                        {"reading", Text::tr("In reading order")}})),
                 withinOption()}),
            {{"small", Text::tr("A small spread"), {{"columns", "5"}, {"rows", "3"}}},
             {"as-written", Text::tr("As written"), {}},
             adventurePreset({{"columns", "5"}, {"rows", "3"}, {"start", "0,1"}, {"islands", "doors"}})},
            0,
            false};
        return info;
    }

    QStringList tables() const override { return {"tarot-wands-queen", "tarot-"}; }

    void check(const Options& options) const override { spreadAskedFor(options); }

    QString titleOfTable(const QString& name) const override {
        for (const Suit suit : {Suit::Wands, Suit::Swords, Suit::Coins})
            for (int rank = ace; rank <= king; ++rank)
                if (name == QString("tarot-%1-%2").arg(nameOf(suit), rankName({suit, rank})))
                    return titleOf(Card{suit, rank}, false);
        return name == "tarot-cups"
                   ? Text::tr("Cups, of any rank")
                   : (name == "tarot-arcana" ? Text::tr("The major arcana") : Text::tr("Vermin"));
    }

    void step(Step& step) const override {
        Spread spread = step.run.steps == 0 ? spreadAskedFor(step.run.options) : spreadOf(step.run);
        if (step.run.steps == 0) {
            layStart(step, spread);
            planPlots(step, spread);
            step.say(Text::tr("%n card(s) lie face down round the start.", nullptr, spread.size() - 1));
        } else if (const auto place = cardToTurn(step, spread)) {
            turnCard(step, spread, *place);
        } else {
            spread.read = true;
            placeDoors(spread, step.dealer.random());
            followLinks(step, spread);
            step.run.reserved.reset();
            step.say(spread.doors.empty()
                         ? Text::tr("Every room can be reached as the cards lie.")
                         : Text::tr("%n cut-off group(s) each get a door, so that every room can be found.",
                                    nullptr, static_cast<int>(spread.doors.size())));
            step.say(Text::tr("The reading is in the key."));
        }
        writeReading(step, spread);
        step.run.record.set(spread);
    }

    bool hasStageLeft(const Run& run) const override {
        return !run.record.peek<Spread>().value_or(Spread()).read;
    }

    QString diceWanted(const Map& /*map*/, const Run* /*run*/, const Exit* /*exit*/) const override {
        return {};
    }

    std::optional<int> sizeByRules(const Options& options, Stream /*run*/) const override {
        return frameSize(options) ? std::nullopt : std::optional(spreadAskedFor(options).size());
    }

    std::optional<Calling> callingOf(const Map& /*map*/, const Run& /*run*/,
                                     const Space& area) const override {
        return tarot::callingOf(area);
    }

    int fewestAreasOf(const Run& run) const override { return spreadOf(run).size(); }

    Options sizedFor(int areas) const override {
        const int rows = std::clamp(static_cast<int>(std::sqrt(areas / 1.3)), 2, 6);
        const int columns = std::clamp((areas + rows / 2) / rows, 2, 9);
        return {{"columns", QString::number(columns)},
                {"rows", QString::number(rows)},
                {"start", QString("0,%1").arg(rows / 2)}};
    }

    void present(const Options& options, Space& area) const override { tarot::present(options, area); }
    QJsonObject factsOf(const Space& area) const override { return tarot::factsOf(area); }

    void migrate(Format1Thing& thing) const override { tarot::migrate(thing); }

    bool reshape(Step& step, Id area) const override {
        const Spread spread = spreadOf(step.run);
        const auto place = static_cast<int>(std::ranges::find(spread.areas, area) - spread.areas.begin());
        return place != spread.start && place != spread.size() && rebuildRoom(step, spread, place);
    }

    void restock(Step& step, Id area) const override {
        const Spread spread = spreadOf(step.run);
        const auto place = static_cast<int>(std::ranges::find(spread.areas, area) - spread.areas.begin());
        if (place == spread.start || place == spread.size())
            return;
        suggest(step, spread, place);
        writeReading(step, spread);
    }
};

} // namespace

const Generator& generator() {
    static const Tarot tarot;
    return tarot;
}

} // namespace pipdelve::tarot
