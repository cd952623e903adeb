#include "core/base/error.h"
#include "core/base/text.h"
#include "core/import/readers.h"

#include <QRegularExpression>
#include <set>

namespace pipdelve::importing {
namespace {

struct GridRow {
    int line = 0;
    qsizetype fields = 0;
    std::map<int, QString> codes; ///< by column, without the rock

    bool isBare() const { return fields == 1 && codes.empty(); }
};

bool isCode(const QString& text) {
    static const QRegularExpression form("^(F|D[SP]?[LRTB]|S(UU?|DD?))$");
    return form.match(text).hasMatch();
}

bool hasCode(const GridRow& row) {
    return std::ranges::any_of(row.codes, [](const auto& each) { return isCode(each.second); });
}

std::vector<GridRow> rowsOf(const QString& text) {
    // So many rows cannot all be within reach of the origin, even with a blank one after each.
    coordinate(static_cast<int>(text.count('\n') / 2), "row");
    const QChar separator =
        std::ranges::max(QString("\t,;|"), {}, [&](QChar each) { return text.count(each); });
    std::vector<GridRow> rows;
    std::int64_t filled = 0;
    for (const QStringView line : QStringView(text).tokenize(u'\n')) {
        GridRow& row = rows.emplace_back(GridRow{static_cast<int>(rows.size()) + 1});
        for (const QStringView field : line.tokenize(separator)) {
            if (const QString code =
                    field.isEmpty() ? QString() : field.toString().remove('"').trimmed().toUpper();
                !code.isEmpty()) {
                row.codes[static_cast<int>(row.fields)] = code;
                checkFloorSize(++filled);
            }
            ++row.fields;
        }
    }
    return rows;
}

/// Takes out the lines that an editor or a spreadsheet has put in, and leaves the rows of rock.
void dropInsertedRows(std::vector<GridRow>& rows) {
    const auto firstCode = std::ranges::find_if(rows, hasCode);
    const auto title = std::find_if(std::make_reverse_iterator(firstCode), rows.rend(),
                                    [](const GridRow& row) { return !row.codes.empty(); });
    const bool titled = title != rows.rend();
    rows.erase(rows.begin(), title.base());
    while (rows.back().isBare() || (!hasCode(rows.back()) && !rows.back().codes.empty()))
        rows.pop_back();
    // Where rows of rock still have their separators, a line with none is no row.
    if (std::ranges::any_of(rows, [](const GridRow& row) { return row.codes.empty() && !row.isBare(); }))
        std::erase_if(rows, [](const GridRow& row) { return row.isBare(); });
    // An empty row may belong to the title. The first row with floor along it is an odd one.
    const auto along = std::ranges::find_if(rows, [](const GridRow& row) {
        return std::ranges::any_of(row.codes,
                                   [&](const auto& each) { return row.codes.contains(each.first + 1); });
    });
    if (titled && rows.front().codes.empty() && (along - rows.begin()) % 2 == 0)
        rows.erase(rows.begin());
    // A dungeon is all of one piece, so an empty row cannot lie across it.
    std::vector<GridRow> kept;
    std::size_t afterFloor = 0;
    for (GridRow& row : rows) {
        if (afterFloor > 0 && std::ranges::any_of(row.codes, [&](const auto& each) {
                return kept[afterFloor - 1].codes.contains(each.first);
            }))
            kept.resize(afterFloor);
        const bool floor = !row.codes.empty();
        kept.push_back(std::move(row));
        afterFloor = floor ? kept.size() : afterFloor;
    }
    rows = std::move(kept);
}

void checkWhole(const std::vector<GridRow>& rows) {
    const GridRow& last = rows.back();
    const bool even = std::all_of(rows.begin(), rows.end() - 1,
                                  [&](const GridRow& row) { return row.fields == rows.front().fields; });
    const bool lastIsBorder = last.codes.empty() && rows.size() % 2 == 1;
    if (rows.size() > 2 && even && rows.front().codes.size() < 3 && last.fields < rows.front().fields &&
        !lastIsBorder)
        throw FileError(Text::tr("it is cut short in line %1.").arg(last.line));
}

void addStairs(CellDungeon& dungeon, const std::map<Cell, QString>& codes, Cell cell) {
    const QString& code = codes.at(cell);
    const bool up = code == "SU";
    std::optional<Compass> open;
    for (const Compass way : everyValue<Compass>()) {
        const auto next = codes.find(cell.beyond(way));
        if (next != codes.end() && next->second == code + code.back())
            return dungeon.addStairs(next->first, way, up, 2);
        if (next != codes.end())
            open = way;
    }
    dungeon.addStairs(cell, opposite(open.value_or(Compass::North)), up, 1);
}

/// Rooms and corridors lie on odd rows and columns. A dead end in an outermost even one is a way out.
void findEntrances(CellDungeon& dungeon) {
    Cell last;
    for (const auto& [cell, room] : dungeon.floor)
        last = {std::max(last.row, cell.row), std::max(last.column, cell.column)};
    for (const auto& [cell, room] : dungeon.floor) {
        const std::array atEdge{cell.row == 0, cell.column == last.column && last.column % 2 == 0,
                                cell.row == last.row && last.row % 2 == 0, cell.column == 0};
        const auto beside = std::ranges::count_if(everyValue<Compass>(), [&, here = cell](Compass way) {
            return dungeon.floor.contains(here.beyond(way));
        });
        for (const Compass way : everyValue<Compass>())
            if (atEdge.at(static_cast<std::size_t>(way)) && beside == 1 &&
                dungeon.floor.contains(cell.beyond(opposite(way))))
                dungeon.entrances.emplace_back(cell, way);
    }
    for (CellDungeon::Mark& stairs : dungeon.marks)
        stairs.entrance = dungeon.entrances.empty() && stairs.symbol.name.endsWith("-up");
}

std::optional<CellDungeon> readDonjonGrid(const QString& text) {
    std::vector<GridRow> rows = rowsOf(text);
    std::int64_t lead = 0;
    for (const GridRow& row : rows)
        for (const auto& [column, code] : row.codes)
            lead += isCode(code) ? 2 : -1;
    if (lead <= 0)
        return std::nullopt;
    dropInsertedRows(rows);
    checkWhole(rows);
    CellDungeon dungeon{.feetPerSquare = 10};
    std::map<Cell, QString> codes;
    for (int row = 0; row < std::ssize(rows); ++row)
        for (const auto& [column, code] : rows[row].codes) {
            if (!isCode(code))
                throw FileError(
                    Text::tr("“%1” in line %2, column %3 is no code of donjon's.")
                        .arg(excerpt(code), QString::number(rows[row].line), QString::number(column + 1)));
            codes[{row, column}] = code;
            dungeon.addFloor({row, column}, CellDungeon::corridor);
        }
    for (const auto& [cell, code] : codes) {
        if (code == "SU" || code == "SD")
            addStairs(dungeon, codes, cell);
        if (!code.startsWith('D'))
            continue;
        // The last letter is the side on which the room lies.
        const auto room = static_cast<Compass>(QString("TRBL").indexOf(code.back()));
        dungeon.doors.push_back({cell,
                                 opposite(room),
                                 {code[1] == 'P' ? DoorType::Portcullis : DoorType::Closed, code[1] == 'S'}});
    }
    for (const std::vector<Cell>& room : broadParts(dungeon)) {
        for (const Cell cell : room)
            dungeon.floor[cell] = static_cast<int>(dungeon.rooms.size());
        dungeon.rooms.emplace_back();
    }
    findEntrances(dungeon);
    return dungeon;
}

} // namespace

ImportFormat donjonGridFormat() {
    return {Text::tr("a grid from donjon"), {"txt", "tsv", "csv"}, {}, [](const Source& file) {
                return file.json ? std::nullopt : readDonjonGrid(file.text);
            }};
}

} // namespace pipdelve::importing
