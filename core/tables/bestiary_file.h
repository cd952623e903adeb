#pragma once

#include "core/tables/bestiary.h"
#include "core/tables/reading.h"

/// A grid with any columns as a bestiary.
namespace pipdelve {

Reading proposeForBestiary(const Grid& grid);
/// With this row for the heading, or with none.
Reading proposeForBestiary(const Grid& grid, std::optional<std::size_t> heading);

struct ReadBestiary {
    Bestiary creatures;
    std::vector<std::vector<Stat>> cells; ///< of each creature: all but its name, under their headings
    QStringList warnings;
};

/// Throws FileError with the row.
ReadBestiary readBestiary(const Grid& grid, const Reading& reading);

} // namespace pipdelve
