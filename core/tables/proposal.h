#pragma once

#include "core/tables/reading.h"

/// The program's guesses, each of which the GM is shown and can change.
namespace pipdelve {

Reading propose(const Grid& grid);
/// With this row for the heading, or with none.
Reading propose(const Grid& grid, std::optional<std::size_t> heading);
/// The dice for a reading's rolls, with a doubt if nothing names them.
void proposeDice(const Grid& grid, Reading& reading);

/// The tables that stand one under another, side by side, or in a column each.
std::vector<Grid> tablesWithin(const Grid& grid);

namespace spreadsheet {

/// What stands in a column, from some row on.
struct Column {
    Column(const Grid& grid, qsizetype index, std::size_t first);

    int filled = 0;
    int numbers = 0;
    int dashes = 0;
    int dice = 0;
    int spans = 0;
    int steps = 0; ///< rolls that start where a lower one ends
    int low = 0;
    int high = 0;

    bool isNumeric() const { return numbers > 0 && (numbers + dashes) * 2 > filled; }
    /// Whether its numbers are more like rolls than like weights.
    bool looksRolled() const;
};

} // namespace spreadsheet
} // namespace pipdelve
