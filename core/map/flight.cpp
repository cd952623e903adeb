#include "core/map/flight.h"

namespace pipdelve {

double Flight::width() const {
    return winding == Winding::Straight ? size.y : std::min(size.x * 0.6, size.y / 2);
}

Polyline Flight::walk() const {
    const Point half = size * 0.5;
    const Point corner{half.x - width() / 2, width() / 2 - half.y};
    Polyline line{{-half.x, corner.y}};
    switch (winding) {
    case Winding::Straight:
        line.push_back({half.x, 0});
        break;
    case Winding::Quarter:
        line.insert(line.end(), {corner, {corner.x, half.y}});
        break;
    case Winding::Half:
        line.insert(line.end(), {corner, {corner.x, -corner.y}, {-half.x, -corner.y}});
        break;
    case Winding::Spiral:
        line.clear();
        for (int degrees = 195; degrees <= 525; degrees += 10)
            line.push_back(Point{heading(degrees).x * half.x, heading(degrees).y * half.y} * 0.58);
    }
    return fromFar ? reversed(line) : line;
}

Ring Flight::outline() const {
    const Point half = size * 0.5;
    Ring ring = winding == Winding::Spiral ? ellipse({}, half.x, half.y, 36) : rectangle({-half, half});
    if (const Point inner{half.x - width(), width() - half.y}; winding == Winding::Quarter)
        ring = {-half, {half.x, -half.y}, half, {inner.x, half.y}, inner, {-half.x, inner.y}};
    return transformed(Region{ring}, placing()).front();
}

Flight flightBetween(Point from, Point to, Winding winding, bool up) {
    const Point way = squared(to - from);
    const double aside = cross(way, to - from);
    // A drag along a grid line is a flight one square wide, on its right.
    const double across = std::abs(aside) < 0.25 ? 1 : aside;
    const double along = dot(way, to - from);
    return {winding, tidy(from + way * (along / 2) + rightOf(way) * (across / 2)),
            way,     tidy({along, std::abs(across)}),
            up,      across < 0};
}

} // namespace pipdelve
