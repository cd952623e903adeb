#pragma once

#include "core/map/map.h"

#include <map>

namespace pipdelve::importing {

/// What the readers of other programs' files produce: a dungeon as cells of one square.

struct Cell {
    int row = 0;
    int column = 0;

    Point centre() const { return {column + 0.5, row + 0.5}; }
    Cell beyond(Compass way) const { return at(centre() + wayOf(way)); }
    static Cell at(Point point) {
        return {static_cast<int>(std::floor(point.y)), static_cast<int>(std::floor(point.x))};
    }
    auto operator<=>(const Cell&) const = default;
};

struct CellDungeon {
    static constexpr int corridor = -1;
    static constexpr int round = 1;

    struct Chamber {
        Key key;       ///< a number of 0 is filled in
        int sides = 0; ///< of a polygon within its cells; `round` for a circle; 0 for the cells themselves
    };
    /// It takes a whole cell, and one goes through it along `way`.
    struct CellDoor {
        Cell cell;
        Compass way = Compass::East;
        Door door;
    };
    struct Mark {
        Symbol symbol;
        bool entrance = false;
    };
    struct Note {
        Point at;
        QString text;
        int number = 0; ///< for the area, if that has none
        QString letter; ///< written at the spot, for the GM
    };

    QString title;
    double feetPerSquare = 5;
    std::map<Cell, int> floor; ///< the index of each cell's room, or `corridor`
    std::vector<Chamber> rooms;
    std::vector<CellDoor> doors;
    std::vector<std::pair<Cell, Compass>> entrances; ///< with the way out
    std::vector<Mark> marks;
    std::vector<Cell> water;
    std::vector<Note> notes;
    std::vector<Aside> asides;
    QStringList leftOut; ///< what could not be carried over

    /// Throws FileError past the limits.
    void addFloor(Cell cell, int room);
    /// Stairs over one or two cells, that run `way` into the dead end `end`.
    void addStairs(Cell end, Compass way, bool up, int cells);
};

/// Corridor cells that lie two abreast, other than doors, in the groups that they form.
std::vector<std::vector<Cell>> broadParts(const CellDungeon& dungeon);
/// Throws FileError past the limit.
void checkFloorSize(std::int64_t squares);
/// Throws FileError for a number that is no cell's, within the limit.
int coordinate(const QJsonValue& value, const QString& name);

} // namespace pipdelve::importing
