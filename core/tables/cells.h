#pragma once

#include <QStringList>

#include <optional>
#include <vector>

namespace pipdelve {

struct Row {
    int line = 0; ///< of the file or the sheet, from 1
    QStringList cells;

    qsizetype filled() const { return cells.size() - cells.count(QString()); }
    /// Its start, to quote in a message.
    QString quoted() const;
};

/// Cells in rows, whatever kind of file they came from. No row is empty.
struct Grid {
    /// What the file's own form says of it.
    enum class Form {
        Cells,
        Headed,   ///< its first row is the heading
        Numbered, ///< it has no heading, and its first column is rolls
        Bare      ///< it has no heading and no rolls
    };

    QString name;
    std::vector<Row> rows;
    Form form = Form::Cells;
    QChar separator;     ///< if it was text, and that may stand unquoted in a last cell
    QString dice;        ///< if the file gives them apart from any heading
    bool patchy = false; ///< its rolls may skip rows, leave gaps or overlap
    QStringList warnings;

    qsizetype width() const;
};

/// Splits text at `separator`, honouring quotes. Cells are trimmed, and rows with nothing in them dropped.
/// A null separator makes each row one cell.
std::vector<Row> splitCells(const QString& text, QChar separator, int firstLine = 1);

/// "A", "B" and so on, from 0.
QString letterOfColumn(qsizetype column);
/// Says that a row, or some rows from it on, are not read.
QString passedOver(const Row& first, qsizetype rows = 1);

} // namespace pipdelve
