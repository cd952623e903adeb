#include "core/tables/reading.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/tables/grids.h"
#include "core/tables/headings.h"
#include "core/tables/rolls.h"

#include <cmath>
#include <numeric>

namespace pipdelve {
namespace {

using namespace spreadsheet;

FileError faultAt(int line, const QString& what) {
    return FileError(Text::tr("Row %1: %2").arg(QString::number(line), what));
}

bool needsGuard(QStringView text) {
    while (text.startsWith('\''))
        text = text.mid(1);
    text = text.trimmed();
    return !text.isEmpty() && QString("=+-@").contains(text.front());
}

class TableReader {
public:
    TableReader(const Grid& grid, const Reading& reading)
        : m_grid(grid), m_reading(reading), m_roll(columnOf(Role::Roll)), m_weight(columnOf(Role::Weight)),
          m_headings(reading.heading ? grid.rows.at(*reading.heading).cells : QStringList()) {}

    ReadTable read() {
        if (std::ranges::count_if(m_reading.columns,
                                  [](Role role) { return role == Role::Roll || role == Role::Weight; }) > 1)
            throw FileError(Text::tr("Only one column can give the odds."));
        m_read.warnings = m_grid.warnings + m_reading.doubts;
        for (std::size_t r = 0; r < m_grid.rows.size(); ++r)
            if (r >= m_reading.first)
                readRow(r);
            else if (r != m_reading.heading)
                m_read.warnings << passedOver(m_grid.rows[r]);
        if (m_items.empty())
            throw FileError(Text::tr("The table is empty."));
        checkSize(std::ssize(m_items) * 10, 1);
        if (m_roll >= 0)
            weighByRolls();
        makeWhole();
        return m_read;
    }

private:
    struct Item {
        int line = 0;
        QString text;
        double weight = 1;
        Rolls rolls;
    };

    qsizetype columnOf(Role role) const {
        const auto found = std::ranges::find(m_reading.columns, role);
        return found == m_reading.columns.end() ? -1 : found - m_reading.columns.begin();
    }

    QString textOf(const QStringList& cells) const {
        QStringList names;
        QStringList texts;
        QStringList fields;
        for (qsizetype c = 0; c < cells.size(); ++c) {
            const Role role = c < std::ssize(m_reading.columns) ? m_reading.columns[c] : Role::Text;
            const QString cell = unguarded(cells[c]);
            if (role == Role::Name || role == Role::Text)
                (role == Role::Name ? names : texts) << cell;
            if (role == Role::Field && !cell.isEmpty())
                fields << joined({m_headings.value(c),
                                  heads(m_headings.value(c), Heads::Damage) ? withDiceKept(cell) : cell},
                                 ": ");
        }
        return joined(names + texts << fields.join("; "), " | ");
    }

    /// A total, or a note under the table.
    bool isAfterword(std::size_t r, const QStringList& cells) const {
        constexpr std::size_t mostRows = 5;
        const auto hasNoOdds = [&](const Row& row) {
            return row.filled() == 1 && !isNumber(row.cells.value(std::max(m_roll, m_weight)));
        };
        const auto isTotal = [](const Row& row) {
            return std::ranges::any_of(row.cells,
                                       [](const QString& cell) { return heads(cell, Heads::Total); });
        };
        if (m_items.empty() || (m_roll < 0 && m_weight < 0) || r + mostRows < m_grid.rows.size() ||
            !std::all_of(
                m_grid.rows.begin() + static_cast<std::ptrdiff_t>(r) + 1, m_grid.rows.end(),
                [&](const Row& row) { return hasNoOdds(row) || isTotal(row); }))
            return false;
        const double sum = std::accumulate(m_items.begin(), m_items.end(), 0.0,
                                           [](double all, const Item& item) { return all + item.weight; });
        const bool total = isTotal(m_grid.rows[r]);
        if (m_roll >= 0)
            return hasNoOdds(m_grid.rows[r]) || (total && !rollsIn(cells.value(m_roll)));
        return total || (textOf(cells).isEmpty() &&
                         (!isNumber(cells.value(m_weight)) ||
                          std::abs(weightIn(cells.value(m_weight)).value_or(0) - sum) < 0.01));
    }

    void readRow(std::size_t r) {
        const Row& row = m_grid.rows[r];
        const QStringList cells = cellsUnder(m_grid, row, m_reading.heading);
        // The heading stands again at the top of each page.
        if (row.filled() > 1 && row.cells == m_headings)
            return;
        const QString odds = cells.value(std::max(m_roll, m_weight));
        if (m_grid.patchy && m_roll >= 0 && (odds.isEmpty() || isDash(odds)))
            return;
        Item item{row.line, textOf(cells)};
        if (isDash(odds) || isAfterword(r, cells) ||
            (item.text.isEmpty() && (m_grid.patchy || (m_roll < 0 && m_weight < 0)))) {
            m_read.warnings << passedOver(row);
            return;
        }
        if (m_roll >= 0)
            item.rolls = rollsOf(row.line, joined({odds, cells.value(columnOf(Role::RollTo))}, ".."));
        if (m_weight >= 0 && !odds.isEmpty() && !weightIn(odds))
            throw faultAt(row.line, Text::tr("“%1” is not a weight. Use a whole number.").arg(excerpt(odds)));
        if (m_weight >= 0)
            item.weight = weightIn(odds).value_or(1);
        if (item.weight > limits::entryWeight)
            throw faultAt(row.line, Text::tr("a weight runs from 0 to %L1.").arg(limits::entryWeight));
        if (item.text.isEmpty())
            throw faultAt(row.line, Text::tr("there is no text."));
        m_items.push_back(std::move(item));
    }

    static Rolls rollsOf(int line, const QString& cell) {
        const std::optional<Rolls> rolls = rollsIn(cell);
        if (!rolls)
            throw faultAt(
                line,
                Text::tr(
                    "“%1” is not a roll such as 3 or 4-6. If a spreadsheet made it a date, format the column as text.")
                    .arg(excerpt(cell)));
        for (const Span& span : *rolls)
            if (span.high < span.low)
                throw faultAt(line, Text::tr("the range %1–%2 runs backwards.").arg(span.low).arg(span.high));
        return *rolls;
    }

    /// The reading's dice, or one die with just the faces that are listed.
    Curve curve() const {
        Span all{Span::open, -Span::open};
        for (const Item& item : m_items)
            for (const Span& span : item.rolls)
                all = {std::min(all.low, span.low == -Span::open ? span.high : span.low),
                       std::max(all.high, span.high == Span::open ? span.low : span.high)};
        std::optional<Curve> dice = diceIn(m_reading.dice);
        if (!dice && !m_reading.dice.trimmed().isEmpty())
            throw FileError(Text::tr("“%1” cannot be rolled.").arg(excerpt(m_reading.dice)));
        // Ten-sided dice are also read from 0.
        if (dice && dice->lowest == 1 && all.low == 0 && all.high < dice->highest() && !dice->modified)
            dice->lowest = 0;
        const bool fromOne = std::ranges::any_of(
            m_items, [](const Item& item) { return item.rolls.front().low == -Span::open; });
        all.low = fromOne ? std::min(all.low, 1) : all.low;
        return dice ? *dice : Curve{{}, all.low, std::vector<double>(all.high - all.low + 1, 1)};
    }

    void complain(int line, const QString& what, bool excused = false) {
        if (!m_grid.patchy && !excused)
            throw faultAt(line, what);
        m_read.warnings << faultAt(line, what).message();
    }

    void weighByRolls() {
        const Curve dice = curve();
        std::vector<std::pair<Span, Item*>> spans;
        for (Item& item : m_items) {
            item.weight = 0;
            for (const Span& span : item.rolls)
                spans.emplace_back(span, &item);
        }
        std::ranges::stable_sort(spans, {}, [](const auto& each) { return each.first.low; });
        std::vector<double> below{0};
        std::partial_sum(dice.ways.begin(), dice.ways.end(), std::back_inserter(below));
        int next = dice.lowest;
        const auto skipImpossible = [&] {
            while (next <= dice.highest() && dice.waysOf(next) == 0)
                ++next;
        };
        for (const auto& [written, item] : spans) {
            const Span span{std::max(written.low, dice.lowest), std::min(written.high, dice.highest())};
            for (const int end : {written.low, written.high}) {
                if (std::abs(end) == Span::open || (end >= dice.lowest && end <= dice.highest()))
                    continue;
                complain(item->line, Text::tr("the dice cannot roll %1.").arg(end), dice.modified);
                break;
            }
            if (span.low > span.high)
                continue;
            if (span.low > next)
                complain(item->line, Text::tr("the rolls are missing %1, before this row.").arg(next));
            if (span.low < next && dice.waysOf(span.low) > 0)
                complain(item->line, Text::tr("a roll of %1 overlaps another row.").arg(span.low));
            // The far tail of many dice is lost in the difference of two large sums.
            item->weight += std::max(below[span.high - dice.lowest + 1] - below[span.low - dice.lowest],
                                     dice.waysOf(span.low));
            next = std::max(next, span.high + 1);
            skipImpossible();
        }
        if (next <= dice.highest())
            complain(spans.back().second->line,
                     Text::tr("the rolls are missing %1, after this row.").arg(next));
        // A 0 that is not listed first is the top of its die.
        const int firstLine = m_items.front().line;
        std::ranges::stable_sort(m_items, {}, [&](const Item& item) {
            const Span& span = item.rolls.front();
            return span.high == 0 && dice.lowest == 0 && item.line != firstLine ? Span::open : span.low;
        });
    }

    /// Scales fractions up, and what is past the limit down.
    void makeWhole() {
        const double largest = std::ranges::max(m_items, {}, &Item::weight).weight;
        if (largest == 0)
            throw FileError(Text::tr("The table is empty: every weight is 0."));
        const auto isExactAt = [&](double scale) {
            return largest * scale <= limits::entryWeight &&
                   std::ranges::all_of(m_items, [&](const Item& item) {
                       return std::abs(item.weight * scale - std::round(item.weight * scale)) < 1e-7;
                   });
        };
        std::int64_t common = 0;
        for (const Item& item : m_items)
            common = largest < 1e15 ? std::gcd(common, std::llround(item.weight)) : 1;
        const std::array scales{1.0, 10.0, 100.0, 1000.0,
                                1 / static_cast<double>(std::max<std::int64_t>(common, 1))};
        const auto* const exact = std::ranges::find_if(scales, isExactAt);
        if (exact == scales.end())
            m_read.warnings << Text::tr("The odds are rounded, since a weight is a whole number up to %L1.")
                                   .arg(limits::entryWeight);
        const double scale = exact == scales.end() ? limits::entryWeight / largest : *exact;
        for (const Item& item : m_items) {
            m_read.table.push_back(
                {item.text,
                 item.weight > 0 ? std::max(1, static_cast<int>(std::lround(item.weight * scale))) : 0});
            m_read.lines.push_back(item.line);
        }
    }

    const Grid& m_grid;
    const Reading& m_reading;
    qsizetype m_roll;
    qsizetype m_weight;
    QStringList m_headings;
    std::vector<Item> m_items;
    ReadTable m_read;
};

} // namespace

QString titleOf(Role role) {
    return QStringList{Text::tr("Roll", "a column"),
                       Text::tr("Roll, up to"),
                       Text::tr("Weight"),
                       Text::tr("Name"),
                       Text::tr("Text"),
                       Text::tr("Labelled field"),
                       Text::tr("Left out"),
                       Text::tr("Type", "of a creature"),
                       Text::tr("Number appearing"),
                       Text::tr("Experience points"),
                       Text::tr("Challenge"),
                       Text::tr("Tactics")}
        .at(static_cast<int>(role));
}

ReadTable readBy(const Grid& grid, const Reading& reading) {
    return TableReader(grid, reading).read();
}

QString unguarded(const QString& cell) {
    return cell.startsWith('\'') && needsGuard(cell) ? cell.mid(1) : cell;
}

QString guarded(const QString& text) {
    return needsGuard(text) ? '\'' + text : text;
}

QStringList cellsUnder(const Grid& grid, const Row& row, std::optional<std::size_t> heading) {
    const qsizetype columns =
        heading && grid.rows[*heading].filled() > 1 ? grid.rows[*heading].cells.size() : 0;
    if (columns == 0 || row.cells.size() <= columns || (grid.separator != ',' && grid.separator != ';'))
        return row.cells;
    return row.cells.mid(0, columns - 1) << joined(row.cells.mid(columns - 1), grid.separator + QString(" "));
}

} // namespace pipdelve
