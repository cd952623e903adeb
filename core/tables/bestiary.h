#pragma once

#include "core/dice/random.h"

#include <QStringList>

#include <optional>

namespace pipdelve {

/// A number with its label, as the GM wrote them. Its dice are never rolled.
struct Stat {
    QString label;
    QString text;
    bool operator==(const Stat&) const = default;
};

struct Creature {
    QString name;
    QString kind;
    QString appearing;     ///< "2d4", "3-6" or "1"
    std::optional<int> xp; ///< the threat of one
    QString tactics;
    std::vector<Stat> stats;
    bool operator==(const Creature&) const = default;
};

/// No two have one name.
using Bestiary = std::vector<Creature>;

/// Where both have one of a name, `added` wins.
Bestiary merged(Bestiary bestiary, const Bestiary& added);
/// Throws RequestError for one with no name, or past a limit.
void checkCreature(const Creature& creature);

/// How many appear this time. One if its number cannot be read.
int rollAppearing(const Creature& creature, Random& random);
/// By the fifth edition's figures, for "3", "1/4", "¼" or "0.25".
std::optional<int> xpOfChallenge(const QString& challenge);
/// "HD 3; AC 14". Whatever is long has a line of its own.
QString statsText(const Creature& creature);

} // namespace pipdelve
