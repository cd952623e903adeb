#pragma once

#include "core/map/map.h"

/// Maps and packs on disk. Every function throws FileError with the cause, and no write harms an old file.
namespace pipdelve {

inline constexpr int fileFormat = 1;
inline constexpr auto mapSuffix = "pipdelve";
inline constexpr auto packSuffix = "pipdelvepack";

void saveMap(const Map& map, const QString& path);
Map loadMap(const QString& path);

/// The bytes of a file, without the thumbnail: for the clipboard.
QByteArray mapAsBytes(const Map& map);
Map mapFromBytes(const QByteArray& bytes);

/// A pack is a kit of tables, decks and pieces, to share.
void savePack(const Kit& kit, const QString& path);
Kit loadPack(const QString& path);

} // namespace pipdelve
