#pragma once

#include "core/map/map.h"

namespace pipdelve {

struct Search {
    QString sought;
    bool matchCase = false;
    bool wholeWords = false;

    /// Matches nothing if nothing is sought.
    QRegularExpression pattern() const;
    /// With the capitals that the found words have, and the sought ones have not.
    QString fitted(const QString& with, const QString& found) const;
};

/// In a stored text. Formatting, references and slots stay whole, and the new words take the style in which
/// the old ones began. Adds to `count`.
QString replacedIn(const QString& stored, const Search& search, const QString& with, int& count);

/// In all keys, sections, stories, threads, doors and labels, and in the title. What an adventure has written
/// stays its own, wherever it would now write the same. Returns how many places of those that are shown have
/// changed.
int replaceEverywhere(Map& map, const Search& search, const QString& with);

} // namespace pipdelve
