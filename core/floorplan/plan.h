#pragma once

#include "core/floorplan/memo.h"
#include "core/floorplan/walls.h"

namespace pipdelve {

/// No floor lies further than this from the bounds of its space, in squares: a stub, and the open air past
/// it.
inline constexpr double floorReach = 8;

/// The one derivation of floors, walls, doors and heights from a map. Each part is worked out when it is
/// asked for, so the cost does not depend on the size of the map. It is cheap to make, and serves one thread.
class FloorPlan {
public:
    /// What has been worked out, kept by what shaped it. One serves any number of maps and threads.
    class Memory {
        friend FloorPlan;
        Memo<Region, Body> m_bare;
        Memo<std::vector<Floor>, Footing> m_alone;
        Memo<std::optional<Floor>> m_yielded;
        Memo<WalledFloor> m_walled;
        Memo<Floor, std::tuple<Sources, Box, Region>> m_outdoors;
    };

    /// The map must outlast it, unchanged.
    explicit FloorPlan(const Map& map, std::shared_ptr<Memory> memory = std::make_shared<Memory>(),
                       WalledUp walledUp = {})
        : m_map(map), m_memory(std::move(memory)), m_walledUp(std::move(walledUp)) {}

    const Map& map() const { return m_map; }

    /// Its own, and then its porches.
    std::vector<FloorPtr> floorsOf(Id space);
    /// By the id of its space, its exit or its level.
    FloorPtr floor(Id id);
    /// Null if the level has none. This one derives all the floors of its level.
    FloorPtr outdoors(Id level);
    /// Those whose bounds touch the box, but for the outdoors.
    std::vector<FloorPtr> floorsNear(Id level, const Box& box);
    std::shared_ptr<const WalledFloor> wallsOf(const FloorPtr& floor);

private:
    std::shared_ptr<const std::vector<Floor>> aloneOf(Id space);
    std::vector<FloorPtr> aloneNear(Id level, const Box& box);
    FloorPtr settled(const FloorPtr& alone);

    const Map& m_map;
    std::shared_ptr<Memory> m_memory;
    WalledUp m_walledUp;
    std::unordered_map<Id, std::shared_ptr<const std::vector<Floor>>> m_alone;
    std::unordered_map<Id, FloorPtr> m_settled;
};

/// Without what lies past its exits, in square squares.
double floorArea(const Map& map, Id level);

} // namespace pipdelve
