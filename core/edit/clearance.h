#pragma once

#include "core/map/map.h"

namespace pipdelve {

/// Rock to leave between floors that are not linked: enough for both wobbles and a wall.
inline constexpr double wallOfRock = 1.2;

/// The ground that a shape takes, in the form that is quickest to test.
struct Footprint {
    std::vector<Polyline> lines;
    double radius = 0;
    bool solid = false; ///< the lines are closed, and what they enclose is taken too
    Box box;

    explicit Footprint(const Shape& shape);
    Footprint(const Polyline& line, double width);
    explicit Footprint(const Box& box) : Footprint(Room{{rectangle(box)}}) {}
    static Footprint disc(Point centre, double radius) { return {{centre}, 2 * radius}; }

    /// Negative inside it.
    double distanceTo(Point point) const;
};

bool comeWithin(const Footprint& a, const Footprint& b, double gap);

/// Asks what is still solid rock on a level.
class Rock {
public:
    /// What other runs than `run` have reserved is not free, nor is anything outside its frame. For a run,
    /// nor is the country before an entrance.
    Rock(const Map& map, Id level, const Run* run = nullptr);

    /// The oldest space within `gap`, leaving out `ignored`.
    Id spaceNear(const Footprint& print, double gap, const std::vector<Id>& ignored = {}) const;
    /// In the frame, and clear of spaces, the ground before entrances, and reservations.
    bool isFree(const Footprint& print, double gap, const std::vector<Id>& ignored = {}) const;
    bool isInFrame(const Footprint& print) const {
        return !m_frame || m_frame->grown(1e-6).contains(print.box);
    }
    bool isBeforeEntrance(const Footprint& print) const;
    /// Whether it would stand in the way of an open exit other than `own`, within `depth` of it.
    bool blocksExit(const Footprint& print, double depth, Id own) const;

private:
    const Map& m_map;
    Id m_level;
    std::optional<Box> m_frame;
    std::vector<Footprint> m_reserved;
    std::vector<Footprint> m_outside;
};

} // namespace pipdelve
