#pragma once

#include "core/adventure/author.h"

namespace pipdelve {

enum class PremisePart { Past, Plight, Leader, Scheme, Prize, Rivals };

/// What is known of a map before its premise is rolled.
struct Outset {
    Look look = Look::Dressed;
    QStringList residents; ///< the kinds that the procedure calls for, if it does
    int areas = 0;         ///< that it will have at least
};

/// Throws RequestError if the brief names a site or residents that the tables lack, or those are faulty.
void checkBrief(const Brief& brief, const Kit& kit);

/// The nearest above the level.
const Adventure* adventureAbove(const Map& map, Id level);
/// Whether the brief asks for nothing that the adventure is not.
bool agreesWith(const Brief& brief, const Adventure& story);

/// Gives the level a whole premise, from the author's brief. Under an adventure that the brief agrees with,
/// it goes on with that one's site, state and residents.
void rollPremise(Author& author, const Outset& outset);
/// Another of the same site, state or kind. The past keeps to the look.
void rerollPart(Author& author, PremisePart part);
/// With a new leader and plot.
void castResidents(Author& author, const QString& kind);
/// Of any kind but the residents', unless one is given. Returns its index.
int addFaction(Author& author, const QString& kind = anyChoice);
/// Leaves it to chance once a map has areas enough, if the brief does.
void considerRivals(Author& author, int areas);

/// Each is one sentence for the log.
QString premiseLine(const Adventure& story);
QString tiedUpLine(const Adventure& story);

} // namespace pipdelve
