#pragma once

#include "core/tables/table_layout.h"

/// What GMs write above a column. A file's language need not be the program's, so the words of all the
/// program's languages are known at once.
namespace pipdelve::spreadsheet {

/// In lower case, without accents, spaces or a colon.
QString headingIn(const QString& cell);

Numbers numbersHeaded(const QString& cell);
/// "Min" and "Max", say.
bool headEndsOfRolls(const QString& first, const QString& second);

/// A word such as "Result", which is never an entry.
bool isOnlyAHeading(const QString& cell);
/// Such a word, or one such as "Treasure", which may be an entry too.
bool headsText(const QString& cell);

} // namespace pipdelve::spreadsheet
