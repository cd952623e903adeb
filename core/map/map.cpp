#include "core/map/map.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/geometry/clipping.h"
#include "core/map/map_limits.h"

namespace pipdelve {
namespace {

Box indexed(const Space& space) {
    Box box = bounds(space.shape);
    return space.key && space.key->numberAt ? box.add(*space.key->numberAt) : box;
}

} // namespace

const Dungeon& Level::dungeon() const {
    if (!std::holds_alternative<Dungeon>(kind))
        throw RequestError(
            Text::tr("Rooms and tunnels belong on a dungeon level. Place a lair, and double-click it."));
    return std::get<Dungeon>(kind);
}

const Wilderness& Level::wilderness() const {
    if (!std::holds_alternative<Wilderness>(kind))
        throw RequestError(Text::tr("Hexes belong on a wilderness level."));
    return std::get<Wilderness>(kind);
}

Level Level::withoutWords() const {
    const auto* own = std::get_if<Dungeon>(&kind);
    return {id,
            order,
            name,
            {},
            own ? LevelKind(Dungeon{.lastNumber = own->lastNumber, .standing = own->standing})
                : Wilderness{wilderness().pointed, wilderness().milesPerHex}};
}

Settings Settings::withoutWords() const {
    Settings bare = *this;
    bare.asides.clear();
    return bare;
}

Kit merged(Kit kit, const Kit& added) {
    for (const auto& [name, table] : added.tables)
        kit.tables[name] = table;
    for (const Piece& piece : added.pieces) {
        std::erase_if(kit.pieces, [&](const Piece& old) { return old.name == piece.name; });
        kit.pieces.push_back(piece);
    }
    for (const auto& [name, style] : added.styles)
        kit.styles[name] = style;
    kit.pictures.insert(added.pictures.begin(), added.pictures.end());
    kit.creatures = merged(kit.creatures, added.creatures);
    return kit;
}

Kit shareable(Kit kit) {
    QStringList used;
    for (const Piece& piece : kit.pieces)
        for (const Form& form : piece.features)
            if (const auto* symbol = std::get_if<Symbol>(&form))
                used << symbol->name;
    std::erase_if(kit.pictures, [&](const auto& picture) { return !used.contains(picture.first); });
    return kit;
}

Id Map::newId() {
    if (m_lastId >= limits::largestId)
        throw RequestError(Text::tr("A map cannot use more than %L1 ids.").arg(limits::largestId));
    return Id{++m_lastId};
}

void Map::missing(Id id) {
    throw RequestError(Text::tr("Nothing on the map has the id %1.").arg(static_cast<int>(id)));
}

const std::vector<Id>& Map::attachedTo(Id space) const {
    static const std::vector<Id> none;
    const auto* ids = m_attached.find(space);
    return ids ? *ids : none;
}

std::vector<const Exit*> Map::mouthsOn(Id level) const {
    std::vector<const Exit*> mouths;
    for (const Id id : m_mouths)
        if (const Exit& exit = get<Exit>(id); space(exit.side.space).level == level)
            mouths.push_back(&exit);
    return mouths;
}

void Map::attach(Id space, Id thing, bool present) {
    if (space == Id::None)
        return;
    std::vector<Id> ids = attachedTo(space);
    std::erase(ids, thing);
    if (present)
        ids.insert(std::ranges::lower_bound(ids, thing), thing);
    checkCrowd(ids.size());
    if (ids.empty())
        m_attached.erase(space);
    else
        m_attached.set(space, std::move(ids));
}

template <class T>
void Map::enrol(const T& thing, [[maybe_unused]] bool present) {
    [[maybe_unused]] const auto file = present ? &SpatialIndex::insert : &SpatialIndex::remove;
    if constexpr (std::is_same_v<T, Space>) {
        (m_spaceIndex.*file)(thing.id, thing.level, indexed(thing));
        if (thing.key)
            m_areaCount += present ? 1 : -1;
    } else if constexpr (std::is_same_v<T, Hex>) {
        (m_hexIndex.*file)(thing.id, thing.level, Box::around(HexGrid().centre(thing.at), HexGrid::radius));
        m_areaCount += present ? 1 : -1;
    } else if constexpr (std::is_same_v<T, Feature>) {
        (m_featureIndex.*file)(thing.id, thing.level, bounds(thing.form));
        attach(thing.space, thing.id, present);
    } else if constexpr (std::is_same_v<T, Link>) {
        attach(thing.a.space, thing.id, present);
        attach(thing.b.space, thing.id, present);
    } else if constexpr (std::is_same_v<T, Exit>) {
        attach(thing.side.space, thing.id, present);
        if (thing.kind == ExitKind::Entrance)
            present ? m_mouths.set(thing.id, thing.id) : m_mouths.erase(thing.id);
    }
}

template <class T>
Id Map::put(T thing) {
    if constexpr (requires { thing.portal; })
        checkLimits(thing.portal);
    else if constexpr (requires { checkLimits(*this, thing); })
        checkLimits(*this, thing);
    if (thing.id == Id::None)
        thing.id = newId();
    const Id id = thing.id;
    if (const T* old = find<T>(id))
        enrol(*old, false);
    enrol(thing, true);
    std::get<Store<T>>(m_stores).set(id, std::move(thing));
    return id;
}

template <class T>
void Map::erase(Id id) {
    const T* old = find<T>(id);
    if (!old)
        return;
    enrol(*old, false);
    std::get<Store<T>>(m_stores).erase(id);
    std::get<Store<Visit>>(m_stores).erase(id);
    std::get<Store<Latch>>(m_stores).erase(id);
    std::get<Store<Landmark>>(m_stores).erase(id);
}

template Id Map::put(Level);
template Id Map::put(Space);
template Id Map::put(Link);
template Id Map::put(Exit);
template Id Map::put(Feature);
template Id Map::put(Run);
template Id Map::put(Roll);
template Id Map::put(Visit);
template Id Map::put(Latch);
template Id Map::put(Hex);
template Id Map::put(Tract);
template Id Map::put(Landmark);
template Id Map::put(Token);
template Id Map::put(Deed);
template void Map::erase<Level>(Id);
template void Map::erase<Space>(Id);
template void Map::erase<Link>(Id);
template void Map::erase<Exit>(Id);
template void Map::erase<Feature>(Id);
template void Map::erase<Run>(Id);
template void Map::erase<Roll>(Id);
template void Map::erase<Visit>(Id);
template void Map::erase<Latch>(Id);
template void Map::erase<Hex>(Id);
template void Map::erase<Tract>(Id);
template void Map::erase<Landmark>(Id);
template void Map::erase<Token>(Id);
template void Map::erase<Deed>(Id);

std::vector<Id> Map::levels() const {
    std::vector<Id> ids;
    for (const Level& level : all<Level>())
        ids.push_back(level.id);
    std::ranges::stable_sort(ids, {}, [&](Id id) { return get<Level>(id).order; });
    return ids;
}

Map blankMap(const QString& seed) {
    Map map;
    map.setSettings({.seed = seed});
    map.put(Level{.name = Text::tr("Level %1").arg(1)});
    return map;
}

QString titleOf(const Map& map) {
    return map.settings().title.isEmpty() ? Text::tr("Untitled map") : map.settings().title;
}

Box extentOf(const Map& map, Id level) {
    Box box;
    for (const Space* space : map.on<Space>(level))
        box.add(space->seen.empty() ? indexed(*space) : bounds(intersected(space->seen, outlineOf(*space))));
    for (const Hex* hex : map.on<Hex>(level))
        box.add(bounds(HexGrid{map.get<Level>(level).wilderness().pointed}.outline(hex->at)));
    for (const Feature* feature : map.on<Feature>(level))
        // Terrain in a space is cut off at the walls.
        if (feature->space == Id::None || feature->outdoors || !isTerrain(feature->form))
            box.add(bounds(feature->form));
    return box;
}

} // namespace pipdelve
