#include "core/edit/keying.h"

#include "core/base/text.h"
#include "core/map/graph.h"

#include <set>

namespace pipdelve {
namespace {

/// False, and no change, if `told` no longer stands in the text.
bool exchangeWords(QString& text, QString& told, const QString& fresh) {
    const qsizetype at = told.isEmpty() ? text.size() : text.indexOf(told);
    if (at < 0)
        return false;
    if (told != fresh)
        text = told.isEmpty() ? joined({text, fresh}, "\n") : text.replace(at, told.size(), fresh).trimmed();
    told = fresh;
    return true;
}

} // namespace

int takeNumber(Map& map, Id level) {
    map.update<Level>(level, [](Level& each) { ++each.dungeon().lastNumber; });
    return map.get<Level>(level).dungeon().lastNumber;
}

void writeKey(Map& map, Id space, const std::function<void(Key&)>& edit) {
    if (map.find<Hex>(space))
        return map.update<Hex>(space, [&](Hex& hex) { edit(*hex.key); });
    Space area = map.space(space);
    if (!area.key)
        area.key = Key{takeNumber(map, area.level)};
    edit(*area.key);
    if (area.key == map.space(space).key)
        return;
    area.written = true;
    map.put(area);
}

void exchangeKey(Key& key, Key& told, const Key& fresh) {
    if (key.name == told.name)
        key.name = told.name = fresh.name;
    for (const auto field : {&Key::readAloud, &Key::notes, &Key::treasure})
        exchangeWords(key.*field, told.*field, fresh.*field);
    // The words and the numbers go together.
    const auto stands = [&](const Presence& some) { return std::ranges::count(key.creatures, some) > 0; };
    if (!std::ranges::all_of(told.creatures, stands) ||
        !exchangeWords(key.monsters, told.monsters, fresh.monsters))
        return;
    for (const Presence& some : told.creatures)
        std::erase(key.creatures, some);
    key.creatures.insert(key.creatures.begin(), fresh.creatures.begin(), fresh.creatures.end());
    told.creatures = fresh.creatures;
}

void setNumber(Map& map, Id area, int number) {
    const Id level = map.space(area).level;
    const int old = map.space(area).key->number;
    Id holder = Id::None;
    for (const Space* other : areasByNumber(map, level))
        if (other->key->number == number)
            holder = other->id;
    if (holder != Id::None)
        map.update<Space>(holder, [&](Space& other) { other.key->number = old; });
    map.update<Space>(area, [&](Space& each) { each.key->number = number; });
    map.update<Level>(
        level, [&](Level& each) { each.dungeon().lastNumber = std::max(each.dungeon().lastNumber, number); });
}

void renumber(Map& map, Id level) {
    // Where to start, in turn: what is nearest to the outside, then whatever cannot be reached.
    std::vector<Id> starts;
    for (const auto& [space, depth] : walk(map, entrances(map), Secrets::Found))
        if (map.space(space).level == level && map.space(space).key)
            starts.push_back(space);
    for (const Space* area : areasByNumber(map, level))
        starts.push_back(area->id);

    std::set<Id> done;
    std::vector<Id> pending(starts.rbegin(), starts.rend());
    while (!pending.empty()) {
        const Id area = pending.back();
        pending.pop_back();
        if (!done.insert(area).second)
            continue;
        map.update<Space>(area, [&](Space& each) { each.key->number = static_cast<int>(done.size()); });
        std::vector<Connection> ways = connectionsOf(map, area);
        std::ranges::stable_partition(ways, [](const Connection& way) { return !way.secret; });
        for (auto way = ways.rbegin(); way != ways.rend(); ++way)
            if (map.space(way->to).level == level)
                pending.push_back(way->to);
    }
    map.update<Level>(level, [&](Level& each) { each.dungeon().lastNumber = static_cast<int>(done.size()); });
}

} // namespace pipdelve
