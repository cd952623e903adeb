#include "core/tables/bestiary_file.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/tables/grids.h"
#include "core/tables/headings.h"
#include "core/tables/proposal.h"
#include "core/tables/rolls.h"

#include <QHash>
#include <QRegularExpression>

namespace pipdelve {
namespace {

using namespace spreadsheet;

/// The first of "Goblin", "Goblin (2)" and so on that is not taken, which it then is.
QString takeName(const QString& wanted, QHash<QString, int>& taken) {
    QString name = wanted;
    while (taken.contains(name))
        name = QString("%1 (%2)").arg(wanted, QString::number(++taken[wanted]));
    taken[name] = 1;
    return name;
}

/// "1,100", "1.100" or "1100 XP".
std::optional<int> pointsIn(const QString& cell) {
    static const QRegularExpression form(
        R"(^(\d{1,3}(?:[,.' ]\d{3}){1,2}|\d{1,9})(?:[.,]0{1,2})?\s*\p{L}{0,3}$)");
    static const QRegularExpression grouping(R"(\D)");
    const auto match = form.match(cell.simplified());
    return match.hasMatch() ? std::optional(match.captured(1).remove(grouping).toInt()) : std::nullopt;
}

class BestiaryReader {
public:
    BestiaryReader(const Grid& grid, const Reading& reading) : m_grid(grid), m_reading(reading) {
        QHash<QString, int> taken;
        for (qsizetype c = 0, width = grid.width(); c < width; ++c) {
            const QString heading =
                reading.heading ? grid.rows[*reading.heading].cells.value(c).simplified() : QString();
            m_labels << takeName(heading.isEmpty() ? Text::tr("Column %1").arg(letterOfColumn(c)) : heading,
                                 taken);
        }
    }

    ReadBestiary read() {
        if (std::ranges::count(m_reading.columns, Role::Name) != 1)
            throw FileError(Text::tr("One column must have the creatures' names."));
        m_read.warnings = m_grid.warnings + m_reading.doubts;
        for (std::size_t r = 0; r < m_grid.rows.size(); ++r)
            if (r >= m_reading.first)
                readRow(m_grid.rows[r]);
            else if (r != m_reading.heading)
                m_read.warnings << passedOver(m_grid.rows[r]);
        if (m_read.creatures.empty())
            throw FileError(Text::tr("The table is empty."));
        checkSize(std::ssize(m_read.creatures) * 10, 1);
        return m_read;
    }

private:
    void warn(const Row& row, const QString& what) {
        m_read.warnings << Text::tr("Row %1: %2").arg(QString::number(row.line), what);
    }

    void take(const Row& row, Creature& creature, Role role, const Stat& cell) {
        static const QRegularExpression date(
            R"(^\d{4}-\d\d-\d\d|^\d\d?[-. ]{1,2}(Jan|Feb|M[aä]r|Apr|Ma[iy]|Ju[nl]|Aug|Sep|O[ck]t|Nov|De[cz])\b|^\d\d?[./]\d\d?[./]\d{4})");
        if (role != Role::Tactics && cell.text.contains(date))
            warn(row, Text::tr("“%1” under “%2” looks as if a spreadsheet made it a date.")
                          .arg(excerpt(cell.text), excerpt(cell.label)));
        const std::optional<int> xp =
            role == Role::Experience ? pointsIn(cell.text) : xpOfChallenge(cell.text);
        if ((role == Role::Experience || role == Role::Challenge) && !xp && !isDash(cell.text))
            warn(row, Text::tr("“%1” under “%2” gives no experience points.")
                          .arg(excerpt(cell.text), excerpt(cell.label)));
        if (xp && (role == Role::Experience || (role == Role::Challenge && !creature.xp)))
            creature.xp = xp;
        if (role == Role::Kind && creature.kind.isEmpty())
            creature.kind = cell.text;
        else if (role == Role::Appearing && creature.appearing.isEmpty())
            creature.appearing = cell.text;
        else if (role == Role::Tactics)
            creature.tactics = joined({creature.tactics, cell.text}, " ");
        else if (role != Role::Experience || !xp)
            creature.stats.push_back(cell);
    }

    void readRow(const Row& row) {
        if (m_reading.heading && row.cells == m_grid.rows[*m_reading.heading].cells)
            return;
        const QStringList texts = cellsUnder(m_grid, row, m_reading.heading);
        const QString name = unguarded(texts.value(std::ranges::find(m_reading.columns, Role::Name) -
                                                   m_reading.columns.begin()))
                                 .simplified();
        // A row with only a name is a title or a note, where the others have numbers.
        constexpr qsizetype fewColumns = 3;
        if (name.isEmpty() || heads(name, Heads::Total) ||
            (row.filled() == 1 && m_labels.size() > fewColumns)) {
            m_read.warnings << passedOver(row);
            return;
        }
        if (texts.size() < row.cells.size() && !joined(row.cells.mid(texts.size()), {}).isEmpty())
            warn(
                row,
                Text::tr("it has more cells than the heading. Check that its numbers are in their columns."));
        Creature creature{takeName(name, m_names)};
        if (creature.name != name)
            warn(row, Text::tr("the name “%1” is taken, so this one is “%2”.")
                          .arg(excerpt(name), excerpt(creature.name)));
        std::vector<Stat>& cells = m_read.cells.emplace_back();
        for (qsizetype c = 0; c < std::min(texts.size(), m_labels.size()); ++c)
            if (const Role role = c < std::ssize(m_reading.columns) ? m_reading.columns[c] : Role::Field;
                role != Role::Name && role != Role::LeftOut && !texts[c].isEmpty())
                take(row, creature, role, cells.emplace_back(Stat{m_labels[c], unguarded(texts[c])}));
        try {
            checkCreature(creature);
        } catch (const RequestError& error) {
            throw FileError(Text::tr("Row %1: %2").arg(QString::number(row.line), error.message()));
        }
        m_read.creatures.push_back(std::move(creature));
    }

    const Grid& m_grid;
    const Reading& m_reading;
    QStringList m_labels;
    QHash<QString, int> m_names;
    ReadBestiary m_read;
};

} // namespace

Reading proposeForBestiary(const Grid& grid, std::optional<std::size_t> heading) {
    const QStringList headings = heading ? grid.rows[*heading].cells : QStringList();
    Reading reading{heading, heading ? *heading + 1 : 0, std::vector(grid.width(), Role::Field)};
    const auto give = [&](Role role, const std::function<bool(qsizetype)>& suits) {
        for (qsizetype c = 0;
             c < std::ssize(reading.columns) && std::ranges::count(reading.columns, role) == 0; ++c)
            if (reading.columns[c] == Role::Field && suits(c))
                reading.columns[c] = role;
    };
    const auto isWords = [&](qsizetype c) {
        return !Column(grid, c, reading.first).isNumeric() &&
               std::ranges::any_of(grid.rows, [&](const Row& row) { return !row.cells.value(c).isEmpty(); });
    };
    for (const Heads what : {Heads::Name, Heads::Subject})
        give(Role::Name, [&](qsizetype c) { return heads(headings.value(c), what) && isWords(c); });
    reading.headingKnown = std::ranges::count(reading.columns, Role::Name) > 0;
    give(Role::Name, isWords);
    for (const auto& [role, what] : {std::pair(Role::Kind, Heads::Kind),
                                     {Role::Appearing, Heads::Appearing},
                                     {Role::Appearing, Heads::Copies},
                                     {Role::Experience, Heads::Experience},
                                     {Role::Challenge, Heads::Challenge},
                                     {Role::Tactics, Heads::Tactics}})
        give(role, [&](qsizetype c) { return heads(headings.value(c), what); });
    if (const auto name = std::ranges::find(reading.columns, Role::Name);
        !reading.headingKnown && name != reading.columns.end())
        reading.doubts << Text::tr("No column is headed “Name”, so the names are taken from column %1.")
                              .arg(letterOfColumn(name - reading.columns.begin()));
    return reading;
}

Reading proposeForBestiary(const Grid& grid) {
    constexpr std::size_t mostTitleRows = 8;
    std::optional<std::size_t> heading;
    std::pair<qsizetype, qsizetype> best{0, 1};
    for (std::size_t r = 0; r < std::min(grid.rows.size(), mostTitleRows) && grid.form == Grid::Form::Cells;
         ++r) {
        const QStringList& cells = grid.rows[r].cells;
        const std::pair merit(
            std::ranges::count_if(
                cells, [](const QString& cell) { return isAHeading(cell) && !mentionsDice(cell); }),
            grid.rows[r].filled());
        if (merit.second > 2 && merit.first < 2 && std::ranges::any_of(cells, isNumber))
            break;
        if (merit > best && (merit.first > 0 || std::ranges::none_of(cells, isNumber)))
            std::tie(best, heading) = std::pair(merit, r);
    }
    Reading reading = proposeForBestiary(grid, grid.form == Grid::Form::Headed ? 0 : heading);
    if (!reading.heading && reading.columns.size() > 1)
        reading.doubts << Text::tr("No row is a heading, so the numbers have no labels.");
    if (heading && best.first == 0)
        reading.doubts << Text::tr("Row %1 is read as the heading: “%2”")
                              .arg(QString::number(grid.rows[*heading].line), grid.rows[*heading].quoted());
    return reading;
}

ReadBestiary readBestiary(const Grid& grid, const Reading& reading) {
    return BestiaryReader(grid, reading).read();
}

} // namespace pipdelve
