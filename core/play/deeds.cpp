#include "core/play/deeds.h"

#include "core/map/graph.h"
#include "core/map/key.h"

namespace pipdelve {

Id placeOfFloor(const Map& map, Id floor) {
    if (map.find<Space>(floor))
        return areaFor(map, floor);
    return keyOf(map, floor) ? floor : Id::None;
}

void record(Map& map, Deed deed, Id floor) {
    deed.turn = map.game().turn;
    if (const Id place = placeOfFloor(map, floor); place != Id::None) {
        const Space* area = map.find<Space>(place);
        const bool several = area && map.all<Level>().size() > 1;
        deed.where = several ? QString("%1, %2").arg(map.get<Level>(area->level).name, headingOf(map, place))
                             : headingOf(map, place);
    }
    map.put(std::move(deed));
}

bool isTaken(const Map& map, Id place) {
    return std::ranges::any_of(map.all<Deed>(), [&](const Deed& deed) {
        return deed.kind == Deed::Kind::Taken && deed.about == place;
    });
}

void setTaken(Map& map, Id place, bool taken) {
    for (const Deed& deed : Store<Deed>(map.all<Deed>()))
        if (deed.kind == Deed::Kind::Taken && deed.about == place)
            map.erase<Deed>(deed.id);
    if (taken)
        record(
            map,
            {.kind = Deed::Kind::Taken, .about = place, .text = shownText(map, keyOf(map, place)->treasure)},
            place);
}

} // namespace pipdelve
