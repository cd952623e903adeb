#include "core/tables/grids.h"

#include "core/tables/lists.h"
#include "core/tables/proposal.h"
#include "core/tables/rolls.h"

#include "core/base/limits.h"
#include <QRegularExpression>

namespace pipdelve::spreadsheet {
namespace {

/// How surely a separator parts cells. Lists are full of commas that part nothing.
enum class Evidence { None, Even, Numbers, Heading };

/// A row whose separator was typed as a space gets its two cells.
void partStrays(std::vector<Row>& rows) {
    const auto parted = std::ranges::count_if(
        rows, [](const Row& row) { return row.filled() > 1 && rollsIn(row.cells.front()); });
    bool begun = false;
    for (Row& row : rows) {
        const auto cells = row.cells.size() == 1 && parted * 2 >= std::ssize(rows) - 1 && parted > 0
                               ? rollAndText(row.cells.front())
                               : std::nullopt;
        if (cells && (begun || rollsIn(cells->front())->front().low <= 1))
            row.cells = *cells;
        begun = begun || row.filled() > 1;
    }
}

Evidence evidenceFor(const Grid& grid, const QString& text) {
    static const QRegularExpression thousands(R"(^\d{1,3},\d{3} )", QRegularExpression::MultilineOption);
    const auto parted = std::ranges::count_if(grid.rows, [](const Row& row) { return row.filled() > 1; });
    const Reading reading = propose(grid);
    const bool headed = reading.heading && grid.rows[*reading.heading].filled() > 1 && reading.headingKnown;
    const auto numbers = std::ranges::find_if(
        reading.columns, [](Role role) { return role == Role::Roll || role == Role::Weight; });
    if (headed && (numbers != reading.columns.end() || parted * 2 > std::ssize(grid.rows)))
        return Evidence::Heading;
    if (numbers != reading.columns.end() &&
        parted * 2 >= std::ssize(grid.rows) - std::ssize(grid.rows) / 4 - 1 &&
        !(grid.separator == ',' && text.contains(thousands)))
        return Evidence::Numbers;
    // A spreadsheet gives every row as many cells, and puts no space after the separator.
    const bool even = std::ranges::all_of(grid.rows, [&](const Row& row) {
        return row.cells.size() > 1 && row.cells.size() == grid.rows.front().cells.size();
    });
    const bool tight = parted > 1 && !text.contains(thousands) &&
                       (text.contains('"') || !text.contains(grid.separator + QString(" ")));
    return grid.separator == '\t' || (even && grid.separator != '|' && (parted == 0 || tight))
               ? Evidence::Even
               : Evidence::None;
}

std::pair<Evidence, Grid> bestSplitOf(const QString& text, int firstLine) {
    std::pair<Evidence, Grid> best;
    for (const QChar separator : QString("\t;,|")) {
        if (!text.contains(separator))
            continue;
        Grid grid{.rows = splitCells(text, separator, firstLine), .separator = separator};
        if (grid.rows.empty() || grid.width() > limits::tableColumns)
            continue;
        checkSize(std::ssize(grid.rows), grid.width());
        if (separator != ',')
            partStrays(grid.rows);
        if (const Evidence evidence = evidenceFor(grid, text); evidence > best.first)
            best = {evidence, std::move(grid)};
    }
    return best;
}

/// Text in sections: under Markdown's headings, and before and after its tables.
class Sections {
public:
    explicit Sections(const QString& text) : m_lines(text.split('\n')) {}

    Grids read() {
        static const QRegularExpression heading(
            R"(^\s{0,3}(?:#{1,6}\s+(.*[^\s#])|\*\*([^*\d][^*]*)\*\*:?)[\s#]*$)");
        static const QRegularExpression rule(R"(^\s*([-=*_])\1{2,}\s*$|^\s*```)");
        qsizetype i = m_start = frontMatterEnd();
        for (; i < m_lines.size(); ++i) {
            const auto title = heading.match(m_lines[i]);
            const bool underlined = m_lines.value(i + 1).contains(rule) && !m_lines[i + 1].contains('`') &&
                                    !m_lines[i].trimmed().isEmpty() &&
                                    (i == m_start || m_lines[i - 1].trimmed().isEmpty());
            if (isTableRule(i + 1) && m_lines[i].contains('|')) {
                closeSection(i);
                i = readTable(i) - 1;
                m_start = i + 1;
            } else if (title.hasMatch() || underlined) {
                closeSection(i);
                m_title = withoutMarkdown(underlined ? m_lines[i] : title.captured(1) + title.captured(2));
                m_start = i + 1;
            } else if (m_lines[i].contains(rule)) {
                m_lines[i].clear();
            }
        }
        closeSection(i);
        return withoutProse();
    }

private:
    qsizetype frontMatterEnd() const {
        const qsizetype end = m_lines.front().trimmed() == "---" && m_lines.value(1).contains(':')
                                  ? m_lines.indexOf("---", 1)
                                  : -1;
        return end + 1;
    }

    bool isTableRule(qsizetype line) const {
        static const QRegularExpression form(R"(^[\s|:-]*$)");
        const QString text = m_lines.value(line);
        return text.contains('|') && text.contains('-') && text.contains(form);
    }

    qsizetype readTable(qsizetype first) {
        static const QRegularExpression bar(R"((?<!\\)\|(?![^\[]{0,200}\]\]))");
        static const QRegularExpression edges(R"(^\||(?<!\\)\|$)");
        Grid grid{.name = m_title};
        qsizetype i = first;
        for (; i < m_lines.size() && m_lines[i].contains('|') && (i == first || !isTableRule(i + 1)); ++i) {
            Row row{static_cast<int>(i) + 1};
            for (const QString& cell : m_lines[i].trimmed().remove(edges).split(bar))
                row.cells << withoutMarkdown(cell.trimmed());
            if (i == first && row.filled() > 0 && !isNumber(row.cells.front()))
                grid.form = Grid::Form::Headed;
            if (i != first + 1 && row.filled() > 0)
                grid.rows.push_back(row);
        }
        add(std::move(grid), false);
        return i;
    }

    void closeSection(qsizetype end) {
        const QString text = m_lines.mid(m_start, end - m_start).join('\n');
        const int firstLine = static_cast<int>(m_start) + 1;
        std::vector<Line> lines;
        for (const Row& row : splitCells(text, QChar(), firstLine)) {
            const QString& raw = m_lines[row.line - 1];
            const QString margin = raw.left(
                std::ranges::find_if_not(raw, [](QChar each) { return each.isSpace(); }) - raw.begin());
            lines.push_back({row.line, row.cells.front(), margin.size() + 3 * margin.count('\t'),
                             row.line > 1 && m_lines[row.line - 2].trimmed().isEmpty()});
        }
        if (lines.empty())
            return;
        auto [evidence, cells] = bestSplitOf(text, firstLine);
        // A comma in "4,5 Beetles", or a tab before a nested item, parts no cells.
        std::vector<Grid> lists =
            evidence == Evidence::Heading || (evidence == Evidence::Numbers && cells.separator != ',')
                ? std::vector<Grid>()
                : markedLists(lines);
        if (evidence == Evidence::Numbers && std::ranges::count_if(cells.rows,
                                                                   [](const Row& row) {
                                                                       return row.filled() > 1 &&
                                                                              isNumber(row.cells.front()) &&
                                                                              !rollAndText(row.cells[1]);
                                                                   }) *
                                                     2 >
                                                 std::ssize(cells.rows))
            lists.clear();
        for (Grid& list : lists)
            add(std::move(list), false);
        if (lists.empty())
            add(evidence == Evidence::None ? plainList(lines) : std::move(cells), evidence <= Evidence::Even);
    }

    void add(Grid grid, bool plain) {
        grid.name = grid.name.isEmpty() ? m_title : grid.name;
        m_grids.emplace_back(std::move(grid), plain);
        checkSize(0, 0, m_grids.size() / 2);
    }

    /// Beside real tables, lines that are no list of short items are prose.
    Grids withoutProse() {
        const bool anyMarked = std::ranges::any_of(m_grids, [](const auto& each) { return !each.second; });
        Grids grids;
        for (auto& [grid, plain] : m_grids) {
            const bool listLike =
                grid.rows.size() > 2 && std::ranges::all_of(grid.rows, [](const Row& row) {
                    return row.cells.join(' ').size() < 80 && !row.cells.last().endsWith('.');
                });
            if (plain && anyMarked && !listLike)
                grids.warnings << passedOver(grid.rows.front(), std::ssize(grid.rows));
            else
                grids.all.push_back(std::move(grid));
        }
        return grids;
    }

    QStringList m_lines;
    qsizetype m_start = 0; ///< of the section being read
    QString m_title;
    std::vector<std::pair<Grid, bool>> m_grids; ///< and whether each is only plain lines
};

} // namespace

Grids gridsInText(const QString& text) {
    static const QRegularExpression hint("^\"?sep=(.)\"?\n");
    static const QRegularExpression markdown(R"(^\s{0,3}(#{2,6}\s|\|[\s:]*-))",
                                             QRegularExpression::MultilineOption);
    if (const auto match = hint.match(text); match.hasMatch()) {
        const QChar separator = match.captured(1).front();
        return {
            {{.rows = splitCells(text.mid(match.capturedLength()), separator, 2), .separator = separator}}};
    }
    // A spreadsheet's quoted cells may hold anything, headings and rules among it.
    if (auto [evidence, grid] = bestSplitOf(text, 1); evidence == Evidence::Heading &&
                                                      grid.separator != '|' &&
                                                      (text.contains("\"\n") || !text.contains(markdown)))
        return {{std::move(grid)}};
    return Sections(text).read();
}

} // namespace pipdelve::spreadsheet
