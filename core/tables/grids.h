#pragma once

#include "core/tables/cells.h"
#include <array>

/// From a GM's file to grids of cells. Each function throws FileError, with the cause.
namespace pipdelve {

/// What parts the cells of a text file, if the GM says.
enum class Separator { Found, Comma, Semicolon, Tab, Bar, None };
constexpr auto spellings(Separator) {
    return std::array{"auto", "comma", "semicolon", "tab", "bar", "none"};
}

struct Grids {
    std::vector<Grid> all; ///< one at least
    QStringList warnings;  ///< about the whole file
    bool fromText = false;
};

/// CSV, TSV, lists, Markdown, xlsx, ods or JSON, told apart by content.
Grids gridsIn(const QByteArray& bytes, Separator separator = Separator::Found);

namespace spreadsheet {

Grids gridsInText(const QString& text);
Grids gridsInWorkbook(const QByteArray& zip);
Grids gridsInJson(const QString& text);
/// Throws if so many rows, columns or grids are past the limits.
void checkSize(std::int64_t rows, std::int64_t columns, std::size_t grids = 1);

} // namespace spreadsheet
} // namespace pipdelve
