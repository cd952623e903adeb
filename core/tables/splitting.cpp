#include "core/tables/proposal.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/tables/grids.h"
#include "core/tables/headings.h"
#include "core/tables/rolls.h"

namespace pipdelve {
namespace {

using namespace spreadsheet;

Grid partOf(const Grid& grid, const std::vector<qsizetype>& columns, std::size_t from, const QString& name) {
    Grid part{.name = joined({grid.name, name}, ": "),
              .form = grid.form,
              .dice = grid.dice,
              .warnings = grid.warnings};
    for (std::size_t r = from; r < grid.rows.size(); ++r) {
        Row row{grid.rows[r].line};
        for (const qsizetype c : columns)
            row.cells << grid.rows[r].cells.value(c);
        if (row.filled() > 0)
            part.rows.push_back(std::move(row));
    }
    return part;
}

bool isHeadingOfOdds(const Row& row) {
    return row.filled() > 1 && std::ranges::none_of(row.cells, isNumber) &&
           std::ranges::any_of(
               row.cells, [](const QString& cell) { return headsAny(cell, {Heads::Weights, Heads::Rolls}); });
}

/// Each starts at a title or a heading, after which its rolls start again.
std::vector<Grid> stackedIn(const Grid& grid, const Reading& reading) {
    const auto odds = std::ranges::find_if(
        reading.columns, [](Role role) { return role == Role::Roll || role == Role::Weight; });
    if (odds == reading.columns.end() || grid.form != Grid::Form::Cells)
        return {grid};
    const qsizetype column = odds - reading.columns.begin();
    const auto lowAt = [&](std::size_t r) {
        return rollsIn(grid.rows[r].cells.value(column)).value_or(Rolls{{Span::open, 0}}).front().low;
    };
    const auto isBreak = [&](const Row& row) {
        return !isNumber(row.cells.value(column)) &&
               (row.filled() == 1 ||
                (isHeadingOfOdds(row) && (*odds == Role::Weight || !row.cells.value(column).isEmpty())));
    };
    std::vector<std::size_t> starts{0};
    for (std::size_t r = reading.first + 1; r < grid.rows.size(); ++r) {
        const std::size_t from = r;
        while (r < grid.rows.size() && isBreak(grid.rows[r]))
            ++r;
        if (r == from || r == grid.rows.size())
            continue;
        const bool headed = isHeadingOfOdds(grid.rows[r - 1]);
        const bool same = reading.heading && grid.rows[r - 1].cells == grid.rows[*reading.heading].cells;
        if (*odds == Role::Roll ? lowAt(r) <= lowAt(from - 1) : headed && (!same || r - from > 1))
            starts.push_back(from);
        checkSize(0, 0, starts.size());
    }
    starts.push_back(grid.rows.size());
    std::vector<Grid> parts;
    for (std::size_t i = 1; i < starts.size(); ++i) {
        Grid& part = parts.emplace_back(
            Grid{.name = grid.name, .separator = grid.separator, .warnings = grid.warnings});
        part.rows.assign(grid.rows.begin() + static_cast<std::ptrdiff_t>(starts[i - 1]),
                         grid.rows.begin() + static_cast<std::ptrdiff_t>(starts[i]));
        if (part.rows.front().filled() == 1)
            part.name = joined({grid.name, joined(part.rows.front().cells, {})}, ": ");
    }
    return parts;
}

class SideBySide {
public:
    SideBySide(const Grid& grid, const Reading& reading)
        : m_grid(grid), m_reading(reading),
          m_headings(reading.heading ? grid.rows[*reading.heading].cells : QStringList()) {
        for (qsizetype c = 0; c < std::ssize(reading.columns); ++c) {
            const Column column(grid, c, reading.first);
            const QString heading = m_headings.value(c);
            const bool tiles = column.steps * 3 >= (column.numbers - 1) * 2 && column.looksRolled();
            const bool again =
                !m_odds.empty() && !heading.isEmpty() && heading == m_headings.value(m_odds.front());
            const bool odds = headsAny(heading, {Heads::Rolls, Heads::Weights}) || again ||
                              ((column.spans > 0 || column.dashes > 0 || !reading.heading) && tiles &&
                               !headsAny(heading, {Heads::Damage, Heads::Appearing}));
            if (column.isNumeric() && odds && reading.columns[c] != Role::RollTo)
                m_odds.push_back(c);
            else if (column.filled > 0)
                m_words.push_back(c);
        }
    }

    std::vector<Grid> split() const {
        if (m_odds.empty())
            return columnsOfWords();
        const auto wordsAfter = [&](std::size_t i) { return groupAt(i).size() > 1; };
        bool grouped = true;
        for (std::size_t i = 0; i < m_odds.size(); ++i)
            grouped = grouped && wordsAfter(i);
        const bool anyWeights = std::ranges::any_of(
            m_odds, [&](qsizetype c) { return heads(m_headings.value(c), Heads::Weights); });
        if (m_odds.size() == 1 || m_words.empty() || (!grouped && anyWeights))
            return {m_grid};
        return grouped && m_words.front() > m_odds.front() ? groups() : oneForEachRoll();
    }

private:
    std::size_t top() const { return m_reading.heading.value_or(m_reading.first); }

    Grid part(const std::vector<qsizetype>& columns, const QString& name) const {
        Grid made = partOf(m_grid, columns, top(), name);
        made.form = m_reading.heading ? Grid::Form::Headed : Grid::Form::Cells;
        for (std::size_t r = 0; r < top(); ++r) {
            made.warnings << passedOver(m_grid.rows[r]);
            if (const auto dice = diceIn(m_grid.rows[r].cells.join(' ')))
                made.name += " (" + dice->name + ')';
        }
        return made;
    }

    std::vector<qsizetype> groupAt(std::size_t i) const {
        std::vector<qsizetype> columns{m_odds[i]};
        for (const qsizetype c : m_words)
            if (c > m_odds[i] && (i + 1 == m_odds.size() || c < m_odds[i + 1]))
                columns.push_back(c);
        return columns;
    }

    /// A long table is often folded, so that its rolls go on in the next pair of columns.
    std::vector<Grid> groups() const {
        std::vector<Grid> parts;
        for (std::size_t i = 0; i < m_odds.size(); ++i) {
            const std::vector<qsizetype> columns = groupAt(i);
            const Grid next = part(columns, m_headings.value(columns[1]));
            const Column own(m_grid, m_odds[i], m_reading.first);
            if (i > 0 && !heads(m_headings.value(m_odds[i]), Heads::Weights) &&
                own.low > Column(m_grid, m_odds[i - 1], m_reading.first).high)
                parts.back().rows.insert(parts.back().rows.end(),
                                         next.rows.begin() + (m_reading.heading ? 1 : 0), next.rows.end());
            else
                parts.push_back(next);
        }
        return parts;
    }

    std::vector<Grid> oneForEachRoll() const {
        if (m_grid.rows.size() * m_odds.size() * m_words.size() > limits::tableCells)
            checkSize(1, limits::tableCells);
        std::vector<Grid> parts;
        for (const qsizetype c : m_odds) {
            std::vector<qsizetype> columns = m_words;
            columns.insert(columns.begin(), c);
            Grid& made = parts.emplace_back(
                part(columns, m_headings.value(c, Text::tr("Column %1").arg(letterOfColumn(c)))));
            made.patchy = true;
            made.form = m_reading.heading ? Grid::Form::Headed : Grid::Form::Numbered;
            if (m_reading.heading && !mentionsDice(m_headings.value(c)))
                made.rows.front().cells.front() = titleOf(Role::Roll);
        }
        return parts;
    }

    /// Lists of different lengths, each under its name. The whole is offered too, in case they are parts.
    std::vector<Grid> columnsOfWords() const {
        const auto lengthOf = [&](qsizetype c) {
            return std::ranges::count_if(m_grid.rows,
                                         [&](const Row& row) { return !row.cells.value(c).isEmpty(); });
        };
        if (m_words.size() < 2 || m_reading.first > 1 || m_grid.rows.front().filled() < 2 ||
            std::ranges::any_of(m_reading.columns,
                                [](Role role) { return role != Role::Text && role != Role::Field; }) ||
            lengthOf(m_words.front()) >= lengthOf(std::ranges::max(m_words, {}, lengthOf)))
            return {m_grid};
        std::vector<Grid> parts;
        for (const qsizetype c : m_words) {
            Grid made = partOf(m_grid, {c}, 0, m_grid.rows.front().cells.value(c));
            made.form = m_grid.rows.front().cells.value(c).isEmpty() ? Grid::Form::Bare : Grid::Form::Headed;
            made.warnings << Text::tr(
                "The columns differ in length, so each is read as a list of its own under its first row. The last table has them all.");
            if (made.rows.size() > 1 || made.form == Grid::Form::Bare)
                parts.push_back(std::move(made));
        }
        parts.push_back(m_grid);
        return parts;
    }

    const Grid& m_grid;
    const Reading& m_reading;
    QStringList m_headings;
    std::vector<qsizetype> m_odds;
    std::vector<qsizetype> m_words;
};

} // namespace

std::vector<Grid> tablesWithin(const Grid& grid) {
    if (grid.patchy || grid.form == Grid::Form::Numbered || grid.form == Grid::Form::Bare)
        return {grid};
    std::vector<Grid> tables;
    for (const Grid& stacked : stackedIn(grid, propose(grid))) {
        const Reading reading = propose(stacked);
        for (Grid& table : SideBySide(stacked, reading).split())
            if (!table.rows.empty())
                tables.push_back(std::move(table));
        checkSize(0, 0, tables.size());
    }
    return tables;
}

} // namespace pipdelve
