#include "widgets/library.h"

#include "core/file/map_file.h"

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

} // namespace

QString ownDataPath(const QString& name) {
    return QDir(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation)).filePath(name);
}

Kit loadLibrary() {
    return QFile::exists(libraryPath()) ? loadPack(libraryPath()) : Kit();
}

void saveLibrary(const Kit& kit) {
    QDir().mkpath(ownDataPath({}));
    savePack(kit, libraryPath());
}

Bestiary loadBestiary() {
    return QFile::exists(bestiaryPath()) ? loadPack(bestiaryPath()).creatures : Bestiary();
}

void saveBestiary(const Bestiary& bestiary) {
    QDir().mkpath(ownDataPath({}));
    backUp(bestiaryPath());
    savePack({.creatures = bestiary}, bestiaryPath());
}

} // namespace pipdelve
