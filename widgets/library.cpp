#include "widgets/library.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/file/map_file.h"

#include <QCryptographicHash>
#include <QDir>
#include <QStandardPaths>

namespace pipdelve {
namespace {

QString libraryPath() {
    return ownDataPath(QString("library.") + packSuffix);
}

QString bestiaryPath() {
    return ownDataPath(QString("bestiary.") + packSuffix);
}

QString stylesPath() {
    return ownDataPath(QString("styles.") + packSuffix);
}

} // namespace

QString ownDataPath(const QString& name) {
    return QDir(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation)).filePath(name);
}

QString packFilter() {
    return Text::tr("Pipdelve packs (*.%1)").arg(packSuffix);
}

Kit loadLibrary() {
    return QFile::exists(libraryPath()) ? loadPack(libraryPath()) : Kit();
}

void saveLibrary(const Kit& kit) {
    QDir().mkpath(ownDataPath({}));
    savePack(kit, libraryPath());
}

Tables ownTables() {
    try {
        return loadLibrary().tables;
    } catch (const FileError&) {
        return {};
    }
}

Bestiary loadBestiary() {
    return QFile::exists(bestiaryPath()) ? loadPack(bestiaryPath()).creatures : Bestiary();
}

void saveBestiary(const Bestiary& bestiary) {
    QDir().mkpath(ownDataPath({}));
    backUp(bestiaryPath());
    savePack({.creatures = bestiary}, bestiaryPath());
}

OwnStyles loadStyles() {
    return QFile::exists(stylesPath()) ? loadPack(stylesPath()).styles : OwnStyles();
}

void saveStyles(const OwnStyles& styles) {
    QDir().mkpath(ownDataPath({}));
    backUp(stylesPath());
    savePack({.styles = styles}, stylesPath());
}

OwnStyles stylesFor(const Map& map) {
    try {
        return merged({.styles = map.kit().styles}, {.styles = loadStyles()}).styles;
    } catch (const FileError&) {
        return map.kit().styles;
    }
}

QStringList stampPaths() {
    QStringList paths;
    for (const QFileInfo& file :
         QDir(ownDataPath("stamps")).entryInfoList({QString("*.") + mapSuffix}, QDir::Files, QDir::Time))
        paths << file.filePath();
    return paths;
}

QString saveStamp(Map stamp, const QString& name) {
    constexpr int digits = 16;
    stamp.setSettings({.title = name});
    const QDir folder(ownDataPath("stamps"));
    folder.mkpath(".");
    const QString path = folder.filePath(
        QCryptographicHash::hash(name.toUtf8(), QCryptographicHash::Sha256).toHex().left(digits) + '.' +
        mapSuffix);
    saveMap(stamp, path);
    return path;
}

void removeStamp(const QString& path) {
    if (QFile file(path); !file.moveToTrash() && !file.remove())
        throw FileError(Text::tr("The stamp cannot be removed: %1").arg(file.errorString()));
}

} // namespace pipdelve
