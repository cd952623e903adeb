#include "core/tables/table_layout.h"

#include "core/base/text.h"
#include "core/tables/cells.h"
#include "core/tables/headings.h"

#include <QRegularExpression>
#include <span>

namespace pipdelve::spreadsheet {
namespace {

qsizetype filled(const Row& row) {
    return row.cells.size() - row.cells.count(QString());
}

std::optional<Layout> layoutFromHeader(const std::vector<Row>& rows) {
    constexpr std::size_t titleRows = 8;
    for (std::size_t r = 0; r < std::min(rows.size(), titleRows); ++r) {
        const QStringList& cells = rows[r].cells;
        if (std::ranges::any_of(cells, [](const QString& cell) { return rangeIn(cell).has_value(); }) &&
            filled(rows[r]) > 1 && std::ranges::none_of(cells, headsText))
            continue;
        const auto holdsNumbers = [&](qsizetype column) {
            return std::ranges::any_of(std::span(rows).subspan(r), [&](const Row& row) {
                return rangeIn(row.cells.value(column)).has_value();
            });
        };
        Layout layout{.firstRow = r + 1};
        // "Cards" may head either kind of column, and "nombre" is a count in French but a name in Spanish.
        for (qsizetype c = 0; c < cells.size() && filled(rows[r]) > 1; ++c)
            if (const Numbers kind = numbersHeaded(cells[c]); kind != Numbers::None &&
                                                              layout.numbers != Numbers::Weights &&
                                                              (!headsText(cells[c]) || holdsNumbers(c))) {
                layout.numbers = kind;
                layout.column = c;
            }
        // "Rats, 2d6" is an entry, not a header, unless rolls stand below the dice.
        if (layout.numbers == Numbers::None ||
            (std::ranges::none_of(cells, headsText) && !holdsNumbers(layout.column)))
            continue;
        static const QRegularExpression die(R"((\d{0,2})[dw](\d{1,4}))");
        const auto match = die.match(headingIn(cells[layout.column]));
        // What has fewer than two sides is no die, and says nothing about the rolls.
        const bool isDie = match.captured(2).toInt() > 1;
        layout.dice = isDie ? std::max(1, match.captured(1).toInt()) : 1;
        layout.sides = isDie ? match.captured(2).toInt() : 0;
        return layout;
    }
    return std::nullopt;
}

/// In a table with no numbers. "Treasure" heads one only as the first row, and not among "Monster" and its
/// like.
std::size_t firstRowOfWords(const std::vector<Row>& rows) {
    const auto isHeader = [](const Row& row) {
        return std::ranges::all_of(row.cells,
                                   [](const QString& cell) { return cell.isEmpty() || headsText(cell); });
    };
    for (std::size_t r = 0; r + 1 < rows.size() && r < 3; ++r)
        if (isHeader(rows[r]) && (filled(rows[r]) > 1 || std::ranges::any_of(rows[r].cells, isOnlyAHeading)))
            return r + 1;
    return rows.size() > 1 && isHeader(rows[0]) && std::ranges::count_if(rows, isHeader) == 1 ? 1 : 0;
}

/// With no header that we know, a column of numbers is one that holds a number in most rows.
Layout layoutFromContent(const std::vector<Row>& rows) {
    const auto numbered = [](const Row& row, qsizetype column) {
        return filled(row) > 1 && rangeIn(row.cells.value(column));
    };
    constexpr qsizetype columnsTried = 6;
    for (qsizetype c = 0; c < columnsTried; ++c) {
        const auto first = std::ranges::find_if(rows, [&](const Row& row) { return numbered(row, c); });
        const auto count = std::count_if(first, rows.end(), [&](const Row& row) { return numbered(row, c); });
        if (count > 0 && count * 2 > rows.end() - first &&
            first - rows.begin() <= std::min<std::ptrdiff_t>(count + 1, 4))
            return {Numbers::Unknown, c, static_cast<std::size_t>(first - rows.begin())};
    }
    return {.firstRow = firstRowOfWords(rows)};
}

/// "1-2 Goblins" and "3. Rats", as lists are typed or copied from a book. "2 goblins" is only text, unless
/// the numbers count up from 1.
std::optional<std::vector<Row>> splitLeadingRolls(const std::vector<Row>& lines) {
    static const QRegularExpression form(R"(^(\d{1,3}(?:\s*[-–]\s*\d{1,3})?)([.):]?)\s+(\S.*)$)");
    std::vector<Row> rows;
    bool marked = true;
    bool counting = true;
    int next = 1;
    for (const Row& line : lines) {
        const auto match = form.match(line.cells.front());
        const auto range = rangeIn(match.captured(1));
        if (!range && rows.empty() && &line - lines.data() < 2)
            continue;
        if (!range) {
            // A line that was wrapped goes on in lower case.
            if (rows.empty() || !line.cells.front().front().isLower())
                return std::nullopt;
            rows.back().cells.last() += ' ' + line.cells.front();
            continue;
        }
        marked = marked && !match.captured(2).isEmpty();
        counting = counting && (rows.empty() ? range->low == 1
                                             : range->low == next || (range->span && range->high >= next));
        next = range->high + 1;
        rows.push_back({line.line, {match.captured(1), match.captured(3)}});
    }
    if (rows.size() < 2 || !(marked || counting))
        return std::nullopt;
    rows.insert(rows.begin(), {0, {"roll", "text"}});
    return rows;
}

/// Undoes what is only a way of writing: a Markdown table's rule, rolls in two columns, and a comma in the
/// last column that should have been quoted.
void tidyUp(std::vector<Row>& rows, QChar separator) {
    static const QRegularExpression rule("^[:-]*--[:-]*$");
    std::erase_if(rows, [](const Row& row) {
        return row.cells.size() > 1 && rule.match(row.cells.join("")).hasMatch();
    });
    for (auto header = rows.begin(); header != rows.end() && header - rows.begin() < 8; ++header)
        for (qsizetype c = 0; c + 1 < header->cells.size(); ++c) {
            if (!headEndsOfRolls(header->cells[c], header->cells[c + 1]))
                continue;
            for (auto row = header; row != rows.end(); ++row)
                if (row->cells.size() > c + 1) {
                    const QString high = row->cells.takeAt(c + 1);
                    row->cells[c] = row == header ? "roll" : joined({row->cells[c], high}, "-");
                }
        }
    const std::size_t first = layoutOf(rows).firstRow;
    const qsizetype columns = first > 0 && filled(rows[first - 1]) > 1 ? rows[first - 1].cells.size() : 0;
    for (std::size_t r = first; columns > 0 && (separator == ',' || separator == ';') && r < rows.size(); ++r)
        if (QStringList& cells = rows[r].cells; cells.size() > columns)
            cells = cells.mid(0, columns - 1) << joined(cells.mid(columns - 1), separator + QString(" "));
}

} // namespace

std::optional<Range> rangeIn(const QString& cell) {
    static const QRegularExpression form(
        R"(^'?\+?(\d{1,6})(?:[.,]0{1,2})?(?:\s*([-–—−,]|to|bis|à|a|\.\.)\s*(\d{1,6}))?\s*([.):%+]?)$)");
    const auto match = form.match(cell);
    if (!match.hasMatch())
        return std::nullopt;
    const auto number = [](const QString& digits) { return digits == "00" ? 100 : digits.toInt(); };
    const int low = number(match.captured(1));
    if (match.captured(4) == "+")
        return Range{low, 0, true};
    if (match.captured(2).isEmpty())
        return Range{low, low, false};
    const int high = number(match.captured(3));
    return match.captured(2) == "," && high != low + 1 ? std::nullopt : std::optional(Range{low, high, true});
}

Layout layoutOf(const std::vector<Row>& rows) {
    const auto headed = layoutFromHeader(rows);
    return headed ? *headed : layoutFromContent(rows);
}

std::vector<Row> rowsOf(QString text) {
    static const QRegularExpression hint("^\"?sep=(.)\"?\n");
    if (const auto match = hint.match(text); match.hasMatch())
        return splitCells(text.remove(0, match.capturedLength() - 1), match.captured(1).front());
    std::vector<Row> best;
    double bestScore = 0;
    for (const QChar separator : QString("\t;,|")) {
        if (!text.contains(separator))
            continue;
        std::vector<Row> rows = splitCells(text, separator);
        tidyUp(rows, separator);
        const Layout layout = layoutOf(rows);
        static const QRegularExpression thousands(R"(^\d{1,3},\d{3} )", QRegularExpression::MultilineOption);
        if (separator == ',' && layout.numbers == Numbers::Unknown && text.contains(thousands))
            continue;
        const bool padded = std::ranges::all_of(
            rows, [](const Row& row) { return row.cells.size() > 1 && filled(row) == 1; });
        const bool headed = layout.firstRow > 0 && filled(rows[layout.firstRow - 1]) > 1;
        double score = separator == '\t' || padded || headed ? 1 : 0;
        if (layout.numbers != Numbers::None)
            score = layout.numbers == Numbers::Unknown ? 2 : 3;
        if (score > bestScore) {
            bestScore = score;
            best = std::move(rows);
        }
    }
    if (bestScore > 0)
        return best;
    std::vector<Row> lines = splitCells(text, QChar());
    static const QRegularExpression bullet(R"(^[-*•]\s+)");
    for (Row& line : lines)
        line.cells.front().remove(bullet);
    return splitLeadingRolls(lines).value_or(lines);
}

} // namespace pipdelve::spreadsheet
