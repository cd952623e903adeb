#include "widgets/panels/building_properties.h"

#include "core/base/limits.h"
#include "core/edit/doors.h"
#include "core/edit/joining.h"
#include "core/edit/laying.h"
#include "core/edit/windows.h"
#include "core/map/key.h"
#include "core/map/outdoors.h"
#include "core/map/symbols.h"
#include "core/rolling/arranging.h"
#include "widgets/panels/property_group.h"

namespace pipdelve {
namespace {

template <class Kind>
const Kind* formOf(const Map& map, Id id) {
    return map.find<Feature>(id) ? std::get_if<Kind>(&map.get<Feature>(id).form) : nullptr;
}

} // namespace

void addRoomProperties(const DetailsForm& form, const Things& things) {
    const Map& now = form.document.map();
    const PropertyGroup rooms(form, things,
                              [&](Id id) { return now.find<Space>(id) && now.space(id).room(); });
    for (double Point::* const side :
         things.size() == 1 ? std::vector{&Point::x, &Point::y} : std::vector<double Point::*>()) {
        const auto extent = [side](const Map& map, Id id) {
            const Box box = bounds(map.space(id).shape);
            return (box.high - box.low).*side;
        };
        rooms.number(
            side == &Point::x ? "room-width" : "room-depth",
            side == &Point::x ? Text::tr("West to east, in squares") : Text::tr("North to south, in squares"),
            0.5, limits::squaresAcrossShape, 0.5, extent, [=](Map& map, Id id, double wanted) {
                Point times{1, 1};
                times.*side = wanted / extent(map, id);
                arrange(map, {id}, Transform::stretching(bounds(map.space(id).shape).low, times.x, times.y));
            });
    }
    PropertyGroup(form, things,
                  [&](Id id) { return now.find<Space>(id) && isInBuilding(now, now.space(id)); })
        .number(
            "outer-wall", Text::tr("Outer wall, in squares"), thinnestWall, thickestWall, 0.1,
            [](const Map& map, Id id) { return map.space(id).wall; },
            [](Map& map, Id id, double wall) {
                map.update<Space>(id, [&](Space& space) { space.wall = wall; });
            });
    rooms.flag(
        "yard", Text::tr("Open ground, with no roof"),
        [](const Map& map, Id id) { return map.space(id).yard; },
        [](Map& map, Id id, bool yard) {
            map.update<Space>(id, [&](Space& space) { space.yard = yard; });
            mend(map, id);
            settle(map, id);
        });
}

void addDoorSizes(const DetailsForm& form, const Things& things) {
    const Map& now = form.document.map();
    PropertyGroup(form, things, [&](Id id) { return doorOf(now, id) && isInWall(now, id); })
        .number(
            "door-width", Text::tr("Width in squares"), 0.5, limits::squaresAcrossPassage, 0.5,
            [](const Map& map, Id id) { return portalOf(map, id).width; },
            [](Map& map, Id id, double width) {
                Door door = doorOf(map, id).value_or(Door());
                door.leaves = door.leaves.value_or(door.leavesIn(width));
                setDoor(map, id, door);
                setDoorWidth(map, id, width);
            });
    PropertyGroup(form, things, [&](Id id) { return doorOf(now, id).has_value(); })
        .flag(
            "door-double", Text::tr("Double"),
            [](const Map& map, Id id) {
                return doorOf(map, id).value_or(Door()).leavesIn(portalOf(map, id).width) == 2;
            },
            [](Map& map, Id id, bool on) {
                Door door = doorOf(map, id).value_or(Door());
                door.leaves = on ? 2 : 1;
                setDoor(map, id, door);
            });
}

void addWindowProperties(const DetailsForm& form, const Things& things) {
    const Map& now = form.document.map();
    const PropertyGroup windows(
        form, things, [&](Id id) { return now.find<Feature>(id) && now.get<Feature>(id).window(); });
    windows.choice(
        "window-kind", Text::tr("Kind"), {Text::tr("Window"), Text::tr("Arrow slit")},
        [](const Map& map, Id id) { return formOf<Barrier>(map, id)->kind == BarrierKind::Slit ? 1 : 0; },
        [](Map& map, Id id, int slit) {
            reglaze(map, id, {slit == 1 ? BarrierKind::Slit : BarrierKind::Window});
        });
    windows.number(
        "window-width", Text::tr("Width in squares"), 0.5, 12, 0.5,
        [](const Map& map, Id id) { return widthOf(*formOf<Barrier>(map, id)); },
        [](Map& map, Id id, double width) { reglaze(map, id, {BarrierKind::Window, width}); });
}

void addFlightProperties(const DetailsForm& form, const Things& things) {
    const Map& now = form.document.map();
    const PropertyGroup flights(form, things, [&](Id id) { return formOf<Flight>(now, id) != nullptr; });
    flights.choice(
        "winding", Text::tr("Kind"), windingTitles(),
        [](const Map& map, Id id) { return static_cast<int>(formOf<Flight>(map, id)->winding); },
        [](Map& map, Id id, int winding) {
            changeForm<Flight>(map, id,
                               [&](Flight& flight) { flight.winding = static_cast<Winding>(winding); });
        });
    for (double Point::* const side : {&Point::x, &Point::y})
        flights.number(
            side == &Point::x ? "stairs-length" : "stairs-width",
            side == &Point::x ? Text::tr("Length in squares") : Text::tr("Width in squares"), 0.5,
            limits::squaresAcrossStairs, 0.5,
            [side](const Map& map, Id id) { return formOf<Flight>(map, id)->size.*side; },
            [side](Map& map, Id id, double size) {
                changeForm<Flight>(map, id, [&](Flight& flight) { flight.size.*side = size; });
            });
    PropertyGroup(form, things, [&](Id id) {
        return formOf<Flight>(now, id) && now.get<Feature>(id).leadsTo == Id::None;
    }).action("turn-round", Text::tr("Swap up and down"), [](Map& map, Id id) {
        changeForm<Flight>(map, id, [](Flight& flight) { flight.up = !flight.up; });
    });
}

void addStretchProperties(const DetailsForm& form, const Things& things) {
    for (double Point::* const side : {&Point::x, &Point::y})
        PropertyGroup(form, things,
                      [&](Id id) {
                          const auto* symbol = formOf<Symbol>(form.document.map(), id);
                          const SymbolEntry* entry = symbol ? findSymbol(symbol->name) : nullptr;
                          return entry &&
                                 (side == &Point::x ? entry->fit != Fit::Fixed : entry->fit == Fit::Spreads);
                      })
            .number(
                side == &Point::x ? "length" : "depth",
                side == &Point::x ? Text::tr("Length in squares") : Text::tr("Width in squares"), 0.3,
                limits::symbolLengths, 0.5,
                [side](const Map& map, Id id) { return sizeOf(*formOf<Symbol>(map, id)).*side; },
                [side](Map& map, Id id, double wanted) {
                    changeForm<Symbol>(map, id, [&](Symbol& symbol) {
                        Point size = sizeOf(symbol);
                        size.*side = wanted;
                        symbol = stretchedTo(symbol, size);
                    });
                });
}

} // namespace pipdelve
