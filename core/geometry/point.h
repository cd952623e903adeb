#pragma once

#include <algorithm>
#include <cmath>
#include <limits>

namespace pipdelve {

/// A place or a direction on the map, in squares. x runs east and y south.
struct Point {
    double x = 0;
    double y = 0;
    bool operator==(const Point&) const = default;
};

constexpr Point operator+(Point a, Point b) {
    return {a.x + b.x, a.y + b.y};
}
constexpr Point operator-(Point a, Point b) {
    return {a.x - b.x, a.y - b.y};
}
constexpr Point operator-(Point a) {
    return {0 - a.x, 0 - a.y};
}
constexpr Point operator*(Point a, double factor) {
    return {a.x * factor, a.y * factor};
}
constexpr double dot(Point a, Point b) {
    return a.x * b.x + a.y * b.y;
}
constexpr double cross(Point a, Point b) {
    return a.x * b.y - a.y * b.x;
}
constexpr Point between(Point a, Point b, double share) {
    return a + (b - a) * share;
}

/// A quarter turn clockwise as seen on the map: east becomes south.
constexpr Point rightOf(Point way) {
    return {0 - way.y, way.x};
}

inline double length(Point a) {
    return std::sqrt(dot(a, a));
}
inline double distance(Point a, Point b) {
    return length(a - b);
}

/// East for a vector of no length.
inline Point unit(Point a) {
    const double size = length(a);
    return size < 1e-9 ? Point{1, 0} : Point{a.x / size, a.y / size};
}

/// The nearest of north, east, south and west.
inline Point squared(Point way) {
    return std::abs(way.x) >= std::abs(way.y) ? Point{way.x < 0 ? -1.0 : 1.0, 0}
                                              : Point{0, way.y < 0 ? -1.0 : 1.0};
}

inline Point snapped(Point a, double step) {
    return {std::round(a.x / step) * step + 0.0, std::round(a.y / step) * step + 0.0};
}

/// Rounded to the thousandths in which shapes are clipped and stored.
inline Point tidy(Point a) {
    return {std::round(a.x * 1000) / 1000 + 0.0, std::round(a.y * 1000) / 1000 + 0.0};
}

/// The unit vector at so many degrees clockwise from east. It is exact at quarter turns and, unlike
/// std::sin, gives the same bits with every maths library.
Point heading(double degrees);

/// `a` turned about the origin by the angle of the unit vector `way`.
constexpr Point turned(Point a, Point way) {
    return way * a.x + rightOf(way) * a.y;
}
inline Point turned(Point a, double degrees) {
    return turned(a, heading(degrees));
}

/// An upright rectangle. A new one is empty, and grows by `add`.
struct Box {
    Point low{std::numeric_limits<double>::max(), std::numeric_limits<double>::max()};
    Point high{std::numeric_limits<double>::lowest(), std::numeric_limits<double>::lowest()};

    static Box around(Point centre, double radius) { return Box{centre, centre}.grown(radius); }
    static Box spanning(Point a, Point b) { return Box{a, a}.add(b); }

    bool empty() const { return low.x > high.x || low.y > high.y; }
    double width() const { return high.x - low.x; }
    double height() const { return high.y - low.y; }
    double longerSide() const { return std::max(width(), height()); }
    Point centre() const { return between(low, high, 0.5); }
    Box grown(double by) const { return empty() ? *this : Box{low - Point{by, by}, high + Point{by, by}}; }
    Box moved(Point by) const { return {low + by, high + by}; }
    bool contains(Point p) const { return p.x >= low.x && p.x <= high.x && p.y >= low.y && p.y <= high.y; }
    bool contains(const Box& other) const { return contains(other.low) && contains(other.high); }
    bool touches(const Box& other) const {
        return low.x <= other.high.x && other.low.x <= high.x && low.y <= other.high.y &&
               other.low.y <= high.y;
    }
    Box& add(Point p) { return add(Box{p, p}); }
    Box& add(const Box& other) {
        low = {std::min(low.x, other.low.x), std::min(low.y, other.low.y)};
        high = {std::max(high.x, other.high.x), std::max(high.y, other.high.y)};
        return *this;
    }
    bool operator==(const Box&) const = default;
};

/// Moves, turns, mirrors or stretches: the origin goes to `origin`, and the axes to `east` and `south`.
struct Transform {
    Point east{1, 0};
    Point south{0, 1};
    Point origin;

    static Transform moving(Point by) { return {.origin = by}; }
    static Transform placing(Point at, Point way, double scale = 1) {
        return {way * scale, rightOf(way) * scale, at};
    }
    static Transform about(Point pivot, Point east, Point south) {
        return {east, south, pivot - east * pivot.x - south * pivot.y};
    }
    static Transform turning(Point pivot, double degrees) {
        return about(pivot, heading(degrees), rightOf(heading(degrees)));
    }
    static Transform stretching(Point pivot, double x, double y) { return about(pivot, {x, 0}, {0, y}); }

    Point operator()(Point p) const { return origin + way(p); }
    Point way(Point direction) const { return east * direction.x + south * direction.y; }
    bool mirrors() const { return cross(east, south) < 0; }
    Transform then(const Transform& next) const { return {next.way(east), next.way(south), next(origin)}; }
    bool operator==(const Transform&) const = default;
};

} // namespace pipdelve
