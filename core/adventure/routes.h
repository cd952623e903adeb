#pragma once

#include "core/map/graph.h"

namespace pipdelve {

/// Whether it is a space that has a number.
inline bool isArea(const Map& map, Id id) {
    return map.find<Space>(id) && map.space(id).key;
}

/// The spaces by which a level is entered, the first entrance first: from outside, else by stairs, else its
/// first area.
std::vector<Id> waysInto(const Map& map, Id level);

/// A level's areas as they are come to from its first entrance, with every lock opened.
class Routes {
public:
    Routes(const Map& map, Id level, Id boss = Id::None);

    /// The number of areas passed on the way, by secret ways if there is no other.
    int depthOf(Id area) const;
    /// From 0 at the entrance to 1 at the furthest.
    double shareOf(Id area) const { return static_cast<double>(depthOf(area)) / std::max(1, m_deepest); }
    /// Whether it can be reached with no secret found.
    bool isOpen(Id area) const { return m_open.depths.contains(area); }
    /// Whether it is open, and not only by way of the boss.
    bool isBeforeBoss(Id area) const { return m_beforeBoss.contains(area); }
    /// The number of areas passed from the nearest entrance.
    int leastDepthOf(Id area) const;
    /// Whether it is open, and in the deeper half of those that are.
    bool isDeep(Id area) const { return m_open.isDeep(area); }
    /// How many of the other ways of counting agree: with the secrets found, and from any entrance.
    int depthsAgreeing(Id area) const;

private:
    struct Measure {
        Measure(const Map& map, Id level, const std::vector<Id>& starts, Secrets secrets);
        bool isDeep(Id area) const { return depths.contains(area) && depths.at(area) >= half; }

        std::map<Id, int> depths;
        int half = 0;
    };
    Routes(const Map& map, Id level, const std::vector<Id>& starts);

    Measure m_open;
    Measure m_found;
    Measure m_openFromAny;
    Measure m_foundFromAny;
    std::set<Id> m_beforeBoss;
    int m_deepest = 0;
};

/// The number of areas from this one to each of the others.
std::map<Id, int> distancesFrom(const Map& map, Id area);

} // namespace pipdelve
