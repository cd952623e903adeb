#include "core/edit/storeys.h"

#include "core/base/text.h"
#include "core/edit/levels.h"
#include "core/edit/moving.h"
#include "core/edit/removal.h"
#include "core/edit/rooms.h"
#include "core/geometry/clipping.h"
#include "core/map/outdoors.h"
#include "core/map/symbols.h"

namespace pipdelve {
namespace {

const Space* roomOfBuildingAt(const Map& map, const Feature& stairs) {
    constexpr double againstTheWall = 1.6; // squares
    const Space* room =
        map.find<Space>(wallOwnerAt(map, stairs.level, centreOf(stairs.form), againstTheWall));
    return room && isInBuilding(map, *room) ? room : nullptr;
}

} // namespace

Region buildingRound(const Map& map, const Feature& stairs) {
    constexpr double adjoining = 0.05; // squares
    const Space* first = roomOfBuildingAt(map, stairs);
    if (!first)
        return {};
    Region outline = outlineOf(*first);
    std::vector<const Space*> rooms{first};
    for (std::size_t i = 0; i < rooms.size(); ++i) {
        const Region reach = offset(outlineOf(*rooms[i]), adjoining, Corners::Sharp);
        for (const Space* other : map.near<Space>(stairs.level, bounds(reach)))
            if (other->look == Look::Dressed && !other->yard && std::ranges::count(rooms, other) == 0 &&
                area(intersected(reach, outlineOf(*other))) > adjoining / 2) {
                rooms.push_back(other);
                outline = united(outline, outlineOf(*other));
            }
    }
    if (stairs.space != first->id)
        outline =
            united(outline, {rectangle(bounds(Region{rectangle(bounds(stairs.form)),
                                                     {nearestOnWall(outline, centreOf(stairs.form)).at}})
                                           .grown(0.25))});
    for (Ring& ring : outline)
        ring = simplifiedRing(ring, 0.004);
    return outline;
}

void makeStorey(Map& map, Id level, Id from) {
    const std::vector<Id> levels = map.levels();
    const bool above = positionOf(map, level) < positionOf(map, from);
    const auto isAloft = [&](Id each) { return standingOf(map, each) == Standing::Aloft; };
    const auto below = levels.begin() + positionOf(map, level) + 1;
    const bool aloft =
        above || (isAloft(from) && below != levels.end() && standingOf(map, *below) != Standing::Rock);
    const auto isTaken = [&](const QString& name) {
        return std::ranges::count(map.all<Level>(), name, &Level::name) > 0;
    };
    const QString kind =
        aloft ? Text::tr("Upper floor") : (isAloft(from) ? Text::tr("Ground floor") : Text::tr("Cellar"));
    QString name = kind;
    for (int number = 2; isTaken(name); ++number)
        name = QString("%1 %2").arg(kind).arg(number);
    map.update<Level>(level, [&](Level& each) {
        each.name = name;
        each.dungeon().standing =
            aloft ? Standing::Aloft : (isAloft(from) ? Standing::Ground : Standing::Rock);
    });
}

Id addStoreyRoom(Map& map, Id level, const Region& building, const Feature& stairs) {
    if (!std::ranges::all_of(map.near<Space>(level, bounds(building).grown(1)), &Space::drawn))
        return Id::None;
    const double wall = roomOfBuildingAt(map, stairs)->wall;
    for (const Region& piece : piecesOf(subtracted(building, roofsNear(map, level, bounds(building))))) {
        if (!contains(piece, centreOf(stairs.form)) || area(piece) < 1)
            continue;
        const Id room = addRoom(map, level, piece, Look::Dressed);
        map.update<Space>(room, [&](Space& each) {
            each.wall = wall;
            if (standingOf(map, level) == Standing::Aloft)
                each.material = Material::Planks;
        });
        return room;
    }
    return Id::None;
}

QStringList clearBuildingSites(const Map& before, Map& map) {
    const Map after = map;
    const auto isCovered = [](const Map& state, const Feature& thing) {
        const Point at = centreOf(thing.form);
        return std::ranges::any_of(state.near<Space>(thing.level, Box::around(at, 0.1)),
                                   [&](const Space* room) {
                                       return !room->yard && (!thing.window() || room->id != thing.space) &&
                                              distanceTo(outlineOf(*room), at) < 0.05;
                                   });
    };
    Things windows;
    Things trees;
    before.all<Space>().compare(after.all<Space>(), [&](const Space* was, const Space* is) {
        if (!is || is->yard || (was && was->shape == is->shape))
            return;
        for (const Feature* thing : after.near<Feature>(is->level, bounds(is->shape).grown(0.1))) {
            const SymbolEntry* entry = thing->symbol() ? findSymbol(thing->symbol()->name) : nullptr;
            const Feature* old = before.find<Feature>(thing->id);
            if ((thing->window() || (entry && entry->overhead && entry->isNatural())) && old &&
                isCovered(after, *thing) && !isCovered(before, *old))
                (entry ? trees : windows).insert(thing->id);
        }
    });
    for (const Things& gone : {windows, trees})
        for (const Id id : gone)
            eraseFeature(map, id);
    QStringList news;
    if (!windows.empty())
        news << Text::tr("Windows that are now walled up: %1.").arg(windows.size());
    if (!trees.empty())
        news << Text::tr("Trees that had to be felled: %1.").arg(trees.size());
    return news;
}

void carryFlights(const Map& before, Map& map) {
    const Map after = map;
    before.all<Feature>().compare(after.all<Feature>(), [&](const Feature* was, const Feature* is) {
        const Flight* old = was ? std::get_if<Flight>(&was->form) : nullptr;
        const Feature* other = old && is ? after.find<Feature>(is->leadsTo) : nullptr;
        if (!other || other->form != Form(old->otherEnd()) || was->form == is->form ||
            spaceAt(after, other->level, centreOf(is->form)) == Id::None)
            return;
        map.update<Feature>(other->id,
                            [&](Feature& each) { each.form = std::get<Flight>(is->form).otherEnd(); });
        rehouse(map, other->id);
    });
}

} // namespace pipdelve
