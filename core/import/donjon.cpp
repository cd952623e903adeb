#include "core/base/error.h"
#include "core/base/text.h"
#include "core/import/readers.h"
#include "core/map/key.h"

#include <QJsonArray>
#include <set>

namespace pipdelve::importing {
namespace {

/// donjon breaks its lines to suit its own page, and indents what follows.
QString textIn(const QJsonValue& value) {
    if (!value.isArray())
        return value.toString().simplified();
    QStringList lines;
    for (const QJsonValue line : value.toArray())
        if (line.toString() != "--")
            lines << line.toString().simplified();
    return joined(lines, "\n");
}

class DonjonReader {
public:
    explicit DonjonReader(const QJsonObject& file)
        : m_file(file), m_bleed(file["settings"]["bleed"].toVariant().toInt()) {}

    CellDungeon read() {
        m_dungeon.title = m_file["settings"]["name"].toString();
        m_dungeon.feetPerSquare = 10;
        coordinate(m_bleed, "bleed");
        for (const QJsonValue room : m_file["rooms"].toArray())
            if (room.isObject())
                readRoom(room);
        readCells();
        readWaysOut();
        readTexts();
        if (m_file["settings"]["grid"].toString().contains("hex", Qt::CaseInsensitive))
            m_dungeon.leftOut << Text::tr("The grid of hexes has become one of squares.");
        return m_dungeon;
    }

private:
    /// All but the marks of corridor features leave the bleed out.
    Cell cellIn(const QJsonValue& value, bool bleeds = true) const {
        return {coordinate(value["row"], "row") + (bleeds ? m_bleed : 0),
                coordinate(value["col"], "col") + (bleeds ? m_bleed : 0)};
    }

    static Compass wayIn(const QJsonValue& value) {
        const auto way = named<Compass>(value["dir"].toString().trimmed().toLower());
        if (!way)
            throw FileError(Text::tr("“%1” is not one of %2.")
                                .arg(excerpt(value["dir"].toString()), everyName<Compass>().join(", ")));
        return *way;
    }

    std::uint32_t mask(const char* name, std::uint32_t usual) const {
        return static_cast<std::uint32_t>(m_file["cell_bit"][name].toInteger(usual));
    }

    void readRoom(const QJsonValue& room) {
        const QJsonValue contents = room["contents"];
        const QJsonValue detail = contents["detail"];
        Key key{.number = coordinate(room["id"], "id"),
                .readAloud = textIn(detail["room_features"]),
                .monsters = textIn(detail["monster"]),
                .treasure = textIn(detail["hidden_treasure"])};
        if (key.monsters.isEmpty())
            key.monsters = textIn(contents["inhabited"]);
        const QString summary = textIn(contents["summary"]);
        constexpr int longestName = 40;
        QStringList notes{textIn(detail["trap"])};
        if (summary.size() <= longestName)
            key.name = summary;
        else
            notes.prepend(summary);
        for (const Compass side : everyValue<Compass>())
            for (const QJsonValue door : room["doors"][nameOf(side)].toArray()) {
                m_doorWays[cellIn(door)] = side;
                m_doorTexts[cellIn(door)] = door;
                if (const QString text =
                        joined({textIn(door["desc"]), textIn(door["secret"]), textIn(door["trap"])}, ". ");
                    !text.isEmpty())
                    notes << QString("%1: %2").arg(capitalised(titleOf(side)), text);
            }
        key.notes = joined(notes, "\n");
        const QString shape = room["shape"].toString();
        const int sides = shape == "polygon" ? std::clamp(room["polygon"].toVariant().toInt(), 3, 24) : 0;
        m_roomOfId[key.number] = static_cast<int>(m_dungeon.rooms.size());
        m_dungeon.rooms.push_back({key, shape == "circle" ? CellDungeon::round : sides});
    }

    int roomFor(int id) {
        if (m_roomOfId.try_emplace(id, static_cast<int>(m_dungeon.rooms.size())).second)
            m_dungeon.rooms.push_back({{id}});
        return m_roomOfId[id];
    }

    /// A cell has only one bit for its door. That it is stuck, locked or trapped as well is said in words.
    Door described(Door door, Cell cell) const {
        const auto found = m_doorTexts.find(cell);
        if (found == m_doorTexts.end())
            return door;
        const QJsonValue& words = found->second;
        const QStringList state = textIn(words["desc"]).section('(', 0, 0).toLower().split(' ');
        if (door.type == DoorType::Closed && state.contains("locked"))
            door.type = DoorType::Locked;
        if (door.type == DoorType::Closed && state.contains("stuck"))
            door.type = DoorType::JammedClosed;
        door.trapped = door.trapped || !textIn(words["trap"]).isEmpty();
        return door;
    }

    void readCells() {
        const std::uint32_t room = mask("room", 0x2);
        const std::uint32_t floor = room | mask("corridor", 0x4);
        const std::uint32_t roomId = mask("room_id", 0xFFC0);
        const std::vector<std::pair<std::uint32_t, Door>> kinds{
            {mask("secret", 0x100000), {DoorType::Closed, true}},
            {mask("portcullis", 0x200000), {DoorType::Portcullis}},
            {mask("locked", 0x40000), {DoorType::Locked}},
            {mask("trapped", 0x80000), {DoorType::Closed, false, true}},
            {mask("door", 0x20000), {}},
            {mask("arch", 0x10000), {DoorType::Doorway}}};
        const QJsonArray rows = m_file["cells"].toArray();
        for (int row = 0; row < rows.size(); ++row) {
            if (!rows[row].isArray())
                throw FileError(Text::tr("row %1 of its cells is no list.").arg(row + 1));
            const QJsonArray cells = rows[row].toArray();
            for (int column = 0; column < cells.size(); ++column) {
                if (!cells[column].isDouble())
                    throw FileError(Text::tr("a cell in row %1 is no number.").arg(row + 1));
                const auto bits = static_cast<std::uint32_t>(cells[column].toInteger());
                if ((bits & floor) == 0)
                    continue;
                const Cell cell{row, column};
                const auto id = static_cast<int>((bits & roomId) >> 6U);
                m_dungeon.addFloor(cell, (bits & room) != 0 && id != 0 ? roomFor(id) : CellDungeon::corridor);
                if (const auto kind = std::ranges::find_if(
                        kinds, [&](const auto& each) { return (bits & each.first) != 0; });
                    kind != kinds.end())
                    m_dungeon.doors.push_back({cell, Compass::East, described(kind->second, cell)});
            }
        }
        for (CellDungeon::CellDoor& door : m_dungeon.doors)
            if (m_doorWays.contains(door.cell))
                door.way = m_doorWays[door.cell];
            else if (!m_dungeon.floor.contains(door.cell.beyond(Compass::East)))
                door.way = Compass::South;
    }

    void readWaysOut() {
        for (const QJsonValue egress : m_file["egress"].toArray()) {
            // The passage that leads out runs on from there, through the bleed.
            Cell cell = cellIn(egress);
            const Compass way = wayIn(egress);
            while (m_dungeon.floor.contains(cell.beyond(way)))
                cell = cell.beyond(way);
            m_dungeon.entrances.emplace_back(cell, way);
        }
        for (const QJsonValue stairs : m_file["stairs"].toArray()) {
            const bool up = stairs["key"].toString() == "up";
            m_dungeon.addStairs(cellIn(stairs), opposite(wayIn(stairs)), up, 2);
            m_dungeon.marks.back().entrance = up && m_dungeon.entrances.empty();
        }
    }

    void readTexts() {
        const QJsonObject features = m_file["corridor_features"].toObject();
        for (auto feature = features.begin(); feature != features.end(); ++feature) {
            const QJsonValue each = feature.value();
            const QString text = textIn(each[each["detail"].isString() ? "detail" : "summary"]);
            for (const QJsonValue mark : each["marks"].toArray())
                m_dungeon.notes.push_back({cellIn(mark, false).centre(),
                                           QString("%1: %2").arg(feature.key(), text), 0, feature.key()});
        }
        const std::vector<std::pair<const char*, QString>> details{
            {"history", Text::tr("History: %1")},
            {"size", Text::tr("Size: %1")},
            {"walls", Text::tr("Walls: %1")},
            {"floor", Text::tr("Floor: %1")},
            {"temperature", Text::tr("Temperature: %1")},
            {"illumination", Text::tr("Light: %1")},
            {"special", "%1"}};
        Aside general{Text::tr("In general")};
        for (const auto& [name, form] : details)
            if (const QString text = textIn(m_file["details"][name]); !text.isEmpty())
                general.lines << form.arg(text);
        const QJsonObject monsters = m_file["wandering_monsters"].toObject();
        QStringList rolls = monsters.keys();
        std::ranges::stable_sort(rolls, {}, [](const QString& roll) { return roll.toInt(); });
        Aside wandering{Text::tr("Wandering monsters"), {}, true, Id::None, wanderingTopic};
        for (const QString& roll : rolls)
            wandering.lines << textIn(monsters[roll]);
        for (const Aside& aside : {general, wandering})
            if (!aside.lines.isEmpty())
                m_dungeon.asides.push_back(aside);
    }

    const QJsonObject& m_file;
    int m_bleed;
    CellDungeon m_dungeon;
    std::map<int, int> m_roomOfId;
    std::map<Cell, Compass> m_doorWays;
    std::map<Cell, QJsonValue> m_doorTexts;
};

} // namespace

ImportFormat donjonFormat() {
    return {Text::tr("a dungeon from donjon"), {"json"}, {"cell_bit"}, [](const Source& file) {
                const bool ours = file.json && file.json->value("cell_bit").isObject() &&
                                  file.json->value("cells").isArray();
                return ours ? std::optional(DonjonReader(*file.json).read()) : std::nullopt;
            }};
}

} // namespace pipdelve::importing
