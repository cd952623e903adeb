#pragma once

#include "core/tables/cells.h"

#include <optional>

namespace pipdelve::spreadsheet {

/// How the rows and columns of a table were written down, whatever program saved it.

enum class Numbers { None, Weights, Rolls, Unknown };

struct Range {
    int low = 0;
    int high = 0;
    bool span = false;
};

struct Layout {
    Numbers numbers = Numbers::None;
    qsizetype column = -1; ///< of the numbers
    std::size_t firstRow = 0;
    int dice = 0;
    int sides = 0;
};

/// "3", "3.", "50%", "4-6", "1, 2", or "4+", whose top is 0 until the die is known.
std::optional<Range> rangeIn(const QString& cell);
/// A separator counts only if it sets off a header or a column of numbers: lists are full of commas.
std::vector<Row> rowsOf(QString text);
Layout layoutOf(const std::vector<Row>& rows);

} // namespace pipdelve::spreadsheet
