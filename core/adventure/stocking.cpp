#include "core/adventure/stocking.h"

#include "core/base/text.h"
#include "core/edit/joining.h"
#include "core/map/asides.h"
#include "core/map/graph.h"
#include "core/map/key.h"
#include "core/scenes/furnishing.h"

namespace pipdelve {
namespace {

QString strayFrom(const Space& home, Dealer& dealer) {
    const Key& key = *home.key;
    const QString errand = dealer.drawText("wandering-errands");
    const QString place =
        key.name.isEmpty() ? referenceTo(home.id) : QString("%1 (%2)").arg(referenceTo(home.id), key.name);
    if (key.creatures.empty())
        return Text::tr("Someone from %1, %2.").arg(place, errand);
    Presence some = dealer.random().pick(key.creatures);
    some.count = 1 + dealer.random().below((some.count + 1) / 2);
    return Text::tr("%1 from %2, %3.").arg(headingOf(some), place, errand);
}

} // namespace

std::vector<Id> emptyRooms(const Map& map, Id level) {
    std::vector<Id> rooms;
    for (const Space* area : areasByNumber(map, level)) {
        const Key& key = *area->key;
        if (area->room() && !area->junction && !area->locked && key.monsters.isEmpty() &&
            key.creatures.empty() && key.treasure.isEmpty() && key.notes.isEmpty())
            rooms.push_back(area->id);
    }
    return rooms;
}

void stock(Map& map, const std::vector<Id>& areas, Danger danger) {
    Discards discards;
    Dealer dealer(map.kit().tables, discards, streamFor(map, map.newId()));
    Random& random = dealer.random();
    for (const Id area : areas) {
        Key key = *map.space(area).key;
        const int face = 1 + random.below(areas.size() == 1 ? 3 : 6);
        if (key.readAloud.isEmpty())
            key.readAloud = furnishFromTable(map, area, dealer, "dressing", 1, random).front();
        if (face <= 2)
            key.monsters = joined({key.monsters, dealer.drawText("monsters-" + nameOf(danger))}, "\n");
        if (face == 3) {
            const QString trap = furnishForText(map, area, dealer, "traps-" + nameOf(danger), random, "trap");
            key.notes = joined({key.notes, Text::tr("Trap: %1").arg(trap)}, "\n");
        }
        if (random.below(6) < (face <= 2 ? 3 : (face == 3 ? 2 : 1)))
            key.treasure = joined({key.treasure, dealer.drawText("hoard-" + nameOf(danger))}, "\n");
        map.update<Space>(area, [&](Space& space) { space.key = key; });
    }
}

std::vector<Id> inhabitedAreas(const Map& map, Id level) {
    std::vector<Id> areas;
    for (const Space* area : areasByNumber(map, level))
        if (!area->key->monsters.isEmpty() || !area->key->creatures.empty())
            areas.push_back(area->id);
    return areas;
}

void rollWanderingMonsters(Map& map, Id level, Danger danger) {
    constexpr int rows = 8;
    Discards discards;
    Dealer dealer(map.kit().tables, discards, streamFor(map, map.newId()));
    Aside table{Text::tr("Wandering monsters"), {}, true, Id::None, wanderingTopic};
    std::vector<Id> homes = inhabitedAreas(map, level);
    dealer.random().shuffle(homes);
    while (table.lines.size() < rows)
        table.lines << (homes.empty()
                            ? dealer.drawText("wandering-" + nameOf(danger))
                            : strayFrom(map.space(homes[table.lines.size() % homes.size()]), dealer));
    putAside(map, level, table);
}

} // namespace pipdelve
