#include "widgets/library.h"

#include "core/io/map_file.h"

#include <QDir>
#include <QStandardPaths>

namespace pipdelve {
namespace {

QDir folder() {
    return {QStandardPaths::writableLocation(QStandardPaths::AppDataLocation)};
}
QString libraryPath() {
    return folder().filePath(QString("library.") + packSuffix);
}

} // namespace

Kit loadLibrary() {
    return QFile::exists(libraryPath()) ? loadPack(libraryPath()) : Kit();
}

void saveLibrary(const Kit& kit) {
    folder().mkpath(".");
    savePack(kit, libraryPath());
}

} // namespace pipdelve
