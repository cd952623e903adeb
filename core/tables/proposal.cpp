#include "core/tables/proposal.h"

#include "core/base/text.h"
#include "core/tables/headings.h"
#include "core/tables/rolls.h"

#include <QRegularExpression>

namespace pipdelve {
namespace spreadsheet {

Column::Column(const Grid& grid, qsizetype index, std::size_t first) {
    std::vector<Span> all;
    for (std::size_t r = first; r < grid.rows.size(); ++r) {
        const QString cell = grid.rows[r].cells.value(index);
        // A row with one cell is a title or a note.
        if (cell.isEmpty() || grid.rows[r].filled() == 1)
            continue;
        const std::optional<Rolls> rolls = rollsIn(cell);
        ++filled;
        numbers += rolls || weightIn(cell) ? 1 : 0;
        dashes += isDash(cell) ? 1 : 0;
        dice += !rolls && cell.size() < 12 && mentionsDice(cell) ? 1 : 0;
        // "1,5" is a weight, unless other rows are plainly rolls.
        spans += rolls && !isOneNumber(*rolls) && (rolls->size() == 1 || !weightIn(cell)) ? 1 : 0;
        if (rolls)
            all.insert(all.end(), rolls->begin(), rolls->end());
    }
    if (all.empty())
        return;
    // Weights in no order may happen to be 1, 2 and 3.
    if (spans > 0 || dashes > 0)
        std::ranges::sort(all, {}, &Span::low);
    for (std::size_t i = 1; i < all.size(); ++i)
        steps += all[i].low - std::int64_t{1} == all[i - 1].high ||
                         (all[i - 1].high % 10 == 6 && all[i].low % 10 == 1)
                     ? 1
                     : 0;
    low = all.front().low == -Span::open ? all.front().high : all.front().low;
    high = all.back().high == Span::open ? all.back().low : all.back().high;
}

bool Column::looksRolled() const {
    constexpr int longList = 5;
    const bool counts = steps == numbers - 1;
    return isNumeric() && (spans > 0 || (counts && (low == 1 || usualDiceFor(low, high))) ||
                           (numbers >= longList && steps * 4 >= (numbers - 1) * 3));
}

} // namespace spreadsheet

namespace {

using namespace spreadsheet;

constexpr std::size_t mostTitleRows = 8;

bool headsOdds(const QString& cell) {
    return headsAny(cell, {Heads::Weights, Heads::Copies, Heads::Rolls, Heads::Serial});
}

bool headsWords(const QString& cell) {
    return headsAny(cell, {Heads::Name, Heads::Text, Heads::Subject});
}

bool headsAGameNumber(const QString& cell) {
    return headsAny(cell, {Heads::Damage, Heads::GameNumber, Heads::Challenge, Heads::Experience});
}

/// Dice count for less than a word, since "Rats, 2d6" is an entry.
int headingScore(const Row& row) {
    int score = 0;
    for (qsizetype c = 0; c < row.cells.size(); ++c)
        if (const QString& cell = row.cells[c]; mentionsDice(cell))
            score += cell.size() < 30 ? 1 : 0;
        else
            score += isAHeading(cell) || headEndsOfRolls(cell, row.cells.value(c + 1)) ? 2 : 0;
    return score;
}

struct Top {
    std::optional<std::size_t> heading;
    std::size_t first = 0;
};

/// "Treasure" heads a list only as its first row, and not among "Monster" and its like.
Top topOfWords(const Grid& grid) {
    const std::vector<Row>& rows = grid.rows;
    const auto isAlike = [](const Row& row) {
        return std::ranges::any_of(row.cells,
                                   [](const QString& cell) { return heads(cell, Heads::Subject); });
    };
    const auto isTerse = [](const QString& cell) { return cell.count(' ') < 3 && !cell.endsWith('.'); };
    const qsizetype width = grid.width();
    Top likeliest;
    for (std::size_t r = 0; r < std::min(rows.size(), width > 1 ? mostTitleRows : 3); ++r) {
        const QStringList& cells = rows[r].cells;
        if (width > 1 && rows[r].filled() == 1)
            continue;
        const bool sure =
            std::ranges::any_of(
                cells, [](const QString& cell) { return headsAny(cell, {Heads::Name, Heads::Text}); }) ||
            (width > 1 && headingScore(rows[r]) > 3);
        const bool likely =
            (r == 0 || width > 1) && isAlike(rows[r]) && std::ranges::count_if(rows, isAlike) == 1;
        if ((sure || likely) && std::ranges::all_of(cells, isTerse) && (width > 1 || r + 1 < rows.size())) {
            likeliest = {r, r + 1};
            if (sure || width > 1)
                break;
        }
        if (width > 1 && r > 1)
            break;
    }
    // "d6 omens" over six lines.
    const auto die = diceIn(rows.front().cells.front().section(' ', 0, 0));
    return width == 1 && die && die->ways.size() + 1 == rows.size() && !mentionsDice(rows[1].cells.front())
               ? Top{0, 1}
               : likeliest;
}

Top topOf(const Grid& grid) {
    const std::vector<Row>& rows = grid.rows;
    if (grid.form != Grid::Form::Cells)
        return grid.form == Grid::Form::Headed ? Top{0, 1} : Top();
    std::vector<qsizetype> numeric;
    for (qsizetype c = 0, width = grid.width(); c < width; ++c)
        if (const Column column(grid, c, 0);
            column.numbers > 0 && (column.numbers + column.dashes + column.dice + 1) * 2 >
                                      column.filled + (column.filled > 2 ? 1 : 0))
            numeric.push_back(c);
    const auto isData = [&](const Row& row) {
        return row.filled() > 1 &&
               std::ranges::any_of(numeric, [&](qsizetype c) { return isNumber(row.cells.value(c)); });
    };
    const auto lead = static_cast<std::size_t>(std::ranges::find_if(rows, isData) - rows.begin());
    if (lead == rows.size())
        return topOfWords(grid);
    // Columns may be headed by numbers, such as levels.
    if (lead == 0 && numeric.size() > 1 && headsWords(rows[0].cells.front()))
        return {lead, lead + 1};
    Top top;
    int best = 0;
    for (std::size_t r = 0; r < std::min(lead, mostTitleRows); ++r)
        if (const int score = headingScore(rows[r]); rows[r].filled() > 1 && score >= best) {
            best = score;
            top = {r, r + 1};
        }
    constexpr std::size_t mostBareTitles = 4;
    return top.heading || lead > mostBareTitles ? top : Top{std::nullopt, lead};
}

class Proposer {
public:
    Proposer(const Grid& grid, Top top) : m_grid(grid), m_reading{top.heading, top.first} {
        m_headings = top.heading ? grid.rows[*top.heading].cells : QStringList();
        qsizetype width = m_headings.size();
        for (std::size_t r = top.first; r < grid.rows.size(); ++r)
            width = std::max(width, cellsUnder(grid, grid.rows[r], top.heading).size());
        for (qsizetype c = 0; c < std::min(width, grid.width()); ++c)
            m_columns.emplace_back(grid, c, top.first);
        m_reading.columns.assign(m_columns.size(), Role::Text);
        m_reading.headingKnown = top.heading && headingScore(grid.rows[*top.heading]) > 0;
    }

    Reading propose() {
        if (m_grid.form == Grid::Form::Numbered)
            m_reading.columns.front() = Role::Roll;
        else if (m_grid.form != Grid::Form::Bare && m_columns.size() > 1 && !takeHeadedOdds())
            takeUnheadedOdds();
        nameTheRest();
        proposeDice(m_grid, m_reading);
        return m_reading;
    }

private:
    template <class Wanted>
    qsizetype find(Wanted wanted) const {
        for (qsizetype c = 0; c < std::ssize(m_columns); ++c)
            if (wanted(m_headings.value(c), m_columns[c]))
                return c;
        return -1;
    }
    QString nameOfColumn(qsizetype c) const {
        return m_headings.value(c).isEmpty() ? letterOfColumn(c) : excerpt(m_headings[c]);
    }

    bool takeHeadedOdds() {
        for (qsizetype c = 0; c + 1 < std::min<qsizetype>(m_headings.size(), std::ssize(m_columns)); ++c)
            if (headEndsOfRolls(m_headings[c], m_headings[c + 1])) {
                m_reading.columns[c] = Role::Roll;
                m_reading.columns[c + 1] = Role::RollTo;
                return true;
            }
        const qsizetype weight = find([](const QString& heading, const Column& column) {
            return heads(heading, Heads::Weights) && (column.numbers > 0 || column.filled < 3);
        });
        // "Cards" may head words too, and "nombre" is a count in French but a name in Spanish.
        const qsizetype copies = find([](const QString& heading, const Column& column) {
            return heads(heading, Heads::Copies) && column.dice == 0 &&
                   (column.numbers > 0 || !headsWords(heading));
        });
        const qsizetype roll = find([](const QString& heading, const Column& column) {
            return (heads(heading, Heads::Rolls) && column.dice == 0) ||
                   (mentionsDice(heading) && column.isNumeric());
        });
        const qsizetype serial = find([](const QString& heading, const Column& column) {
            return heads(heading, Heads::Serial) && column.isNumeric();
        });
        const std::array ranked{weight, roll, copies, serial};
        const auto* const odds = std::ranges::find_if(ranked, [](qsizetype c) { return c >= 0; });
        if (const qsizetype wordy =
                find([](const QString& heading, const Column&) { return heads(heading, Heads::Weights); });
            wordy >= 0 && odds == ranked.end())
            m_reading.doubts
                << Text::tr("The column “%1” has no numbers, so it gives no odds.").arg(nameOfColumn(wordy));
        if (odds == ranked.end())
            return false;
        m_reading.columns[*odds] =
            *odds == roll || *odds == serial || m_columns[*odds].spans > 0 ? Role::Roll : Role::Weight;
        for (const qsizetype other : {roll, serial})
            if (other >= 0 && other != *odds) {
                m_reading.columns[other] = Role::LeftOut;
                m_reading.doubts << Text::tr("The odds come from “%1”, and “%2” is left out.")
                                        .arg(nameOfColumn(*odds), nameOfColumn(other));
            }
        if (*odds == weight &&
            find([](const QString& heading, const Column&) { return headsAGameNumber(heading); }) >= 0)
            doubtWeights(weight);
        return true;
    }

    void doubtWeights(qsizetype column) {
        m_reading.doubts
            << Text::tr(
                   "The numbers in the column “%1” are read as weights, which say how often each entry comes up.")
                   .arg(nameOfColumn(column));
    }

    void takeUnheadedOdds() {
        const auto isFree = [](const QString& heading, const Column& column) {
            return column.isNumeric() && column.dice == 0 && !headsAGameNumber(heading) &&
                   !headsAny(heading, {Heads::Name, Heads::Text});
        };
        const qsizetype rolls = find([&](const QString& heading, const Column& column) {
            return isFree(heading, column) && column.looksRolled() &&
                   (column.spans == 0 || column.steps > 0 || !heads(heading, Heads::Appearing));
        });
        const qsizetype weights = find([&](const QString& heading, const Column& column) {
            return isFree(heading, column) && column.spans == 0;
        });
        const bool statBlock = std::ranges::count_if(m_headings, headsAGameNumber) > 1;
        if (rolls >= 0 && (weights < 0 || rolls <= weights || m_columns[rolls].spans > 0)) {
            m_reading.columns[rolls] = Role::Roll;
        } else if (weights >= 0 && !statBlock) {
            m_reading.columns[weights] = Role::Weight;
            if (weights > 0 || m_reading.heading ||
                m_columns[weights].steps + 1 == m_columns[weights].numbers)
                doubtWeights(weights);
        }
    }

    /// A table's third part names symbols to draw, in lower case. Anything else there needs its label.
    bool namesSymbols(qsizetype c) const {
        static const QRegularExpression words("^[a-z -]*$");
        return heads(m_headings.value(c), Heads::Dressing) ||
               (!isAHeading(m_headings.value(c)) &&
                std::all_of(m_grid.rows.begin() + static_cast<std::ptrdiff_t>(m_reading.first),
                            m_grid.rows.end(),
                            [&](const Row& row) { return row.cells.value(c).contains(words); }));
    }

    int partsAfter(qsizetype column) const {
        return static_cast<int>(std::ranges::count_if(m_headings.mid(column + 1), [](const QString& heading) {
            return headsAny(heading, {Heads::Name, Heads::Text});
        }));
    }

    void nameTheRest() {
        int parts = 0;
        bool drawn = false;
        for (qsizetype c = 0; c < std::ssize(m_columns); ++c) {
            Role& role = m_reading.columns[c];
            const QString heading = m_headings.value(c);
            if (role != Role::Text)
                continue;
            const bool number =
                headsAGameNumber(heading) || m_columns[c].isNumeric() ||
                (m_columns[c].dice > 0 && headsAny(heading, {Heads::Appearing, Heads::Copies}));
            // A tarot table goes on after its symbols.
            drawn = drawn || (parts == 2 && !number && namesSymbols(c));
            if (heads(heading, Heads::Name) && std::ranges::count(m_reading.columns, Role::Name) == 0)
                role = Role::Name;
            else if (!heading.isEmpty() && !heads(heading, Heads::Text) &&
                     (number || (parts + partsAfter(c) >= 2 && !drawn &&
                                 (parts > 0 || !heads(heading, Heads::Subject)))))
                role = Role::Field;
            parts += role == Role::Field ? 0 : 1;
        }
        if (const auto field = std::ranges::find(m_reading.columns, Role::Field);
            parts == 0 && field != m_reading.columns.end())
            *field = Role::Text;
    }

    const Grid& m_grid;
    Reading m_reading;
    QStringList m_headings;
    std::vector<Column> m_columns;
};

} // namespace

Reading propose(const Grid& grid, std::optional<std::size_t> heading) {
    return Proposer(grid, {heading, heading ? *heading + 1 : 0}).propose();
}

Reading propose(const Grid& grid) {
    const Top top = topOf(grid);
    Reading reading = Proposer(grid, top).propose();
    const Row& row = grid.rows[top.heading.value_or(0)];
    const bool plain = std::ranges::all_of(reading.columns, [](Role role) { return role == Role::Text; });
    const bool sure =
        std::ranges::any_of(row.cells,
                            [](const QString& cell) {
                                return headsOdds(cell) || headsAny(cell, {Heads::Name, Heads::Text});
                            }) ||
        headingScore(row) > 3;
    if (grid.form == Grid::Form::Cells && top.heading && !sure)
        reading.doubts.prepend(
            Text::tr("Row %1 is read as the heading: “%2”").arg(QString::number(row.line), row.quoted()));
    if (grid.form == Grid::Form::Cells && !top.heading && plain && reading.columns.size() > 1)
        reading.doubts.prepend(Text::tr("Row %1 is read as an entry, but may be a heading: “%2”")
                                   .arg(QString::number(row.line), row.quoted()));
    return reading;
}

void proposeDice(const Grid& grid, Reading& reading) {
    const auto roll = std::ranges::find(reading.columns, Role::Roll) - reading.columns.begin();
    reading.dice.clear();
    if (roll == std::ssize(reading.columns))
        return;
    const auto rollTo = std::ranges::find(reading.columns, Role::RollTo) - reading.columns.begin();
    const Column column(grid, roll, reading.first);
    const int high = rollTo < std::ssize(reading.columns)
                         ? std::max(column.high, Column(grid, rollTo, reading.first).high)
                         : column.high;
    const QString own = reading.heading ? grid.rows[*reading.heading].cells.value(roll) : QString();
    for (const QString& text : {grid.dice, own})
        if (const auto dice = diceIn(text)) {
            // A "d66" whose rows count straight through is a die with 66 sides.
            const bool digits = std::ranges::count(dice->ways, 0.0) > 0;
            reading.dice =
                digits && column.low < dice->lowest ? QString() : dice->name + (dice->modified ? " + x" : "");
            return;
        }
    // Dice in a title may be about something else, so they must fit.
    QStringList titles{grid.name};
    for (std::size_t r = 0; r < reading.first; ++r)
        titles << grid.rows[r].cells;
    for (const QString& title : titles)
        if (const auto dice = diceIn(title); dice &&
                                             (dice->lowest == column.low || dice->highest() == high) &&
                                             dice->lowest <= column.low && dice->highest() >= high) {
            reading.dice = dice->name;
            return;
        }
    if (const auto dice = usualDiceFor(column.low, high)) {
        reading.dice = dice->name;
        reading.doubts << Text::tr("No dice are named, so rolls from %1 to %2 are read as %3.")
                              .arg(QString::number(column.low), QString::number(high), dice->name);
    } else if (column.low != 0 && column.low != 1 && column.numbers > 0) {
        reading.doubts << Text::tr(
                              "No dice are named, so every roll from %1 to %2 is read as equally likely.")
                              .arg(column.low)
                              .arg(high);
    }
}

} // namespace pipdelve
