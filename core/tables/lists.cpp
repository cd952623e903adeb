#include "core/tables/lists.h"

#include "core/base/text.h"
#include "core/tables/rolls.h"

#include <QRegularExpression>

namespace pipdelve::spreadsheet {
namespace {

struct Item {
    QString roll;
    QString text;
    Span span;
    bool marked = false; ///< a full stop, a colon or the like follows the roll
};

const QRegularExpression& bullet() {
    static const QRegularExpression form(R"(^[-*+•◦▪‣–—]\s+(\[[ x]\]\s+)?)",
                                         QRegularExpression::UseUnicodePropertiesOption);
    return form;
}

/// With `single`, the 6 of "4 - 6 goblins" is text.
std::optional<Item> itemIn(const QString& line, bool single = false) {
    static const QString mark = R"(\**)(?:\**\s*([.):\]]+(?!\d)|[\p{Pd}=→]\s|[–—](?!\d))\**\s*|\s+)(\S.*)$)";
    static const auto options =
        QRegularExpression::UseUnicodePropertiesOption | QRegularExpression::DotMatchesEverythingOption;
    static const QRegularExpression many(
        R"(^\**[(\[]?((?:[-−](?=\d))?\d{1,4}(?:\s*(?:[\p{Pd}−]|to|bis|à|\.\.)\s*[-−]?\d{1,4}|(?:\s*(?:,|or|&)\s*\d{1,2}\b)+|\+|\sor\s(?:less|more|lower|higher))?)" +
            mark,
        options);
    static const QRegularExpression one(R"(^\**[(\[]?(\d{1,4})" + mark, options);
    const auto match = (single ? one : many).match(QString(line).remove(bullet()));
    const QString roll = match.captured(1).remove('*');
    const std::optional<Rolls> rolls = rollsIn(roll);
    if (!rolls || rolls->front().low > rolls->back().high)
        return single || !match.hasMatch() ? std::nullopt : itemIn(line, true);
    return Item{
        roll, match.captured(3), {rolls->front().low, rolls->front().high}, !match.captured(2).isEmpty()};
}

bool follows(const Span& last, const Span& next) {
    // A d66 goes from 16 to 21.
    return next.low - std::int64_t{1} == last.high ||
           (last.high % 10 == 6 && last.high > 10 && next.low - std::int64_t{5} == last.high);
}

/// Each line's roll, if it has one that belongs to a sequence. "2 goblins" has none.
std::vector<std::optional<Item>> itemsIn(const std::vector<Line>& lines) {
    std::vector<std::optional<Item>> items;
    std::vector<std::size_t> numbered;
    for (const Line& line : lines)
        if (items.emplace_back(itemIn(line.text)))
            numbered.push_back(items.size() - 1);
    std::optional<Item> last;
    for (std::size_t n = 0; n < numbered.size(); ++n) {
        std::optional<Item>& item = items[numbered[n]];
        const auto after = [&](std::size_t by) {
            return n + by < numbered.size() ? items[numbered[n + by]] : std::nullopt;
        };
        if (const auto single = itemIn(lines[numbered[n]].text, true);
            single && single->marked && !item->marked &&
            (after(1) ? follows(single->span, after(1)->span) : last && last->marked))
            item = single;
        const auto leadsOn = [&](const std::optional<Item>& next) {
            return next && follows(item->span, next->span);
        };
        const bool goesOn = last && follows(last->span, item->span);
        const bool interrupts = last && !goesOn && after(1) && follows(last->span, after(1)->span);
        const bool strong = item->marked || item->span.low != item->span.high;
        if (interrupts || !(goesOn || leadsOn(after(1)) || leadsOn(after(2)) || strong ||
                            (last && item->span.low > last->span.high &&
                             item->span.low - std::int64_t{3} <= last->span.high)))
            item.reset();
        else
            last = item;
    }
    return items;
}

bool areRolls(const std::vector<Line>& lines, const std::vector<std::optional<Item>>& items) {
    std::vector<Item> all;
    for (const auto& item : items)
        if (item)
            all.push_back(*item);
    const auto first =
        std::ranges::find_if(items, [](const auto& item) { return item.has_value(); }) - items.begin();
    std::size_t steps = 0;
    for (std::size_t i = 1; i < all.size(); ++i)
        steps += follows(all[i - 1].span, all[i].span) ? 1 : 0;
    constexpr std::size_t mostTitles = 6;
    if (all.size() < 2 ||
        (all.size() * 5 < lines.size() * 2 && (steps < 2 || std::cmp_greater(first, mostTitles))))
        return false;
    const bool titled = first > 0 && mentionsDice(lines[first - 1].text);
    const int low = all.front().span.low;
    const bool startsWell =
        titled || low <= 1 || low == 11 || (low <= 4 && steps > 2) || all.front().span.high > low;
    return std::ranges::all_of(all, &Item::marked) ||
           (startsWell && steps * 2 >= all.size() - 1 && steps > 0);
}

/// Gathers lists, and the lines that stand between their items.
class Lists {
public:
    explicit Lists(Grid::Form form) : m_form(form) {}

    void loose(const Line& line) { m_loose.push_back(line); }
    bool hasLoose() const { return !m_loose.empty(); }

    void start() {
        wrap(false);
        Grid grid{.form = m_form};
        for (const Line& line : m_loose)
            if (&line != &m_loose.back())
                grid.warnings << passedOver(line.row());
            else if (!mentionsDice(line.text) && !line.text.endsWith(':'))
                grid.warnings << Text::tr("Row %1 is read as the heading: “%2”")
                                     .arg(QString::number(line.number), excerpt(line.text));
        if (!m_loose.empty())
            grid.name = withoutMarkdown(m_loose.back().text).remove(QRegularExpression(":$"));
        for (const Line& line : std::exchange(m_loose, {}))
            if (const auto dice = diceIn(line.text); dice && !mentionsDice(grid.name))
                grid.name += " (" + dice->name + ')';
        m_grids.push_back(std::move(grid));
    }

    void add(const Row& row) {
        if (m_grids.empty())
            start();
        wrap(true);
        m_grids.back().rows.push_back(row);
    }

    void addPart(const QString& text) {
        QString& whole = m_grids.back().rows.back().cells.last();
        whole += (whole.endsWith(':') ? " " : "; ") + text;
    }

    std::vector<Grid> finish() {
        wrap(false);
        if (!m_loose.empty())
            m_grids.back().warnings << passedOver(m_loose.front().row(), std::ssize(m_loose));
        return m_grids;
    }

private:
    /// Joins loose lines to the item before them: all of them if the list goes on, else those that plainly
    /// are its wrapped end.
    void wrap(bool goesOn) {
        auto line = m_loose.begin();
        for (; !m_grids.empty() && !m_grids.back().rows.empty() && line != m_loose.end(); ++line) {
            Row& row = m_grids.back().rows.back();
            const bool plainly = !line->afterGap && (line->indent > 0 || line->text.front().isLower()) &&
                                 !diceIn(line->text.section(' ', 0, 0));
            if (!plainly && !goesOn)
                break;
            if (!plainly)
                m_grids.back().warnings << Text::tr("Row %1 is read as the end of row %2: “%3”")
                                               .arg(QString::number(line->number), QString::number(row.line),
                                                    excerpt(line->text));
            row.cells.last() += ' ' + withoutMarkdown(line->text);
        }
        m_loose.erase(m_loose.begin(), line);
    }

    Grid::Form m_form;
    std::vector<Grid> m_grids;
    std::vector<Line> m_loose;
};

std::vector<Grid> rolledLists(const std::vector<Line>& lines, const std::vector<std::optional<Item>>& items) {
    // Markdown counts for itself, so every item may be written "1."
    const bool allOnes =
        std::ranges::all_of(items, [](const auto& item) { return !item || item->roll == "1"; });
    Lists lists(allOnes ? Grid::Form::Bare : Grid::Form::Numbered);
    std::optional<Span> last;
    qsizetype indent = -1;
    for (std::size_t i = 0; i < lines.size(); ++i) {
        const std::optional<Item>& item = items[i];
        const Line& line = lines[i];
        const bool nested = last && !lists.hasLoose() && line.indent > indent + 1 &&
                            (item ? !follows(*last, item->span) : line.text.contains(bullet()));
        if (nested) {
            lists.addPart(withoutMarkdown(QString(line.text).remove(bullet())));
        } else if (item) {
            if (last && !allOnes && item->span.low <= std::min(last->low, 4) &&
                (line.afterGap || lists.hasLoose()))
                lists.start();
            lists.add({line.number, (allOnes ? QStringList() : QStringList(item->roll))
                                        << withoutMarkdown(item->text)});
            last = item->span;
            indent = line.indent;
        } else {
            lists.loose(line);
        }
    }
    return lists.finish();
}

std::vector<Grid> bulletedLists(const std::vector<Line>& lines) {
    Lists lists(Grid::Form::Bare);
    qsizetype indent = -1; // while no list is under way
    for (const Line& line : lines) {
        const QString text = withoutMarkdown(QString(line.text).remove(bullet()));
        if (!line.text.contains(bullet())) {
            if (line.afterGap || line.text.endsWith(':'))
                indent = -1;
            lists.loose(line);
        } else if (indent >= 0 && line.indent > indent + 1 && !lists.hasLoose()) {
            lists.addPart(text);
        } else {
            if (indent < 0)
                lists.start();
            lists.add({line.number, {text}});
            indent = line.indent;
        }
    }
    return lists.finish();
}

} // namespace

QString withoutMarkdown(QString text) {
    static const QRegularExpression wiki(R"(!?\[\[(?:[^\[\]|]*\\?\|)?([^\[\]]*)\]\])");
    static const QRegularExpression link(R"(!?\[([^\[\]]*)\]\([^()]*\))");
    static const QRegularExpression emphasis(
        R"((?<![\w\\*])(\*{1,3}|_{1,3}|`|~~)(?=[^\s*_])([^*`]{1,2000}?)(?<=[^\s\\])\1(?![\w*]))");
    static const QRegularExpression escaped(R"(\\([\\*_`|\[\]#<>.+-]))");
    static const QRegularExpression lineBreak(R"(\s?<br ?/?>\s?)");
    return text.replace(wiki, "\\1")
        .replace(link, "\\1")
        .replace(emphasis, "\\2")
        .replace(lineBreak, "\n")
        .replace(escaped, "\\1")
        .trimmed();
}

std::optional<QStringList> rollAndText(const QString& line) {
    const std::optional<Item> item = itemIn(line);
    return item ? std::optional(QStringList{item->roll, item->text}) : std::nullopt;
}

std::vector<Grid> markedLists(const std::vector<Line>& lines) {
    if (const auto items = itemsIn(lines); areRolls(lines, items))
        return rolledLists(lines, items);
    const auto bullets =
        std::ranges::count_if(lines, [](const Line& line) { return line.text.contains(bullet()); });
    return bullets > 0 && bullets * 2 >= std::ssize(lines) ? bulletedLists(lines) : std::vector<Grid>();
}

Grid plainList(const std::vector<Line>& lines) {
    Grid grid;
    for (const Line& line : lines)
        grid.rows.push_back({line.number, {QString(line.text).remove(bullet())}});
    const auto numbered =
        std::ranges::count_if(lines, [](const Line& line) { return itemIn(line.text).has_value(); });
    if (numbered > 1 && numbered * 4 >= std::ssize(lines) * 3)
        grid.warnings << Text::tr(
            "The numbers that start the lines do not count up as rolls do, so they are read as text.");
    if (lines.size() > 2 && (lines[0].text.endsWith(':') || (lines[1].afterGap && !lines[2].afterGap)))
        grid.warnings << Text::tr("Row %1 is read as an entry, but may be a heading: “%2”")
                             .arg(QString::number(lines[0].number), excerpt(lines[0].text));
    return grid;
}

} // namespace pipdelve::spreadsheet
