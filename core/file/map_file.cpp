#include "core/file/map_file.h"

#include "core/base/archive.h"
#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/file/map_check.h"
#include "core/file/map_json.h"
#include "core/render/pictures.h"
#include "core/render/thumbnail.h"

#include <QCryptographicHash>
#include <QDir>
#include <QFileInfo>

namespace pipdelve {
namespace {

/// Puts the file's name before any cause that `work` gives.
template <class Work>
auto naming(const QString& sentence, const QString& path, Work work) {
    try {
        return work();
    } catch (const Error& error) {
        throw FileError(sentence.arg(QDir::toNativeSeparators(path), error.message()));
    } catch (const std::bad_alloc&) {
        throw FileError(
            sentence.arg(QDir::toNativeSeparators(path), Text::tr("There is not enough memory.")));
    }
}

template <class Read>
auto load(const QString& path, QStringList* warnings, Read read) {
    const QByteArray bytes = readFile(path, limits::unpackedBytes);
    UnknownFields unknown;
    auto loaded =
        naming(Text::tr("Cannot open “%1”: %2"), path, [&] { return read(unzipped(bytes), &unknown); });
    if (warnings && !unknown.isEmpty())
        *warnings
            << Text::tr("“%1” holds things that this Pipdelve does not know, and saving leaves them out: %2.")
                   .arg(QFileInfo(path).fileName(), excerpt(unknown.join(", ")));
    return loaded;
}

void writeBackup(const QString& path, const QString& backup, const QByteArray& bytes) {
    naming(Text::tr("“%1” was not saved, because its backup could not be made. %2"),
           QFileInfo(path).fileName(), [&] { writeFile(backup, bytes); });
}

/// An older release cannot open what this one saves, so its file is kept, and never written over.
void keepOlderFormat(const QString& path) {
    QByteArray old;
    int format = fileFormat;
    try {
        old = QFileInfo(path).isFile() ? readFile(path, limits::unpackedBytes) : QByteArray();
        format = formatOf(unzipped(old));
    } catch (const Error&) {
        return;
    }
    for (int copy = 1; format < fileFormat; ++copy) {
        const QString kept = backupPathOf(path + QString(".format-%1").arg(format) +
                                          (copy > 1 ? QString("-%1").arg(copy) : QString()));
        if (!QFileInfo::exists(kept))
            return writeBackup(path, kept, old);
        if (fingerprintOf(kept) == fingerprintOf(path))
            return;
    }
}

void save(const Archive& archive, const QString& path) {
    const QByteArray bytes = naming(Text::tr("Cannot write “%1”: %2"), path, [&] { return zipped(archive); });
    keepOlderFormat(path);
    writeFile(path, bytes);
}

} // namespace

void saveMap(const Map& map, const QString& path) {
    // A file that could not be opened again must never replace one that can.
    naming(Text::tr("Cannot write “%1”: %2"), path, [&] { checkMap(map); });
    Archive archive = archiveOf(map);
    archive[thumbnailEntry] = encodePng(thumbnailOf(map, map.levels().front(), {256, 192}));
    save(archive, path);
}

Map loadMap(const QString& path, QStringList* warnings) {
    return load(path, warnings, mapIn);
}

QByteArray mapAsBytes(const Map& map) {
    return zipped(archiveOf(map));
}

Map mapFromBytes(const QByteArray& bytes) {
    return mapIn(unzipped(bytes));
}

void savePack(const Kit& kit, const QString& path) {
    save(archiveOf(kit), path);
}

Kit loadPack(const QString& path, QStringList* warnings) {
    return load(path, warnings, packIn);
}

QString backupPathOf(const QString& path) {
    return path + ".bak";
}

void backUp(const QString& path) {
    QByteArray old;
    try {
        old = readFile(path, limits::unpackedBytes);
        unzipped(old);
    } catch (const Error&) {
        return;
    }
    writeBackup(path, backupPathOf(path), old);
}

QByteArray fingerprintOf(const QString& path) {
    QFile file(path);
    QCryptographicHash hash(QCryptographicHash::Sha1);
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) && hash.addData(&file) ? hash.result()
                                                                                             : QByteArray();
}

} // namespace pipdelve
