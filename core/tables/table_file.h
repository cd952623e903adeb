#pragma once

#include "core/tables/grids.h"
#include "core/tables/reading.h"

namespace pipdelve {

/// As gridsIn(), with a grid for each table. docs/tables.md says how they are told apart.
Grids tablesIn(const QByteArray& bytes, Separator separator = Separator::Found);
/// The first, as the program proposes to read it. Throws FileError with the row.
Table parseTable(const QByteArray& bytes);

/// CSV that spreadsheets open as UTF-8 and in which no cell is a formula. parseTable reads it back exactly.
QByteArray tableAsCsv(const Table& table, QChar separator = ',');
/// "16.7 %", for each entry.
QStringList oddsOf(const Table& table);

} // namespace pipdelve
