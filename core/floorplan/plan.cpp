#include "core/floorplan/plan.h"

#include "core/floorplan/crossings.h"
#include "core/floorplan/open_air.h"
#include "core/geometry/clipping.h"
#include "core/map/outdoors.h"

namespace pipdelve {

namespace {

/// A plan that is asked about a whole level forgets as it goes.
constexpr std::size_t mostAtHand = 2000;
/// Floors this far apart, in squares, may still meet at a door, or back to back.
constexpr double abutting = 0.05;

} // namespace

std::shared_ptr<const std::vector<Floor>> FloorPlan::aloneOf(Id space) {
    if (const auto found = m_alone.find(space); found != m_alone.end())
        return found->second;
    if (m_alone.size() >= mostAtHand) {
        m_alone.clear();
        m_settled.clear();
    }
    // Worked out in its own coordinates, so that a dragged room keeps its wobble to the thousandth.
    const auto bare = [&](Id id, Body body) {
        const Point origin = tidy(body.passage() ? body.passage()->line.front() : bounds(body.shape).low);
        body.shape = transformed(std::move(body.shape), Transform::moving(-origin));
        return std::make_shared<const Region>(transformed(
            *m_memory->m_bare.get(id, body, [&] { return bareFloor(body); }), Transform::moving(origin)));
    };
    const Footing footing = footingOf(m_map, space, m_walledUp);
    return m_alone[space] = m_memory->m_alone.get(space, footing, [&] { return floorsOn(footing, bare); });
}

std::vector<FloorPtr> FloorPlan::aloneNear(Id level, const Box& box) {
    std::vector<FloorPtr> near;
    for (const Space* space : m_map.near<Space>(level, box.grown(floorReach))) {
        const auto floors = aloneOf(space->id);
        for (const Floor& floor : *floors)
            if (floor.box.touches(box))
                near.emplace_back(floors, &floor);
    }
    return near;
}

FloorPtr FloorPlan::settled(const FloorPtr& alone) {
    if (const auto found = m_settled.find(alone->id); found != m_settled.end())
        return found->second;
    Sources sources{alone};
    std::vector<const Floor*> others;
    for (const FloorPtr& other : aloneNear(alone->level, alone->box))
        if (mayYield(*alone, *other)) {
            sources.push_back(other);
            others.push_back(other.get());
        }
    const auto left =
        others.empty() ? nullptr
                       : m_memory->m_yielded.get(alone->id, sources, [&] { return yielded(*alone, others); });
    return m_settled[alone->id] = left && *left ? FloorPtr(left, &left->value()) : alone;
}

FloorPtr FloorPlan::outdoors(Id level) {
    if (const auto found = m_settled.find(level); found != m_settled.end())
        return found->second;
    const Box box = outdoorsOf(m_map, level);
    if (box.empty())
        return nullptr;
    const std::vector<FloorPtr> floors = floorsNear(level, box);
    const Region seen = m_map.get<Level>(level).dungeon().seen.value_or(Region());
    return m_settled[level] =
               m_memory->m_outdoors.get(level, {Sources(floors.begin(), floors.end()), box, seen},
                                        [&] { return outdoorsRound(level, box, floors, seen); });
}

std::vector<FloorPtr> FloorPlan::floorsOf(Id space) {
    const auto alone = aloneOf(space);
    std::vector<FloorPtr> floors;
    for (const Floor& floor : *alone)
        floors.push_back(settled({alone, &floor}));
    return floors;
}

FloorPtr FloorPlan::floor(Id id) {
    if (m_map.find<Level>(id))
        return outdoors(id);
    const Exit* exit = m_map.find<Exit>(id);
    const auto alone = aloneOf(exit ? exit->side.space : id);
    const auto found = std::ranges::find(*alone, id, &Floor::id);
    return found == alone->end() ? nullptr : settled({alone, &*found});
}

std::vector<FloorPtr> FloorPlan::floorsNear(Id level, const Box& box) {
    std::vector<FloorPtr> near = aloneNear(level, box);
    for (FloorPtr& floor : near)
        floor = settled(floor);
    return near;
}

std::shared_ptr<const WalledFloor> FloorPlan::wallsOf(const FloorPtr& floor) {
    std::vector<FloorPtr> near = floorsNear(floor->level, floor->box.grown(abutting));
    std::erase_if(near, [&](const FloorPtr& other) { return other->id == floor->id; });
    Sources sources(near.begin(), near.end());
    sources.push_back(floor);
    std::vector<const Feature*> windows = m_map.near<Feature>(floor->level, floor->box);
    std::erase_if(windows, [](const Feature* feature) { return !feature->window() || feature->gmOnly; });
    for (const Feature* window : windows)
        sources.push_back(m_map.all<Feature>().identity(window->id));
    return m_memory->m_walled.get(floor->id, std::move(sources),
                                  [&] { return walled(floor, near, windows); });
}

double floorArea(const Map& map, Id level) {
    FloorPlan plan(map, std::make_shared<FloorPlan::Memory>(),
                   [&](Id way) { return map.find<Exit>(way) != nullptr; });
    double sum = 0;
    for (const Space* space : map.on<Space>(level)) {
        const FloorPtr floor = plan.floor(space->id);
        Region own = floor->ground;
        for (const FloorPtr& other : plan.floorsNear(level, floor->box))
            if (other->id < floor->id)
                own = subtracted(own, other->ground);
        sum += area(own);
    }
    return sum;
}

} // namespace pipdelve
