#pragma once

#include "core/tables/table.h"

namespace pipdelve {

/// Reads CSV, TSV or a plain list, with or without a title, a header, weights or die ranges.
/// Throws FileError with the row. docs/tables.md says how columns are told apart.
Table parseTable(const QByteArray& bytes);
Table readTableFile(const QString& path);

/// CSV that spreadsheets open as UTF-8 and in which no cell is a formula. parseTable reads it back exactly.
QByteArray tableAsCsv(const Table& table, QChar separator = ',');

} // namespace pipdelve
