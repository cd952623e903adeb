#pragma once

#include "core/edit/clearance.h"
#include "core/edit/picking.h"

#include <unordered_map>

namespace pipdelve {

/// A passage that is to be dug.
struct Bore {
    Id level = Id::None;
    double width = 2;
    bool square = false;
    Things hosts;             ///< the spaces that it joins
    Things ignored;           ///< spaces and ways that are no obstacle to it
    const Run* run = nullptr; ///< the one that digs, if it is not the GM
    Things pending;           ///< passages that are yet to find their way. Only their mouths are kept clear
    int haste = 1;            ///< see Digging

    /// The rock that it leaves between itself and any other floor.
    static constexpr double gap = 0.9;
    /// How far it runs straight out of a wall before it may turn.
    double lead() const { return width / 2 + (square ? 1 : gap + 0.7); }
};

/// What a square of a passage costs at each place, against 1 in free rock.
class Tolls {
public:
    Tolls(const Map& map, Bore bore);

    const Bore& bore() const { return m_bore; }
    /// `spared` is a host that the passage is leaving or entering here.
    int at(Point point, const Things& spared = {});
    double along(const Polyline& line, const Things& spared = {});
    /// A stretch of the passage itself, which the rest must not cross.
    void avoid(const Polyline& line);

private:
    struct Obstacle {
        Footprint print;
        int through = 1;
        int beside = 1;
        Id space = Id::None;
    };

    const std::vector<Obstacle>& obstaclesOf(const Space& space);
    const std::vector<const Obstacle*>& obstaclesNear(Point point);

    const Map& m_map;
    Bore m_bore;
    std::vector<Obstacle> m_everywhere;
    std::unordered_map<Id, std::vector<Obstacle>> m_bySpace;
    std::map<std::pair<double, double>, std::vector<const Obstacle*>> m_byTile;
};

} // namespace pipdelve
