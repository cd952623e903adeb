#include "core/adventure/creatures.h"

#include "core/edit/keying.h"

namespace pipdelve {

Bestiary creaturesOf(const Map& map) {
    Bestiary all;
    const auto gather = [&](const auto& place) {
        for (const Presence& some : place.key ? place.key->creatures : std::vector<Presence>())
            all.push_back(some.creature);
    };
    std::ranges::for_each(map.all<Space>(), gather);
    std::ranges::for_each(map.all<Hex>(), gather);
    return merged(Bestiary(), all);
}

void addCreatures(Map& map, Id place, const Presence& some) {
    writeKey(map, place, [&](Key& key) {
        const auto known = std::ranges::find(key.creatures, some.creature, &Presence::creature);
        if (known == key.creatures.end())
            key.creatures.push_back(some);
        else
            known->count += some.count;
    });
}

void reviseCreatures(Map& map, const std::map<QString, Creature>& revised) {
    const Map before = map;
    const auto revise = [&]<class Place>(const Place& place) {
        if (place.key && !place.key->creatures.empty())
            map.update<Place>(place.id, [&](Place& each) {
                for (Presence& some : each.key->creatures)
                    if (const auto found = revised.find(some.creature.name); found != revised.end())
                        some.creature = found->second;
            });
    };
    std::ranges::for_each(before.all<Space>(), revise);
    std::ranges::for_each(before.all<Hex>(), revise);
}

} // namespace pipdelve
