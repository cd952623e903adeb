#pragma once

#include "core/import/cell_dungeon.h"

#include <QJsonObject>

namespace pipdelve::importing {

/// A file as text, and as JSON if it is that.
struct Source {
    QString text;
    std::optional<QJsonObject> json;
};

/// One other program's kind of file.
struct ImportFormat {
    QString title; ///< as it reads after "it seems to be"
    QStringList suffixes;
    /// Names of members by which JSON that cannot be parsed is still known for this format's.
    QStringList telltales;
    /// None if the file is not of this format. Throws FileError with what is wrong if it is.
    std::function<std::optional<CellDungeon>(const Source&)> read;
};

const std::vector<ImportFormat>& importFormats();

} // namespace pipdelve::importing
