#include "core/import/building.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/edit/joining.h"
#include "core/edit/keying.h"
#include "core/floorplan/noise.h"
#include "core/floorplan/portals.h"
#include "core/geometry/clipping.h"
#include "core/geometry/lines.h"
#include "core/import/seams.h"

namespace pipdelve::importing {
namespace {

Region groundOf(std::vector<Cell> cells) {
    std::ranges::sort(cells);
    Region rows;
    for (std::size_t first = 0, i = 0; i < cells.size(); ++i)
        if (i + 1 == cells.size() || cells[i + 1] != cells[i].beyond(Compass::East))
            rows.push_back(rectangle(
                Box::spanning(cells[std::exchange(first, i + 1)].centre(), cells[i].centre()).grown(0.5)));
    Region ground = united(rows);
    for (Ring& ring : ground)
        ring = simplifiedRing(ring, 0.001);
    return united(ground, {});
}

/// A circle or a polygon that fills the box.
Ring shapeIn(const Box& box, int sides) {
    Ring ring = sides == CellDungeon::round ? ellipse({}, 1, 1, 48) : Ring();
    for (int i = 0; sides != CellDungeon::round && i < sides; ++i)
        ring.push_back(heading(360.0 * i / sides - (sides % 4 == 0 && sides > 4 ? 180.0 / sides : 90)));
    const Box own = bounds(ring);
    return transformed(
        ring, Transform::stretching(own.centre(), box.width() / own.width(), box.height() / own.height())
                  .then(Transform::moving(box.centre() - own.centre())));
}

class Builder {
public:
    Builder(Map& map, Id level, CellDungeon& dungeon)
        : m_map(map), m_level(level), m_dungeon(dungeon), m_seams(seamsOf(dungeon)) {}

    void build() {
        addRooms();
        for (const std::vector<Cell>& part : broadParts(m_dungeon))
            addSpace(Room{groundOf(part)}, "passage", part);
        addPassages();
        addLinks();
        addEntrances();
        addFeatures();
        addNotes();
    }

private:
    Id addSpace(const Shape& shape, const QString& kind, const std::vector<Cell>& cells,
                const std::optional<Key>& key = {}) {
        const Id id = m_map.newId();
        m_map.put(Space{.id = id,
                        .level = m_level,
                        .shape = shape,
                        .look = Look::Dressed,
                        .grain = streamFor(m_map, id),
                        .kind = kind,
                        .key = key,
                        .secret = m_seams.secretCells.contains(cells.front()),
                        .written = key && *key != Key{key->number}});
        for (const Cell cell : cells)
            m_owners[cell] = id;
        return id;
    }

    /// A round room is reached by stubs where those can be dug, and by necks of its own where not.
    Region outlineOf(const std::vector<Cell>& cells, int room) const {
        Region whole = groundOf(cells);
        const Box box = bounds(whole);
        if (m_dungeon.rooms[room].sides == 0 || area(whole) < box.width() * box.height() - 0.5)
            return whole;
        const Region shape{shapeIn(box, m_dungeon.rooms[room].sides)};
        Region outline = shape;
        for (const Cell cell : cells)
            for (const Compass way : everyValue<Compass>()) {
                const auto beyond = m_dungeon.floor.find(cell.beyond(way));
                if (beyond == m_dungeon.floor.end() || beyond->second == room)
                    continue;
                const Portal portal = Edge{cell, way}.portal();
                const double reach =
                    longestStub - (m_seams.thickWalls.contains({cell.beyond(way), way}) ? 1.1 : 0.1);
                if (std::ranges::all_of(std::array{-0.49, 0.49}, [&](double aside) {
                        const Point from = portal.at + rightOf(portal.out) * aside + portal.out * 0.01;
                        return !crossings(from, from - portal.out * reach, shape).empty();
                    }))
                    continue;
                const Point abreast = portal.at + portal.out * dot(box.centre() - portal.at, portal.out);
                outline = united(outline, stroked({portal.at, abreast, box.centre()}, 1, Corners::Sharp));
            }
        return outline;
    }

    void addRooms() {
        std::vector<std::vector<Cell>> cells(m_dungeon.rooms.size());
        for (const auto& [cell, room] : m_dungeon.floor)
            if (room != CellDungeon::corridor)
                cells[room].push_back(cell);
        for (const CellDungeon::Note& note : m_dungeon.notes)
            if (const auto at = m_dungeon.floor.find(Cell::at(note.at));
                at != m_dungeon.floor.end() && at->second != CellDungeon::corridor &&
                m_dungeon.rooms[at->second].key.number == 0)
                m_dungeon.rooms[at->second].key.number = std::clamp(note.number, 0, limits::areas);
        int highest = 0;
        for (const CellDungeon::Chamber& room : m_dungeon.rooms)
            highest = std::max(highest, room.key.number);
        for (const CellDungeon::Note& note : m_dungeon.notes)
            highest = std::max(highest, std::min(note.number, limits::areas));
        m_map.update<Level>(m_level, [&](Level& level) { level.dungeon().lastNumber = highest; });
        for (int room = 0; room < std::ssize(cells); ++room) {
            Key key = m_dungeon.rooms[room].key;
            if (cells[room].empty()) {
                m_dungeon.leftOut << Text::tr("Room %1 has no floor of its own.")
                                         .arg(key.number > 0 ? key.number : room + 1);
                continue;
            }
            if (key.number <= 0 || !m_numbers.insert(key.number).second)
                key.number = takeNumber(m_map, m_level);
            addSpace(Room{outlineOf(cells[room], room)}, "room", cells[room], key);
        }
    }

    bool isFloor(const Edge& edge) const { return m_dungeon.floor.contains(edge.across().cell); }

    bool mayGoOn(const Edge& edge) const {
        const Cell next = edge.across().cell;
        return m_free.contains(next) && !m_seams.doors.contains(edge) &&
               !m_seams.secretCells.contains(next) && !m_seams.secretCells.contains(edge.cell);
    }

    static std::array<Compass, 3> straightFirst(Compass way) {
        return {way, compassOf(rightOf(wayOf(way))), compassOf(-rightOf(wayOf(way)))};
    }

    /// Lengthens a run of cells at its back, never beside itself, and returns the edge at which it then ends.
    Edge extend(std::vector<Cell>& cells, std::set<Cell>& own, Compass way) {
        constexpr std::size_t longest = 500;
        const auto touchesItself = [&](Cell cell) {
            return std::ranges::count_if(everyValue<Compass>(),
                                         [&](Compass side) { return own.contains(cell.beyond(side)); }) > 1;
        };
        for (;;) {
            const Cell here = cells.back();
            const std::array ways = straightFirst(way);
            const auto next = std::ranges::find_if(ways, [&](Compass each) {
                return mayGoOn({here, each}) && !touchesItself(here.beyond(each));
            });
            // A passage ends at a door or a room that lies ahead, rather than turn aside.
            const bool arrived = next != ways.begin() && isFloor({here, way});
            if (next == ways.end() || arrived || cells.size() >= longest) {
                const auto open = std::ranges::find_if(ways, [&](Compass each) {
                    return isFloor({here, each}) && !own.contains(here.beyond(each));
                });
                return {here, open == ways.end() || cells.size() == 1 ? way : *open};
            }
            way = *next;
            m_free.erase(cells.emplace_back(here.beyond(way)));
            own.insert(cells.back());
        }
    }

    void addPassageThrough(Cell start) {
        const bool across = isFloor({start, Compass::East}) + isFloor({start, Compass::West}) >=
                            isFloor({start, Compass::North}) + isFloor({start, Compass::South});
        const Compass way = across ? Compass::East : Compass::South;
        std::vector<Cell> cells{start};
        std::set<Cell> own{start};
        m_free.erase(start);
        const Edge first = extend(cells, own, way);
        std::ranges::reverse(cells);
        const Edge last =
            extend(cells, own,
                   cells.size() > 1 ? compassOf(start.centre() - cells[cells.size() - 2].centre())
                                    : opposite(first.facing));
        Polyline line{first.portal().at};
        for (const Cell cell : cells)
            line.push_back(cell.centre());
        line.push_back(last.portal().at);
        const Id id = addSpace(Passage{simplified(line, 0.001), 1}, "passage", cells);
        m_ends[first] = {id, End::First};
        m_ends[last] = {id, End::Last};
    }

    void addPassages() {
        for (const auto& [cell, room] : m_dungeon.floor)
            if (!m_owners.contains(cell))
                m_free.insert(m_free.end(), cell);
        for (const Edge& edge : m_seams.thickWalls) {
            m_free.erase(edge.cell);
            m_owners[edge.cell] = m_owners.at(edge.cell.beyond(opposite(edge.facing)));
        }
        while (!m_free.empty())
            addPassageThrough(*m_free.begin());
    }

    Side sideAt(const Edge& edge) const {
        return m_ends.contains(edge) ? m_ends.at(edge) : Side{m_owners.at(edge.cell)};
    }

    /// One link for each straight stretch along which two spaces meet.
    void addLinks() {
        std::set<Edge> done;
        for (const auto& [cell, owner] : m_owners)
            for (const Compass way : {Compass::East, Compass::South}) {
                const Edge edge{cell, way};
                if (!isFloor(edge) || m_owners.at(edge.across().cell) == owner || done.contains(edge))
                    continue;
                Link link{.a = sideAt(edge), .b = sideAt(edge.across()), .portal = edge.portal()};
                if (m_seams.doors.contains(edge))
                    link.door = m_seams.doors.at(edge);
                const Compass along = way == Compass::East ? Compass::South : Compass::East;
                for (Edge next{cell.beyond(along), way};
                     !link.door && link.portal.width < limits::squaresAcrossPassage &&
                     m_owners.contains(next.cell) && isFloor(next) && !m_seams.doors.contains(next) &&
                     sideAt(next) == link.a && sideAt(next.across()) == link.b;
                     next.cell = next.cell.beyond(along)) {
                    link.portal.at = link.portal.at + wayOf(along) * 0.5;
                    ++link.portal.width;
                    done.insert(next);
                }
                m_map.put(link);
            }
    }

    void addEntrances() {
        for (const auto& [cell, way] : std::set(m_dungeon.entrances.begin(), m_dungeon.entrances.end()))
            if (m_owners.contains(cell) && !isFloor({cell, way}))
                m_map.put(Exit{.side = sideAt({cell, way}),
                               .portal = Edge{cell, way}.portal(),
                               .kind = ExitKind::Entrance});
            else
                m_dungeon.leftOut
                    << Text::tr("The entrance at %1, %2 is not on the floor.").arg(cell.column).arg(cell.row);
    }

    Id ownerAt(Point point) const {
        for (const Point aside : {Point(), Point{-0.01, -0.01}, Point{-0.01, 0}, Point{0, -0.01}})
            if (const auto owner = m_owners.find(Cell::at(point + aside)); owner != m_owners.end())
                return owner->second;
        return Id::None;
    }

    void addFeatures() {
        std::map<Id, std::vector<Cell>> pools;
        for (const Cell cell : std::set(m_dungeon.water.begin(), m_dungeon.water.end()))
            if (m_owners.contains(cell))
                pools[m_owners.at(cell)].push_back(cell);
        for (const auto& [space, cells] : pools) {
            // Rounded where it has a shore, and right up to the walls where it has not.
            const Region wet = groundOf(cells);
            const Region floor = pipdelve::outlineOf(m_map.space(space));
            const Region flooded = united(wet, subtracted(offset(wet, 0.9, Corners::Sharp), floor));
            Region shore = offset(offset(offset(flooded, -0.45), 0.9), -0.45);
            for (Ring& ring : shore) {
                ring = swayed(subdivided(unrolled(ring), 0.25),
                              [](Point at, double) { return 0.2 * swell(Stream::of("shore"), at * 1.1); });
                ring.pop_back();
            }
            const Region pool = intersected(united(shore), floor);
            if (area(pool) > 0.05)
                m_map.put(Feature{
                    .level = m_level, .space = space, .form = Patch{PatchKind::Water, pool}, .byHand = true});
        }
        for (const auto& [symbol, entrance] : m_dungeon.marks)
            if (const Id space = ownerAt(symbol.at); space != Id::None)
                m_map.put(Feature{
                    .level = m_level, .space = space, .form = symbol, .byHand = true, .entrance = entrance});
            else
                m_dungeon.leftOut << Text::tr("The column or the stairs at %1, %2 would be in solid rock.")
                                         .arg(symbol.at.x)
                                         .arg(symbol.at.y);
    }

    void addNotes() {
        Aside adrift{.title = Text::tr("Notes with no place on the map"), .afterKey = true};
        for (const CellDungeon::Note& note : m_dungeon.notes) {
            const Id space = ownerAt(note.at);
            if (space == Id::None) {
                adrift.lines << note.text;
                continue;
            }
            const bool unnumbered = !m_map.space(space).key;
            writeKey(m_map, space, [&](Key& key) {
                if (unnumbered && note.number > 0 && note.number <= limits::areas &&
                    m_numbers.insert(note.number).second)
                    key.number = note.number;
                if (!key.notes.contains(note.text))
                    key.notes = joined({key.notes, note.text}, "\n");
            });
            if (!note.letter.isEmpty())
                m_map.put(Feature{.level = m_level,
                                  .space = space,
                                  .form = Label{note.letter, note.at, 0.8},
                                  .gmOnly = true,
                                  .byHand = true});
        }
        m_map.update<Level>(m_level, [&](Level& level) {
            level.asides = m_dungeon.asides;
            if (!adrift.lines.isEmpty())
                level.asides.push_back(adrift);
        });
    }

    Map& m_map;
    Id m_level;
    CellDungeon& m_dungeon;
    Seams m_seams;
    std::map<Cell, Id> m_owners;
    std::set<Cell> m_free; ///< corridor cells that are in no passage yet
    std::map<Edge, Side> m_ends;
    std::set<int> m_numbers;
};

} // namespace

void build(Map& map, Id level, CellDungeon& dungeon) {
    Builder(map, level, dungeon).build();
}

} // namespace pipdelve::importing
