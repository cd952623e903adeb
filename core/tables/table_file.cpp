#include "core/tables/table_file.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/tables/cells.h"
#include "core/tables/table_layout.h"

#include <QDir>

namespace pipdelve {
namespace {

using namespace spreadsheet;

FileError fault(const Row& row, const QString& what) {
    return FileError(Text::tr("Row %1: %2").arg(QString::number(row.line), what));
}

/// An apostrophe before one of these keeps a spreadsheet from reading the cell as a formula.
bool needsGuard(QStringView text) {
    while (text.startsWith('\''))
        text = text.mid(1);
    text = text.trimmed();
    return !text.isEmpty() && QString("=+-@").contains(text.front());
}

QString textOf(const Row& row, qsizetype numberColumn) {
    QStringList parts;
    for (qsizetype c = 0; c < row.cells.size(); ++c) {
        const QString& cell = row.cells[c];
        if (c != numberColumn)
            parts << (cell.startsWith('\'') && needsGuard(cell) ? cell.mid(1) : cell);
    }
    return joined(parts, " | ");
}

/// In how many ways the layout's dice make each total. One way each if they are not known.
std::vector<int> waysToRoll(const Layout& layout) {
    std::vector<int> ways{1};
    if (layout.dice < 2 || std::pow(layout.sides, layout.dice) > limits::entryWeight)
        return {};
    for (int die = 0; die < layout.dice; ++die) {
        std::vector<int> more(ways.size() + layout.sides);
        for (std::size_t total = 0; total < ways.size(); ++total)
            for (int face = 1; face <= layout.sides; ++face)
                more[total + face] += ways[total];
        ways = more;
    }
    return ways;
}

struct Line {
    Row row;
    Range range;
    Entry entry;
};

/// A d66 is two d6 read as digits: 11 to 66 count as 1 to 36.
void countD66(std::vector<Line>& lines, Layout& layout) {
    const auto isD66 = [](int roll) {
        return roll / 10 >= 1 && roll / 10 <= 6 && roll % 10 >= 1 && roll % 10 <= 6;
    };
    if (layout.sides != 66 || !std::ranges::all_of(lines, [&](const Line& line) {
            return isD66(line.range.low) && isD66(line.range.high);
        }))
        return;
    layout.sides = 36;
    for (Line& line : lines)
        for (int* roll : {&line.range.low, &line.range.high})
            *roll = (*roll / 10 - 1) * 6 + *roll % 10;
}

void weighByRolls(std::vector<Line>& lines, Layout layout) {
    for (Line& line : lines)
        if (line.range.span && line.range.high == 0)
            line.range.high = std::max(line.range.low, layout.dice * layout.sides);
    countD66(lines, layout);
    std::ranges::stable_sort(lines, {}, [](const Line& line) { return line.range.low; });
    const std::vector<int> ways = waysToRoll(layout);
    const int highest = layout.dice * layout.sides;
    int next = layout.sides > 0 && lines.front().range.low > 0 ? layout.dice : lines.front().range.low;
    for (Line& line : lines) {
        const auto [low, high, span] = line.range;
        if (high < low)
            throw fault(line.row, Text::tr("the range %1–%2 runs backwards.").arg(low).arg(high));
        if (highest > 0 && high > highest)
            throw fault(line.row, Text::tr("the dice cannot roll %1.").arg(high));
        if (low < next)
            throw fault(line.row, Text::tr("a roll of %1 overlaps another row.").arg(low));
        if (low > next)
            throw fault(line.row, Text::tr("the rolls are missing %1, before this row.").arg(next));
        line.entry.weight = 0;
        for (next = low; next <= high; ++next)
            line.entry.weight += ways.empty() ? 1 : ways.at(next);
    }
    if (next <= highest && lines.front().range.low > 0)
        throw fault(lines.back().row, Text::tr("the rolls are missing %1, after this row.").arg(next));
}

bool lookLikeRolls(const std::vector<Line>& lines) {
    if (std::ranges::any_of(lines, [](const Line& line) { return line.range.span; }))
        return true;
    for (std::size_t i = 0; i < lines.size(); ++i)
        if (lines[i].range.low != static_cast<int>(i) + 1)
            return false;
    return true;
}

} // namespace

Table parseTable(const QByteArray& bytes) {
    if (bytes.startsWith("PK\3\4") || bytes.startsWith("\xD0\xCF\x11\xE0"))
        throw FileError(Text::tr("This is a workbook or an archive. Save the sheet as CSV first."));
    const QString text = decodeText(bytes);
    if (text.contains(QChar::Null))
        throw FileError(Text::tr("This is not a text file."));
    const auto tooLong = [] {
        return FileError(Text::tr("There are more than the limit of %L1 entries.").arg(limits::tableEntries));
    };
    if (text.count('\n') > qsizetype{10} * limits::tableEntries)
        throw tooLong();

    const std::vector<Row> rows = rowsOf(text);
    const Layout layout = layoutOf(rows);
    std::vector<Line> lines;
    for (std::size_t r = layout.firstRow; r < rows.size(); ++r) {
        const Row& row = rows[r];
        if (layout.firstRow > 0 && layout.column >= 0 && row.cells == rows[layout.firstRow - 1].cells)
            continue;
        const QString number = row.cells.value(layout.column);
        const bool unweighted =
            layout.numbers == Numbers::None || (number.isEmpty() && layout.numbers != Numbers::Rolls);
        const auto range = unweighted ? Range{1, 1} : rangeIn(number);
        if (!range || (range->span && layout.numbers == Numbers::Weights))
            throw fault(
                row,
                layout.numbers == Numbers::Weights
                    ? Text::tr("“%1” is not a weight. Use a whole number.").arg(excerpt(number))
                    : Text::tr(
                          "“%1” is not a roll such as 3 or 4-6. If a spreadsheet made it a date, format the column as text.")
                          .arg(excerpt(number)));
        lines.push_back({row, *range, {textOf(row, layout.column), range->low}});
        if (lines.back().entry.text.isEmpty())
            throw fault(row, Text::tr("there is no text."));
    }
    if (lines.empty())
        throw FileError(Text::tr("The table is empty."));
    if (std::ssize(lines) > limits::tableEntries)
        throw tooLong();
    if (layout.numbers == Numbers::Rolls || (layout.numbers == Numbers::Unknown && lookLikeRolls(lines)))
        weighByRolls(lines, layout);

    Table table;
    for (const Line& line : lines) {
        if (line.entry.weight > limits::entryWeight)
            throw fault(line.row, Text::tr("a weight runs from 0 to %L1.").arg(limits::entryWeight));
        table.push_back(line.entry);
    }
    if (std::ranges::all_of(table, [](const Entry& entry) { return entry.weight == 0; }))
        throw FileError(Text::tr("The table is empty: every weight is 0."));
    return table;
}

Table readTableFile(const QString& path) {
    const QByteArray bytes = readFile(path, limits::importBytes);
    try {
        return parseTable(bytes);
    } catch (const FileError& error) {
        throw FileError(
            Text::tr("Cannot read the table “%1”. %2").arg(QDir::toNativeSeparators(path), error.message()));
    }
}

QByteArray tableAsCsv(const Table& table, QChar separator) {
    QString csv = QChar(QChar::ByteOrderMark) + QString("Weight%1Text\r\n").arg(separator);
    for (const Entry& entry : table) {
        QString text = needsGuard(entry.text) ? '\'' + entry.text : entry.text;
        csv += QString::number(entry.weight) + separator + '"' + text.replace('"', "\"\"") + "\"\r\n";
    }
    return csv.toUtf8();
}

} // namespace pipdelve
