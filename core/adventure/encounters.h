#pragma once

#include "core/adventure/lore.h"

/// Creatures, and how many of them a party can face.
namespace pipdelve {

/// In experience points, for the whole party, by the fifth edition's figures of 2024.
struct Budget {
    explicit Budget(const Brief& brief);

    int low;
    int moderate;
    int high;
};

int threatOf(const std::vector<Presence>& creatures);

/// All that the residents' tables have, with both kinds of numbers.
Bestiary builtInBestiary(const Tables& own);
/// Those of the GM's that can be weighed: by their experience points, or else by their hit dice.
Bestiary weighable(const Bestiary& bestiary);
/// Whether the map's own creatures have one that is of this kind of resident.
bool hasCreatureOf(const Kit& kit, const QString& kind);

/// The built-in kind of resident that its type or its name suggests, if any.
QString residentsLike(const Creature& creature);
/// The squares that it stands on, each way, by the size among its numbers or in its type.
int squaresOf(const Creature& creature);
/// In resources/emblems.
QString emblemOf(const Adventure* story, const Presence& some);

struct Company {
    std::vector<Presence> creatures;     ///< a leader first
    QString who;                         ///< "4 skeletons", "a ghoul". With a leader, only the others
    std::map<QString, QString> mentions; ///< the words for each creature, by its name
};

/// Who is met. The same meeting gives the same company to the same party. None if no creature can do what
/// it needs within its threat.
std::optional<Company> weigh(const Kit& kit, const Adventure& story, const Meeting& meeting);
/// The same where its faction's leader is.
Company weighWithLeader(const Kit& kit, const Adventure& story, const Meeting& meeting);
/// The same from among these creatures alone.
std::optional<Company> weighAmong(const Kit& kit, const Adventure& story, const Meeting& meeting,
                                  const QStringList& names);

/// Those of a built-in special geomorph. None if it does not suit the adventure, or is too much for the
/// party. One of the GM's own always suits.
std::optional<std::vector<Presence>> keepersOf(const Kit& kit, const Adventure& story,
                                               const QString& special);

} // namespace pipdelve
