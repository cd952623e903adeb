#pragma once

#include "app/cli/call.h"
#include "core/tables/bestiary_file.h"
#include "core/tables/grids.h"

namespace pipdelve::cli {

/// The options that settle how a file is read.
inline QStringList readingOptions() {
    return {"pick", "separator", "heading", "columns"};
}

/// One table of a file, read as the call says. Everything here throws FileError or RequestError.
struct TableFile {
    TableFile(const Call& call, const QString& path);

    Grids grids;
    std::size_t picked = 0;
    Reading reading;
    ReadTable read; ///< with the warnings of the whole file
};

/// Every sheet that has a heading for names, unless the call picks one. It may also be a pack.
ReadBestiary bestiaryFile(const Call& call, const QString& path);

} // namespace pipdelve::cli
