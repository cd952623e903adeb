#include "widgets/library.h"

#include "core/file/map_file.h"

#include <QDir>
#include <QStandardPaths>

namespace pipdelve {
namespace {

QString libraryPath() {
    return ownDataPath(QString("library.") + packSuffix);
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

} // namespace pipdelve
