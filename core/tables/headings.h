#pragma once

#include <QString>

/// What GMs write above a column. A file's language need not be the program's, so the words of all the
/// program's languages are known at once, whatever their case, accents and spaces.
namespace pipdelve::spreadsheet {

enum class Heads {
    Weights,    ///< "Weight"
    Copies,     ///< "Count": weights, or how many appear
    Rolls,      ///< "Roll" or "2d6"
    Serial,     ///< "#": rolls, unless something else gives the odds
    Name,       ///< "Name"
    Text,       ///< "Result"; like a name, it is never an entry
    Subject,    ///< "Treasure", which may be an entry too
    Dressing,   ///< "Symbols"
    Damage,     ///< "Attack": a game number whose dice are not for Pipdelve to roll
    GameNumber, ///< "AC", which says nothing of the odds
    Appearing,  ///< "Number appearing"
    Kind,       ///< "Type"
    Challenge,
    Experience,
    Tactics,
    Remark, ///< "Notes", "Terrain"
    Total   ///< in a last row
};

bool heads(const QString& cell, Heads what);
bool headsAny(const QString& cell, std::initializer_list<Heads> any);
/// Whether it is any of these words but a total.
bool isAHeading(const QString& cell);
/// "Min" and "Max", say.
bool headEndsOfRolls(const QString& first, const QString& second);

} // namespace pipdelve::spreadsheet
