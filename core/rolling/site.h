#pragma once

#include "core/geometry/shapes.h"
#include "core/map/ways.h"

namespace pipdelve {

/// A room's box as its builder sees it: about the origin, with the axis running south from its foot to its
/// head. What is built on one side of the axis is built on the other.
class Site {
public:
    /// `head` is the way that the axis runs on the map.
    Site(const Box& box, Point head, const std::vector<Portal>& ways);

    double breadth() const { return 2 * m_half.x; }
    double depth() const { return 2 * m_half.y; }
    double narrow() const { return std::min(breadth(), depth()); }
    Point half() const { return m_half; }
    Ring whole() const { return rectangle({-m_half, m_half}); }
    const Transform& toMap() const { return m_toMap; }

    /// The floor that gives each way its straight wall.
    const Region& thresholds() const { return m_thresholds; }
    bool spoilsAWall(const Region& rock) const;
    bool standsInAWay(const Region& ground) const;

private:
    Point m_half;
    Transform m_toMap;
    Region m_thresholds;
    Region m_approaches;
};

/// The ring, and its like across the axis.
Region mirrored(const Ring& ring);

/// Places on the grid's lines, `pitch` apart, as many as go evenly between the ends of a span about zero with
/// `margin` to spare at each.
std::vector<double> stationsAlong(double span, double pitch, double margin);

} // namespace pipdelve
