#include "core/procedures/cave/rules.h"

#include "core/base/text.h"
#include <deque>

namespace pipdelve::cave {
namespace {

constexpr double narrowestWay = 2; // feet
constexpr double usualWay = 10;
constexpr int areasRolledTwice = 3;

Result resultOf(const Rules& rules, int face) {
    switch (face) {
    case 1:
        return Result::DeadEnd;
    case 2:
        return Result::ShortTunnel;
    case 3:
        return Result::LongTunnel;
    case 4:
        return rules.swapFourAndFive ? Result::Crossing : Result::SmallCave;
    case 5:
        return rules.swapFourAndFive ? Result::SmallCave : Result::Crossing;
    default:
        return Result::LargeCave;
    }
}

int betterOfTwo(const Rules& rules, Dice& dice) {
    const int first = dice.roll(6, Text::tr("the next area (first of two)"));
    const int second = dice.roll(6, Text::tr("the next area (second of two)"));
    const bool keepFirst = resultOf(rules, first) >= resultOf(rules, second);
    dice.fallen()[dice.fallen().size() - (keepFirst ? 1 : 2)].setAside = true;
    return keepFirst ? first : second;
}

} // namespace

Rules::Rules(const Options& options)
    : first(static_cast<First>(
          QStringList{"reroll-1", "any", "intersection", "best-of-2"}.indexOf(options.at("first")))),
      minAreas(options.at("min-areas").toInt()), maxAreas(options.at("max-areas").toInt()),
      swapFourAndFive(options.at("swap-4-5") == "yes"), binary(options.at("forks") == "binary"),
      narrowing(options.at("narrowing") == "yes"), cavesLeadOn(options.at("keep-open") == "exit") {}

Outcome outcomeOf(const Rules& rules, Result result, double feetWide) {
    Outcome outcome{result};
    if (result == Result::ShortTunnel || result == Result::LongTunnel)
        outcome.waysOn = {feetWide};
    if (result != Result::Crossing)
        return outcome;
    for (int branch = 0; branch < (rules.binary ? 2 : 3); ++branch) {
        if (feetWide < narrowestWay)
            ++outcome.cracks;
        else
            outcome.waysOn.push_back(feetWide);
        if (rules.narrowing)
            feetWide /= 2;
    }
    return outcome;
}

Outcome rollArea(const Rules& rules, const Situation& situation, Dice& dice) {
    using First = Rules::First;
    if (situation.areas == 0 && rules.first == First::Crossing)
        return outcomeOf(rules, Result::Crossing, situation.feetWide);
    const bool twice = rules.first == First::BestOfTwo && situation.areas < areasRolledTwice;
    bool firstOneRerolled = false;
    bool keptOpen = false;
    for (;;) {
        const int face = twice ? betterOfTwo(rules, dice) : dice.roll(6, Text::tr("the next area"));
        Outcome outcome = outcomeOf(rules, resultOf(rules, face), situation.feetWide);
        const bool closes = outcome.waysOn.empty() && situation.lastExit;
        const bool tooSoon = closes && situation.areas + 1 < rules.minAreas;
        const bool cave = isCave(outcome.result);
        // The GM's own die stands, unless the GM has another for it.
        const bool stands = dice.wouldOverrule();
        if (situation.areas == 0 && rules.first == First::RerollOne && face == 1) {
            firstOneRerolled = true;
        } else if (!stands &&
                   (rules.cavesLeadOn ? closes && !cave && (tooSoon || !situation.anyCave) : tooSoon)) {
            keptOpen = true;
        } else {
            outcome.ledOn = tooSoon && cave;
            // However narrow the way in was, so that a long complex is not all crawlways.
            if (outcome.ledOn)
                outcome.waysOn = {usualWay};
            outcome.face = face;
            outcome.firstOneRerolled = firstOneRerolled;
            outcome.keptOpen = keptOpen;
            outcome.betterOfTwo = twice;
            return outcome;
        }
        for (Die& die : dice.fallen())
            die.setAside = true;
    }
}

QString kindOf(Result result) {
    return std::array{"dead-end", "small-cave", "large-cave", "tunnel", "tunnel", "intersection"}.at(
        static_cast<std::size_t>(result));
}

int countAreas(const Rules& rules, Stream run) {
    std::deque<std::pair<Stream, double>> exits{{run.branch(0), rules.entranceFeet()}};
    EnteredDice none;
    int areas = 0;
    bool anyCave = false;
    for (; !exits.empty() && areas < rules.maxAreas; ++areas) {
        const Stream step = exits.front().first.branch(0);
        Dice dice(step.branch("dice"), none);
        const Outcome outcome =
            rollArea(rules, {areas, exits.size() == 1, exits.front().second, anyCave}, dice);
        anyCave = anyCave || isCave(outcome.result);
        exits.pop_front();
        int index = 0;
        for (const double width : outcome.waysOn)
            exits.emplace_back(step.branch(index++), width);
    }
    return areas;
}

} // namespace pipdelve::cave
