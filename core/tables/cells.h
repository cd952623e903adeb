#pragma once

#include <QStringList>

#include <optional>
#include <vector>

namespace pipdelve {

/// A row of a spreadsheet saved as text, with the line of the file on which it starts.
struct Row {
    int line = 0;
    QStringList cells;
};

/// Splits text at `separator`, honouring quotes. Cells are trimmed, and rows with nothing in them dropped.
/// A null separator makes each row one cell.
std::vector<Row> splitCells(const QString& text, QChar separator);

} // namespace pipdelve
