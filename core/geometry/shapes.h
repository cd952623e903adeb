#pragma once

#include "core/geometry/point.h"

#include <optional>
#include <vector>

namespace pipdelve {

using Polyline = std::vector<Point>;

/// A closed line whose first point is not repeated. An outer ring runs clockwise on the map and has a
/// positive area; a hole runs the other way. Either way the inside is on the right.
using Ring = std::vector<Point>;
using Region = std::vector<Ring>;

Ring rectangle(const Box& box);
Ring ellipse(Point centre, double radiusX, double radiusY, int corners);
Ring circle(Point centre, double radius);
/// The rectangle that a straight stroke of this width covers.
Ring band(Point from, Point to, double width);

Box bounds(const Polyline& points);
Box bounds(const Region& region);
double area(const Ring& ring);
double area(const Region& region);
double length(const Polyline& line);
bool contains(const Ring& ring, Point point);
bool contains(const Region& region, Point point);

Polyline transformed(Polyline line, const Transform& transform);
Region transformed(Region region, const Transform& transform);
Polyline reversed(Polyline line);
/// The ring as a line that ends where it began.
Polyline unrolled(Ring ring);

/// A place on a line or a wall.
struct Spot {
    Point at;
    Point along;
    double distance = std::numeric_limits<double>::max(); ///< from the point that was asked about
    std::size_t ring = 0;
    std::size_t segment = 0;
    /// On a wall, the way into the rock.
    Point outward() const { return -rightOf(along); }
};

Point nearestOnSegment(Point a, Point b, Point point);
Spot nearestOnLine(const Polyline& line, Point point);
Spot nearestOnWall(const Region& region, Point point);
/// 0 inside it.
double distanceTo(const Region& region, Point point);
Spot spotAlong(const Polyline& line, double distanceFromStart);

/// How far along a→b, from 0 to 1, it crosses c→d.
std::optional<double> crossing(Point a, Point b, Point c, Point d);
/// The sorted shares of a→b at which it crosses the region's walls.
std::vector<double> crossings(Point a, Point b, const Region& region);
bool comeWithin(const Polyline& a, const Polyline& b, double gap);

/// The line without its first `cut` squares; a single point if it is no longer than that.
Polyline trimmed(const Polyline& line, double cut);
/// Its first `kept` squares.
Polyline startOf(const Polyline& line, double kept);
/// How far along the line its nearest spot to the point is.
double distanceAlong(const Polyline& line, Point point);
/// Points evenly spaced along the line, about `step` apart, with both ends.
Polyline resampled(const Polyline& line, double step);
/// Corners rounded off, over at most `reach` on either side. The ends stay.
Polyline rounded(const Polyline& line, double reach);
Ring roundedRing(const Ring& ring, double reach);
/// The fewest points that stay within `tolerance` of the line.
Polyline simplified(const Polyline& line, double tolerance);
Ring simplifiedRing(const Ring& ring, double tolerance);
std::vector<Polyline> dashed(const Polyline& line, double dash, double gap);
/// True if every stretch runs east–west or north–south.
bool runsSquare(const Polyline& line);

/// A point inside the region about as far from its walls as any.
Point heartOf(const Region& region);

} // namespace pipdelve
