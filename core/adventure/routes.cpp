#include "core/adventure/routes.h"

namespace pipdelve {
namespace {

std::vector<Id> firstOf(const std::vector<Id>& ids) {
    return ids.empty() ? ids : std::vector{ids.front()};
}

} // namespace

std::vector<Id> waysInto(const Map& map, Id level) {
    std::vector<Id> ways = entrances(map);
    std::erase_if(
        ways, [&](Id space) { return map.space(space).level != level || areaFor(map, space) == Id::None; });
    for (const Feature* stairs : map.on<Feature>(level))
        if (const Feature* other = map.find<Feature>(stairs->leadsTo);
            other && stairs->space != Id::None &&
            (ways.empty() || map.get<Level>(other->level).order < map.get<Level>(level).order))
            ways.push_back(stairs->space);
    if (const std::vector<const Space*> areas = areasByNumber(map, level); ways.empty() && !areas.empty())
        ways.push_back(areas.front()->id);
    return ways;
}

Routes::Measure::Measure(const Map& map, Id level, const std::vector<Id>& starts, Secrets secrets) {
    std::vector<int> all;
    for (const auto& [space, depth] : walk(map, starts, secrets))
        if (map.space(space).level == level && map.space(space).key)
            all.push_back(depths[space] = depth - 1);
    std::ranges::sort(all);
    // The deeper half both of the areas and of the way.
    if (!all.empty())
        half = std::max(all[all.size() / 2], (all.back() + 1) / 2);
}

Routes::Routes(const Map& map, Id level, Id boss) : Routes(map, level, waysInto(map, level)) {
    std::vector<Id> queue;
    for (const auto& [area, depth] : m_open.depths)
        if (depth == 0)
            queue.push_back(area);
    for (std::size_t i = 0; i < queue.size(); ++i)
        if (queue[i] != boss && isOpen(queue[i]) && m_beforeBoss.insert(queue[i]).second)
            for (const Connection& way : connectionsOf(map, queue[i]))
                if (!way.secret)
                    queue.push_back(way.to);
}

int Routes::leastDepthOf(Id area) const {
    return m_foundFromAny.depths.contains(area) ? m_foundFromAny.depths.at(area) : m_deepest;
}

Routes::Routes(const Map& map, Id level, const std::vector<Id>& starts)
    : m_open(map, level, firstOf(starts), Secrets::Hidden),
      m_found(map, level, firstOf(starts), Secrets::Found),
      m_openFromAny(map, level, starts, Secrets::Hidden), m_foundFromAny(map, level, starts, Secrets::Found) {
    for (const auto& [area, depth] : m_foundFromAny.depths)
        m_deepest = std::max(m_deepest, depthOf(area));
}

int Routes::depthOf(Id area) const {
    for (const Measure* measure : {&m_open, &m_found, &m_foundFromAny})
        if (measure->depths.contains(area))
            return measure->depths.at(area);
    return m_deepest;
}

int Routes::depthsAgreeing(Id area) const {
    return static_cast<int>(
        std::ranges::count_if(std::array{&m_found, &m_openFromAny, &m_foundFromAny},
                              [&](const Measure* measure) { return measure->isDeep(area); }));
}

std::map<Id, int> distancesFrom(const Map& map, Id area) {
    std::map<Id, int> distances;
    for (const auto& [space, depth] : walk(map, {area}, Secrets::Found))
        distances[space] = depth - 1;
    return distances;
}

} // namespace pipdelve
