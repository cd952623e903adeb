#include "core/rolling/mustering.h"

#include "core/adventure/encounters.h"
#include "core/adventure/telling.h"
#include "core/map/key.h"
#include "core/map/slots.h"
#include "core/play/tokens.h"

namespace pipdelve {

Id addCreatureToken(Map& map, const Presence& kind, const Position& near) {
    const int points = hitPointsOf(kind.creature);
    const int squares = squaresOf(kind.creature);
    return map.put(Token{.name = kind.creature.name.simplified(),
                         .creature = kind.creature,
                         .emblem = emblemOf(adventureOn(map, near.level), kind),
                         .position = freePlaceNear(map, near, squares),
                         .squares = squares,
                         .hitPoints = points,
                         .fullHitPoints = points});
}

std::vector<Id> layOutCreatures(Map& map, Id area) {
    const Space space = map.space(area);
    const Adventure* story = adventureOn(map, space.level);
    const std::optional<int> faction = story ? leaderIn(*story, area) : std::nullopt;
    const QString leader = faction ? story->factions.at(*faction).leader : QString();
    std::vector<Id> laid;
    for (const Presence& some : space.key.value().creatures)
        for (int i = 0; i < some.count; ++i) {
            const Id token = addCreatureToken(map, some, {space.level, area, heartOf(space.shape)});
            map.update<Token>(token, [&](Token& each) {
                each.area = area;
                each.name = laid.empty() && !leader.isEmpty() ? leader : each.name;
            });
            laid.push_back(token);
        }
    return laid;
}

std::vector<Presence> kindsOn(const Map& map, Id level) {
    std::map<QString, Presence> named;
    for (const Id place : keyedOn(map, level))
        for (const Presence& some : keyOf(map, place)->creatures)
            named.try_emplace(some.creature.name.toLower(), some);
    std::vector<Presence> kinds;
    kinds.reserve(named.size());
    for (const auto& [name, some] : named)
        kinds.push_back(some);
    return kinds;
}

} // namespace pipdelve
