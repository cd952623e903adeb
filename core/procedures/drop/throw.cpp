#include "core/procedures/drop/throw.h"

#include "core/base/error.h"
#include "core/base/text.h"

#include <QRegularExpression>

namespace pipdelve::drop {
namespace {

constexpr Point spreadOnFullSheet{55, 42};

QString nameOf(const Throw& dice, std::size_t index) {
    const DroppedDie& die = dice[index];
    return Text::tr("die %1 (%2)")
        .arg(QString::number(index + 1),
             QString("%1:%2@%3,%4").arg(die.sides).arg(die.face).arg(die.at.x).arg(die.at.y));
}

RequestError tooMany() {
    return RequestError(Text::tr("A throw has from 1 to %1 dice.").arg(mostDice));
}

} // namespace

std::vector<int> parseFistful(const QString& text) {
    static const QRegularExpression between("[\\s,;+]+");
    static const QRegularExpression form(R"(^(\d{0,4})[dD](\d{1,4})$)");
    std::vector<int> fistful;
    for (const QString& word : text.split(between, Qt::SkipEmptyParts)) {
        const auto match = form.match(word);
        const int sides = match.captured(2).toInt();
        if (sides < 2 || sides > mostSides)
            throw RequestError(
                Text::tr("“%1” in the option dice is not a number of dice such as 5d6, from d2 to d100.")
                    .arg(excerpt(word)));
        fistful.insert(fistful.end(), match.captured(1).isEmpty() ? 1 : match.captured(1).toInt(), sides);
        if (fistful.size() > mostDice)
            throw tooMany();
    }
    if (fistful.empty())
        throw tooMany();
    if (fistful.size() > 1 && std::ranges::count(fistful, 20) == std::ssize(fistful))
        throw RequestError(Text::tr("The dice must be mixed, not all d20."));
    return fistful;
}

Throw parseThrow(const QString& text) {
    static const QRegularExpression form(
        R"(^[dD]?(\d{1,4}):(\d{1,4})@(-?\d{1,5}(?:\.\d+)?),(-?\d{1,5}(?:\.\d+)?)$)");
    Throw dice;
    for (const QString& word : text.simplified().split(' ')) {
        const auto match = form.match(word);
        if (!match.hasMatch())
            throw RequestError(
                Text::tr("In the throw, die %1 (%2) is not written SIDES:FACE@X,Y, as in 6:3@40,50.")
                    .arg(QString::number(dice.size() + 1), excerpt(word)));
        dice.push_back({match.captured(1).toInt(),
                        match.captured(2).toInt(),
                        {match.captured(3).toDouble(), match.captured(4).toDouble()}});
    }
    checkThrow(dice);
    return dice;
}

void checkThrow(const Throw& dice) {
    if (dice.empty() || dice.size() > mostDice)
        throw tooMany();
    for (std::size_t i = 0; i < dice.size(); ++i) {
        const DroppedDie& die = dice[i];
        if (die.sides < 2 || die.sides > mostSides || !(length(die.at) < 1e6))
            throw RequestError(
                Text::tr("In the throw, %1 is not a die from d2 to d100 on the table.").arg(nameOf(dice, i)));
        if (die.face < 1 || die.face > die.sides)
            throw RequestError(Text::tr("In the throw, %1 shows a face that a d%2 lacks.")
                                   .arg(nameOf(dice, i), QString::number(die.sides)));
        for (std::size_t j = 0; j < i; ++j)
            if (distance(die.at, dice[j].at) < dieAcross - 1e-9)
                throw RequestError(
                    Text::tr("In the throw, %1 overlaps %2: their centres must be %3 mm apart.")
                        .arg(nameOf(dice, i), nameOf(dice, j), QString::number(dieAcross)));
    }
}

Throw scatter(const std::vector<int>& fistful, Point sheet, Dice& dice, Random& random) {
    Throw thrown;
    for (const int sides : fistful) {
        DroppedDie die{sides, dice.roll(sides, Text::tr("the next die of the throw"))};
        die.degrees = random.below(360);
        // A die that lands on another bounces, and further each time.
        for (int bounces = 0;
             bounces == 0 ||
             std::ranges::any_of(
                 thrown, [&](const DroppedDie& other) { return distance(other.at, die.at) < dieAcross; });
             ++bounces) {
            const double across = random.bell() * std::min(spreadOnFullSheet.x, sheet.x * 0.36);
            const double down = random.bell() * std::min(spreadOnFullSheet.y, sheet.y * 0.36);
            die.at = snapped(sheet * 0.5 + Point{across, down} * (1 + bounces / 40.0), 0.5);
        }
        thrown.push_back(die);
    }
    return thrown;
}

} // namespace pipdelve::drop
