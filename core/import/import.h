#pragma once

#include "core/map/map.h"

namespace pipdelve {

/// Dungeons from Watabou's One Page Dungeon and from donjon, told apart by their content.

struct Imported {
    Id level = Id::None;
    QStringList leftOut; ///< what could not be carried over
};

/// Fills a map that is still blank, and adds a level at the bottom of any other. `name` is the title for a
/// file that has none. Throws FileError with what the file seems to be and what is wrong, and leaves the
/// draft in no state to keep.
Imported importBytes(Map& map, const QByteArray& bytes, const QString& name);
Imported importFile(Map& map, const QString& path);
/// Whether it should be imported rather than opened.
bool isForeignFile(const QString& path);

/// For a file chooser: "*.json *.txt" and so on.
QString importPatterns();

} // namespace pipdelve
