#pragma once

#include "core/edit/clearance.h"
#include "core/map/symbols.h"

namespace pipdelve {

/// How far a doorway is kept clear on each side of its wall, in squares.
inline constexpr double doorwayDepth = 0.75;

/// The ground that is kept clear inside a way out of this floor.
Ring doorwayOf(const Region& floor, const Portal& leaving);

/// One space's floor while a scene is set out on it: its walls and ways, and what already stands there.
/// It does not touch the map, so a copy is a trial.
class Stage {
public:
    struct Made {
        Form form;
        bool hidden = false;
        bool fixture = false;
    };
    /// A convex corner, or the back of a bay.
    struct Nook {
        Point at;
        Point inward;
    };
    /// What others are set out by.
    struct Host {
        std::vector<Symbol> symbols;
        Region ground; ///< of terrain
        bool bottomless = false;
    };

    /// `within` narrows the ground.
    Stage(const Map& map, Id space, Random& random, const std::optional<Box>& within = {});

    Random& random() const { return *m_random; }
    bool rough() const { return m_look == Look::Rough; }
    /// As it is drawn, wobble and all.
    const Region& floor() const { return m_floor; }
    /// In square squares, and only as much as is `within`.
    double size() const { return m_size; }
    const Box& box() const { return m_box; }
    Point heart() const { return m_heart; }
    /// The line that one walks along, from the way in. Empty in a room.
    const Polyline& walk() const { return m_walk; }
    /// Whether that line ends at no way.
    bool endsBlind() const { return m_blind; }
    /// Each on its wall, facing out. The first is the way in.
    const std::vector<Portal>& ways() const { return m_ways; }
    /// Stretches of wall with no sharp turn in them, each with the floor on its right.
    const std::vector<Polyline>& walls() const { return m_walls; }
    const std::vector<Nook>& nooks() const { return m_nooks; }
    /// Water and chasms.
    const Region& hollows() const { return m_hollows; }
    double distanceToWays(Point point) const;
    /// Where a ray from inside meets the wall.
    std::optional<Point> wallFrom(Point from, Point way) const;

    /// From the way in towards what the room is for.
    Point axis{0, -1};
    Host host;
    /// What is made from now on is so.
    bool hidden = false;
    bool fixture = false;

    bool isOffTheWalls(const Symbol& symbol) const;
    bool isOutOfDoorways(const Footprint& print) const;
    /// Of doorways, hollows and things.
    bool isClear(const Footprint& print) const;
    /// All of those, and it leaves room to get past, and for the area's number.
    bool fits(const Symbol& symbol) const;
    bool canBeWalkedRound(const Symbol& symbol) const;
    /// Whether the floor has so much on it that no more should be added for show.
    bool isCrowded() const;
    /// Whether something that was there before, or has been made since, passes the test.
    bool holds(const std::function<bool(const Form&)>& test) const;

    void add(const Form& form);
    const std::vector<Made>& made() const { return m_made; }

private:
    void findWalls(const Region& outline);
    void findPlacesForNumber(const Space& own);
    void take(const Form& form);
    bool stopsTheWay(const Symbol& symbol) const;

    Random* m_random;
    Look m_look;
    Region m_floor;
    std::vector<Polyline> m_edges; ///< the floor's rings, unrolled
    double m_size = 0;
    Box m_box;
    Point m_heart;
    Polyline m_walk;
    bool m_blind = false;
    std::vector<Portal> m_ways;
    std::vector<Polyline> m_walls;
    std::vector<Nook> m_nooks;
    std::vector<Footprint> m_doorways;
    std::vector<Footprint> m_taken;
    std::vector<Footprint> m_standing;  ///< those that cannot be walked over
    std::vector<Footprint> m_forNumber; ///< where the area's number could still go
    Region m_hollows;
    double m_covered = 0;
    std::vector<Form> m_found;
    std::vector<Made> m_made;
};

/// Half of the ground that it takes, along its own east and south.
Point halfOf(const Symbol& symbol);
/// The `way` of a symbol whose front looks in this direction.
inline Point facing(Point front) {
    return -rightOf(front);
}

} // namespace pipdelve
