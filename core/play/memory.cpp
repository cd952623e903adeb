#include "core/play/memory.h"

#include "core/floorplan/floor.h"
#include "core/geometry/clipping.h"

namespace pipdelve {

void remember(Map& map, const Sight& sight) {
    for (const auto& [id, ground] : sight) {
        if (isRevealed(map, id))
            continue;
        Visit visit = map.find<Visit>(id) ? map.get<Visit>(id) : Visit{id};
        if (const Space* space = map.find<Space>(id); !map.find<Hex>(id)) {
            if (!visit.seen.empty() && subtracted(ground, visit.seen).empty())
                continue;
            // Grown to take in the walls and their wobble, and simplified so that it never gets more ragged.
            Region rings = united(
                visit.seen, offset(ground, space && space->look == Look::Rough && !space->yard ? 0.4 : 0.14));
            for (Ring& ring : rings)
                ring = simplifiedRing(ring, 0.02);
            std::erase_if(rings, [](const Ring& ring) { return std::abs(area(ring)) < 0.03; });
            visit.seen = united(rings, {});
            if (visit.seen.empty())
                continue;
            if (space && area(subtracted(bareFloor(*space), visit.seen)) < 0.05)
                visit.seen.clear();
        }
        map.put(visit);
    }
}

void setRevealed(Map& map, Id place, bool revealed) {
    if (revealed)
        map.put(Visit{.id = place, .entered = map.find<Visit>(place) && map.get<Visit>(place).entered});
    else
        map.erase<Visit>(place);
}

bool isRevealed(const Map& map, Id place) {
    const Visit* visit = map.find<Visit>(place);
    return visit && visit->seen.empty();
}

void resetExploration(Map& map) {
    const Map before = map;
    for (const Visit& visit : before.all<Visit>())
        map.erase<Visit>(visit.id);
    for (const Latch& latch : before.all<Latch>())
        map.erase<Latch>(latch.id);
    for (const Token& token : before.all<Token>())
        map.erase<Token>(token.id);
    for (const Deed& deed : before.all<Deed>())
        map.erase<Deed>(deed.id);
    map.updateGame([](Game& game) {
        std::erase_if(game.lights, [](const Light& light) { return light.hold != Hold::Fixed; });
        game = {.rules = game.rules, .lights = game.lights};
    });
}

} // namespace pipdelve
