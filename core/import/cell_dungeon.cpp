#include "core/import/cell_dungeon.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/text.h"

#include <QJsonValue>
#include <set>

namespace pipdelve::importing {

void checkFloorSize(std::int64_t squares) {
    if (squares > limits::importedSquares)
        throw FileError(
            Text::tr("it has more than the limit of %L1 squares of floor.").arg(limits::importedSquares));
}

void CellDungeon::addFloor(Cell cell, int room) {
    floor[cell] = room;
    checkFloorSize(std::ssize(floor));
}

void CellDungeon::addStairs(Cell end, Compass way, bool up, int cells) {
    // The symbol narrows downward, towards its own south.
    const Point south = up ? -wayOf(way) : wayOf(way);
    marks.push_back({{QString(cells > 1 ? "stairs-" : "short-stairs-") + (up ? "up" : "down"),
                      end.centre() - wayOf(way) * ((cells - 1) / 2.0), -rightOf(south)}});
}

std::vector<std::vector<Cell>> broadParts(const CellDungeon& dungeon) {
    std::set<Cell> open;
    for (const auto& [cell, room] : dungeon.floor)
        if (room == CellDungeon::corridor)
            open.insert(open.end(), cell);
    for (const CellDungeon::CellDoor& door : dungeon.doors)
        open.erase(door.cell);
    std::set<Cell> broad;
    for (const Cell cell : open)
        if (const std::array square{cell, Cell{cell.row, cell.column + 1}, Cell{cell.row + 1, cell.column},
                                    Cell{cell.row + 1, cell.column + 1}};
            std::ranges::all_of(square, [&](Cell each) { return open.contains(each); }))
            broad.insert(square.begin(), square.end());
    std::vector<std::vector<Cell>> parts;
    while (!broad.empty()) {
        std::vector<Cell>& part = parts.emplace_back(1, broad.extract(broad.begin()).value());
        for (std::size_t i = 0; i < part.size(); ++i)
            for (const Compass way : everyValue<Compass>())
                if (broad.erase(part[i].beyond(way)) > 0)
                    part.push_back(part[i].beyond(way));
    }
    return parts;
}

int coordinate(const QJsonValue& value, const QString& name) {
    bool isNumber = value.isDouble();
    const double number = isNumber ? value.toDouble() : value.toString().toDouble(&isNumber);
    if (!isNumber || number != std::round(number))
        throw FileError(Text::tr("a whole number is missing for “%1”.").arg(name));
    if (std::abs(number) > limits::squaresFromOrigin)
        throw FileError(Text::tr("Nothing can lie more than %L1 squares from the origin.")
                            .arg(limits::squaresFromOrigin));
    return static_cast<int>(number);
}

} // namespace pipdelve::importing
