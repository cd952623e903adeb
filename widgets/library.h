#pragma once

#include "core/map/map.h"

namespace pipdelve {

/// A place within the program's own folder of data, which need not exist yet.
QString ownDataPath(const QString& name);

/// For a file chooser.
QString packFilter();

/// The GM's own tables and pieces, which every new map starts with. Both throw FileError.
Kit loadLibrary();
void saveLibrary(const Kit& kit);
/// The library's tables, or none if it cannot be read.
Tables ownTables();
/// The GM's own creatures, which any map may pick from. Both throw FileError.
Bestiary loadBestiary();
void saveBestiary(const Bestiary& bestiary);

/// The styles that the GM has saved. Both throw FileError.
OwnStyles loadStyles();
void saveStyles(const OwnStyles& styles);
/// Those, and any that came to this map in a pack. A file that cannot be read adds none.
OwnStyles stylesFor(const Map& map);

/// The GM's stamps. Each is a small map in a file of its own, with its name for a title. All throw FileError.
QStringList stampPaths();
/// Replaces one of the same name, and returns its path.
QString saveStamp(Map stamp, const QString& name);
void removeStamp(const QString& path);

} // namespace pipdelve
