#include "core/base/error.h"
#include "core/base/text.h"
#include "core/import/readers.h"

#include <QJsonArray>

namespace pipdelve::importing {
namespace {

Cell cellIn(const QJsonValue& value) {
    return {coordinate(value["y"], "y"), coordinate(value["x"], "x")};
}

Point pointIn(const QJsonValue& value) {
    if (!value["x"].isDouble() || !value["y"].isDouble())
        throw FileError(Text::tr("a number is missing."));
    const Point point{value["x"].toDouble(), value["y"].toDouble()};
    coordinate(std::floor(std::max(std::abs(point.x), std::abs(point.y))), "x");
    return tidy(point);
}

void readRects(CellDungeon& dungeon, const QJsonArray& rects) {
    std::int64_t squares = 0;
    for (const QJsonValue rect : rects) {
        const Cell corner = cellIn(rect);
        const int width = coordinate(rect["w"], "w");
        const int height = coordinate(rect["h"], "h");
        if (width < 1 || height < 1)
            throw FileError(Text::tr("A shape has no size."));
        checkFloorSize(squares += std::int64_t{width} * height);
        const bool room = width > 1 && height > 1;
        if (room)
            dungeon.rooms.push_back({{.name = rect["ending"].toBool() ? Text::tr("The goal") : QString()},
                                     rect["rotunda"].toBool() ? CellDungeon::round : 0});
        for (int row = 0; row < height; ++row)
            for (int column = 0; column < width; ++column)
                if (const Cell cell{corner.row + row, corner.column + column};
                    room || !dungeon.floor.contains(cell))
                    dungeon.addFloor(cell, room ? static_cast<int>(dungeon.rooms.size()) - 1
                                                : CellDungeon::corridor);
    }
}

void readDoor(CellDungeon& dungeon, const QJsonValue& door) {
    enum Type { Gap, Plain, Arch, Entrance, Portcullis, Locked, Secret, Barred, StairsOut, Steps };
    static const std::map<int, Door> doors{{Plain, {}},
                                           {Arch, {DoorType::Doorway}},
                                           {Portcullis, {DoorType::Portcullis}},
                                           {Locked, {DoorType::Locked}},
                                           {Secret, {DoorType::Closed, true}},
                                           {Barred, {DoorType::Barred}}};
    const Cell cell = cellIn(door);
    const Compass way = compassOf(pointIn(door["dir"]));
    const int type = door["type"].toInt(-1);
    if (!dungeon.floor.contains(cell))
        dungeon.addFloor(cell, CellDungeon::corridor);
    if (type == Entrance) {
        dungeon.addStairs(cell, opposite(way), true, 1);
        dungeon.marks.back().entrance = true;
    } else if (type == StairsOut) {
        dungeon.addStairs(cell, way, false, 1);
    } else if (type == Steps) {
        dungeon.marks.push_back({{"steps", cell.centre(), -rightOf(wayOf(way))}});
    } else if (type != Gap) {
        dungeon.doors.push_back({cell, way, doors.contains(type) ? doors.at(type) : Door()});
        if (!doors.contains(type))
            dungeon.leftOut << Text::tr(
                                   "The door at %1, %2 is of an unknown type, and has become a plain door.")
                                   .arg(cell.column)
                                   .arg(cell.row);
    }
}

CellDungeon readWatabou(const QJsonObject& file) {
    CellDungeon dungeon{file["title"].toString()};
    readRects(dungeon, file["rects"].toArray());
    for (const QJsonValue door : file["doors"].toArray())
        readDoor(dungeon, door);
    for (const QJsonValue note : file["notes"].toArray())
        dungeon.notes.push_back(
            {pointIn(note["pos"]), note["text"].toString(), note["ref"].toVariant().toInt()});
    for (const QJsonValue column : file["columns"].toArray())
        dungeon.marks.push_back({{"pillar", pointIn(column), {1, 0}, 0.7}});
    for (const QJsonValue cell : file["water"].toArray())
        dungeon.water.push_back(cellIn(cell));
    if (const QString story = file["story"].toString(); !story.isEmpty())
        dungeon.asides.push_back({Text::tr("The story"), {story}});
    return dungeon;
}

} // namespace

ImportFormat watabouFormat() {
    return {Text::tr("a dungeon from Watabou"), {"json"}, {"rects", "story"}, [](const Source& file) {
                return file.json && file.json->value("rects").isArray()
                           ? std::optional(readWatabou(*file.json))
                           : std::nullopt;
            }};
}

} // namespace pipdelve::importing
