#include "core/map/map.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/geometry/clipping.h"

namespace pipdelve {
namespace {

void checkPlace(const Box& box) {
    if (!Box::around({}, limits::squaresFromOrigin).contains(box))
        throw RequestError(Text::tr("Nothing can lie more than %L1 squares from the origin.")
                               .arg(limits::squaresFromOrigin));
    if (box.longerSide() > limits::squaresAcrossShape)
        throw RequestError(
            Text::tr("No shape can be more than %L1 squares across.").arg(limits::squaresAcrossShape));
}

void checkLine(const Polyline& points, std::size_t fewest) {
    if (points.size() < fewest)
        throw RequestError(Text::tr("A shape has too few points."));
    if (std::ssize(points) > limits::pointsInShape || length(points) > limits::pointsInShape)
        throw RequestError(Text::tr("No shape can have more than %L1 points, or squares of wall.")
                               .arg(limits::pointsInShape));
}

void checkRegion(const Region& region) {
    for (const Ring& ring : region)
        checkLine(ring, 3);
    if (!(area(region) > 0))
        throw RequestError(Text::tr("A shape has no size."));
}

void checkText(const QString& text) {
    if (text.size() > limits::noteCharacters)
        throw RequestError(
            Text::tr("A note cannot be longer than %L1 characters.").arg(limits::noteCharacters));
}

void checkWidth(double width) {
    if (!(width >= 0.05 && width <= limits::squaresAcrossPassage))
        throw RequestError(Text::tr("A passage or an opening is from 0.05 to %1 squares wide.")
                               .arg(limits::squaresAcrossPassage));
}

void checkKey(const Map& map, const Key& key, bool added) {
    for (const QString& text : {key.name, key.readAloud, key.notes, key.monsters, key.treasure})
        checkText(text);
    if (added && map.areaCount() >= limits::areas)
        throw RequestError(Text::tr("A map cannot hold more than %L1 areas or hexes.").arg(limits::areas));
}

void checkLimits(const Map& map, const Space& space) {
    if (const Level* level = map.find<Level>(space.level); level && level->wilderness)
        throw RequestError(
            Text::tr("Rooms and tunnels belong on a dungeon level. Place a lair, and double-click it."));
    if (const Passage* passage = space.passage()) {
        checkLine(passage->line, 2);
        checkWidth(passage->width);
    } else {
        checkRegion(space.room()->outline);
    }
    checkPlace(bounds(space.shape));
    if (!space.key)
        return;
    if (space.key->numberAt)
        checkPlace(bounds(space.shape).add(*space.key->numberAt));
    const Space* old = map.find<Space>(space.id);
    checkKey(map, *space.key, !(old && old->key));
}

void checkLimits(const Map& map, const Hex& hex) {
    if (!map.get<Level>(hex.level).wilderness)
        throw RequestError(Text::tr("Hexes belong on a wilderness level."));
    checkPlace(Box::around({length(HexGrid().centre(hex.at)), 0}, HexGrid::radius));
    checkKey(map, hex.key.value_or(Key()), !map.find<Hex>(hex.id));
}

void checkLimits(const Map& /*map*/, const Feature& feature) {
    const auto* label = std::get_if<Label>(&feature.form);
    if (label)
        checkText(label->text);
    if ((label && !(label->size > 0)) || (feature.symbol() && !(feature.symbol()->size > 0)))
        throw RequestError(Text::tr("A shape has no size."));
    if (const auto* patch = std::get_if<Patch>(&feature.form))
        checkRegion(patch->outline);
    if (const auto* barrier = std::get_if<Barrier>(&feature.form))
        checkLine(barrier->line, 2);
    checkPlace(bounds(feature.form));
}

void checkLimits(const Map& /*map*/, const Visit& visit) {
    if (visit.seen.empty())
        return;
    checkRegion(visit.seen);
    checkPlace(bounds(visit.seen));
}

void checkLimits(const Map& map, const Level& level) {
    if (!map.find<Level>(level.id) && map.all<Level>().size() >= limits::levels)
        throw RequestError(Text::tr("A map cannot hold more than %L1 levels.").arg(limits::levels));
}

template <class T>
void checkLimits(const Map& /*map*/, const T& thing) {
    if constexpr (requires { thing.portal; }) {
        checkPlace(Box::around(thing.portal.at, 0));
        checkWidth(thing.portal.width);
    }
}

Box indexed(const Space& space) {
    Box box = bounds(space.shape);
    return space.key && space.key->numberAt ? box.add(*space.key->numberAt) : box;
}

} // namespace

Kit merged(Kit kit, const Kit& added) {
    for (const auto& [name, table] : added.tables)
        kit.tables[name] = table;
    for (const Piece& piece : added.pieces) {
        std::erase_if(kit.pieces, [&](const Piece& old) { return old.name == piece.name; });
        kit.pieces.push_back(piece);
    }
    kit.pictures.insert(added.pictures.begin(), added.pictures.end());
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
    }
}

template <class T>
Id Map::put(T thing) {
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

QString optionOf(const Map& map, const Space& space, const QString& name) {
    const Run* run = map.find<Run>(space.origin.run);
    return run && run->options.contains(name) ? run->options.at(name) : QString();
}

Box extentOf(const Map& map, Id level) {
    Box box;
    for (const Space* space : map.on<Space>(level))
        box.add(space->seen.empty() ? indexed(*space) : bounds(intersected(space->seen, outlineOf(*space))));
    for (const Hex* hex : map.on<Hex>(level))
        box.add(bounds(HexGrid{map.get<Level>(level).pointed}.outline(hex->at)));
    for (const Feature* feature : map.on<Feature>(level))
        box.add(bounds(feature->form));
    return box;
}

} // namespace pipdelve
