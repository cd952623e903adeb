#include "core/edit/removal.h"

#include "core/edit/ground.h"
#include "core/edit/joining.h"
#include "core/map/outdoors.h"

namespace pipdelve {
namespace {

/// A passage that was only dug to lead to a rolled room goes with that room.
bool onlyLeadsThere(const Map& map, const Space& space) {
    return space.passage() && !space.key && !space.drawn && !space.locked &&
           map.attachedTo(space.id).size() <= 2;
}

/// Terrain that the GM drew on through other spaces stays in those.
void leaveOrErase(Map& map, Id id) {
    const Feature& feature = map.get<Feature>(id);
    std::vector<Id> others = feature.byHand ? spacesUnder(map, feature) : std::vector<Id>();
    std::erase(others, feature.space);
    if (others.empty())
        eraseFeature(map, id);
    else
        map.update<Feature>(id, [&](Feature& each) { each.space = others.front(); });
}

} // namespace

void eraseFeature(Map& map, Id feature) {
    if (const Id other = map.get<Feature>(feature).leadsTo; map.find<Feature>(other))
        map.update<Feature>(other, [](Feature& each) { each.leadsTo = Id::None; });
    map.erase<Feature>(feature);
}

void eraseSpace(Map& map, Id space) {
    for (const Id id : std::vector(map.attachedTo(space))) {
        if (map.find<Feature>(id))
            leaveOrErase(map, id);
        map.erase<Link>(id);
        map.erase<Exit>(id);
    }
    const Space& gone = map.space(space);
    if (gone.key) {
        const int number = gone.key->number;
        if (map.find<Run>(gone.origin.run))
            map.update<Run>(gone.origin.run, [](Run& run) { run.areas = std::max(0, run.areas - 1); });
        map.update<Level>(gone.level, [&](Level& level) {
            level.dungeon().lastNumber -= level.dungeon().lastNumber == number ? 1 : 0;
        });
    }

    map.erase<Space>(space);
}

void deleteThings(Map& map, const Things& things) {
    Things doomed;
    Things reopened;
    for (const Id id : things) {
        map.erase<Hex>(id);
        if (map.find<Feature>(id))
            eraseFeature(map, id);
        if (map.find<Link>(id))
            map.update<Link>(id, [](Link& link) { link.door.reset(); });
        if (const Exit* exit = map.find<Exit>(id); exit && exit->door)
            map.update<Exit>(id, [](Exit& each) { each.door.reset(); });
        else if (exit)
            closeExit(map, id);
        const Space* space = map.find<Space>(id);
        if (!space)
            continue;
        doomed.insert(id);
        if (!space->room())
            continue;
        reopened.insert(id);
        for (const Link& link : map.of<Link>(id))
            if (const Space& far = map.space(link.far(id).space); onlyLeadsThere(map, far))
                reopened.insert(far.id);
    }
    doomed.insert(reopened.begin(), reopened.end());
    for (const Id id : reopened)
        for (const Link& link : map.of<Link>(id))
            if (const Side far = link.far(id); !doomed.contains(far.space) && !link.overlap) {
                const Id exit = addOpenExit(map, far, link.from(far.space));
                map.update<Exit>(exit, [&](Exit& each) {
                    each.door = link.door;
                    each.kind = isInBuilding(map, map.space(id)) ? ExitKind::Entrance : ExitKind::Open;
                });
                map.erase<Link>(link.id);
                mend(map, far.space);
            }
    for (const Id id : doomed)
        eraseSpace(map, id);
}

void closeExit(Map& map, Id exit) {
    map.erase<Exit>(exit);
}

} // namespace pipdelve
