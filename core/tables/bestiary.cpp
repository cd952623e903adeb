#include "core/tables/bestiary.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/tables/rolls.h"

#include <QHash>

#include <array>
#include <cmath>
#include <numeric>

namespace pipdelve {

Bestiary merged(Bestiary bestiary, const Bestiary& added) {
    QHash<QString, std::size_t> places;
    for (std::size_t i = 0; i < bestiary.size(); ++i)
        places[bestiary[i].name] = i;
    for (const Creature& creature : added) {
        if (const std::size_t place = places.value(creature.name, bestiary.size()); place < bestiary.size()) {
            bestiary[place] = creature;
        } else {
            places[creature.name] = place;
            bestiary.push_back(creature);
        }
    }
    return bestiary;
}

void checkCreature(const Creature& creature) {
    if (creature.name.trimmed().isEmpty())
        throw RequestError(Text::tr("A creature needs a name."));
    qsizetype size =
        creature.name.size() + creature.kind.size() + creature.appearing.size() + creature.tactics.size();
    for (const Stat& stat : creature.stats)
        size += 1 + stat.label.size() + stat.text.size();
    if (size > limits::noteCharacters)
        throw RequestError(Text::tr("“%1” has more than the limit of %L2 characters.")
                               .arg(excerpt(creature.name))
                               .arg(limits::noteCharacters));
}

int rollAppearing(const Creature& creature, Random& random) {
    // "1d6 (3d6)" gives the number in a lair too.
    const QString usual = creature.appearing.section('(', 0, 0).trimmed();
    int count = 1;
    if (const auto dice = spreadsheet::diceIn(usual)) {
        double place = random.between(0, std::accumulate(dice->ways.begin(), dice->ways.end(), 0.0));
        for (count = dice->lowest; count < dice->highest() && place >= dice->waysOf(count); ++count)
            place -= dice->waysOf(count);
    } else if (const auto rolls = spreadsheet::rollsIn(usual)) {
        const int low = std::clamp(rolls->front().low, 1, limits::creaturesOfAKind);
        const int high = rolls->front().high == spreadsheet::Span::open
                             ? low
                             : std::clamp(rolls->front().high, low, limits::creaturesOfAKind);
        count = low + random.below(high - low + 1);
    }
    return std::clamp(count, 1, limits::creaturesOfAKind);
}

std::optional<int> xpOfChallenge(const QString& challenge) {
    static const std::array whole{10,     200,    450,    700,     1'100,   1'800,   2'300,  2'900,
                                  3'900,  5'000,  5'900,  7'200,   8'400,   10'000,  11'500, 13'000,
                                  15'000, 18'000, 20'000, 22'000,  25'000,  33'000,  41'000, 50'000,
                                  62'000, 75'000, 90'000, 105'000, 120'000, 135'000, 155'000};
    static const QHash<QString, int> parts{{"1/8", 25},  {"0.125", 25}, {"0.13", 25}, {"1/4", 50},
                                           {"0.25", 50}, {"1/2", 100},  {"0.5", 100}, {"0.50", 100}};
    const QString rating = challenge.normalized(QString::NormalizationForm_KD)
                               .section('(', 0, 0)
                               .remove(' ')
                               .remove('\'')
                               .replace(u'⁄', '/')
                               .replace(',', '.');
    if (parts.contains(rating))
        return parts[rating];
    bool isNumber = false;
    const double number = rating.toDouble(&isNumber);
    return isNumber && number >= 0 && number < whole.size() && number == std::floor(number)
               ? std::optional(whole.at(static_cast<std::size_t>(number)))
               : std::nullopt;
}

QString statsText(const Creature& creature) {
    constexpr qsizetype longestInLine = 70;
    QStringList inLine;
    QStringList lines;
    for (const Stat& stat : creature.stats) {
        const bool isLong = stat.text.size() > longestInLine || stat.text.contains('\n');
        const bool isProse = stat.label.size() > 3 && !stat.text.isEmpty() && stat.text.front().isLetter();
        (isLong ? lines : inLine) << joined({stat.label, stat.text}, isLong || isProse ? ": " : " ");
    }
    if (creature.xp)
        inLine << Text::tr("%L1 XP").arg(*creature.xp);
    return joined(QStringList(inLine.join("; ")) + lines, "\n");
}

} // namespace pipdelve
