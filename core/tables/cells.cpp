#include "core/tables/cells.h"

#include "core/base/text.h"
#include <algorithm>

namespace pipdelve {
namespace {

/// Where the quoted cell that opens at `start` closes, or -1 if that quote is only part of the text.
qsizetype closingQuote(const QString& text, qsizetype start, QChar separator) {
    for (qsizetype i = text.indexOf('"', start + 1); i >= 0; i = text.indexOf('"', i + 2)) {
        if (i + 1 < text.size() && text[i + 1] == '"')
            continue;
        qsizetype after = i + 1;
        while (after < text.size() && text[after] == ' ')
            ++after;
        return after == text.size() || text[after] == separator || text[after] == '\n' ? i : -1;
    }
    return -1;
}

} // namespace

std::vector<Row> splitCells(const QString& text, QChar separator, int firstLine) {
    std::vector<Row> rows;
    int line = firstLine;
    Row row{line};
    for (qsizetype i = 0; i <= text.size(); ++i) {
        while (i < text.size() && text[i] == ' ')
            ++i;
        QString cell;
        if (const qsizetype end = i < text.size() && text[i] == '"' ? closingQuote(text, i, separator) : -1;
            end >= 0) {
            cell = text.mid(i + 1, end - i - 1).replace("\"\"", "\"");
            line += static_cast<int>(cell.count('\n'));
            i = end + 1;
        }
        for (; i < text.size() && text[i] != separator && text[i] != '\n'; ++i)
            cell += text[i];
        row.cells << cell.trimmed();
        if (i < text.size() && text[i] == separator)
            continue;
        if (row.filled() > 0)
            rows.push_back(row);
        row = {++line};
    }
    return rows;
}

QString Row::quoted() const {
    return excerpt(joined(cells, " "));
}

qsizetype Grid::width() const {
    qsizetype widest = 0;
    for (const Row& row : rows)
        for (qsizetype c = widest; c < row.cells.size(); ++c)
            widest = row.cells[c].isEmpty() ? widest : c + 1;
    return widest;
}

QString letterOfColumn(qsizetype column) {
    constexpr int letters = 26;
    return (column < letters ? QString() : letterOfColumn(column / letters - 1)) +
           QChar('A' + static_cast<int>(column % letters));
}

QString passedOver(const Row& first, qsizetype rows) {
    return rows == 1
               ? Text::tr("Row %1 is passed over: “%2”").arg(QString::number(first.line), first.quoted())
               : Text::tr("%1 rows from row %2 on are passed over: “%3”")
                     .arg(QString::number(rows), QString::number(first.line), first.quoted());
}

} // namespace pipdelve
