#pragma once

#include "core/map/map.h"

/// Maps and packs on disk. Every function throws FileError with the cause, and no write harms an old file.
namespace pipdelve {

inline constexpr auto mapSuffix = "pipdelve";
inline constexpr auto packSuffix = "pipdelvepack";

/// A file of an older format is first copied to NAME.format-N.bak.
void saveMap(const Map& map, const QString& path);
/// Adds to `warnings` if the file holds anything that saving would leave out.
Map loadMap(const QString& path, QStringList* warnings = nullptr);

QString backupPathOf(const QString& path);
/// Copies the file to its backup, unless it is missing, or damaged, when the older backup is worth more.
void backUp(const QString& path);
/// A map's file, as it was when the map was last read from it or written to it.
struct FileOnDisk {
    QString path;           ///< empty if there is none
    QByteArray fingerprint; ///< empty if that is not known
};
/// Changes whenever the file's bytes do. Empty if it cannot be read.
QByteArray fingerprintOf(const QString& path);

/// The bytes of a file, without the thumbnail: for the clipboard.
QByteArray mapAsBytes(const Map& map);
Map mapFromBytes(const QByteArray& bytes);

/// A pack is a kit of tables, decks and pieces, to share.
void savePack(const Kit& kit, const QString& path);
Kit loadPack(const QString& path, QStringList* warnings = nullptr);

} // namespace pipdelve
