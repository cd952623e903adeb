#include "core/geometry/shapes.h"

namespace pipdelve {
namespace {

void consider(Spot& best, Point a, Point b, Point point, std::size_t ring, std::size_t segment) {
    const Point at = nearestOnSegment(a, b, point);
    const Point gap = at - point;
    if (best.distance < 1e100 && dot(gap, gap) >= best.distance * best.distance)
        return;
    best = {at, unit(b - a), length(gap), ring, segment};
}

void addRoundCorner(Polyline& out, Point before, Point corner, Point after, double reach) {
    const Point from = corner + unit(before - corner) * std::min(reach, distance(before, corner) / 2);
    const Point to = corner + unit(after - corner) * std::min(reach, distance(after, corner) / 2);
    for (const double t : {0.0, 0.25, 0.5, 0.75, 1.0})
        out.push_back(between(between(from, corner, t), between(corner, to, t), t));
}

} // namespace

Ring rectangle(const Box& box) {
    return {box.low, {box.high.x, box.low.y}, box.high, {box.low.x, box.high.y}};
}

Ring ellipse(Point centre, double radiusX, double radiusY, int corners) {
    Ring ring;
    for (int i = 0; i < corners; ++i) {
        const Point way = heading(360.0 * i / corners);
        ring.push_back(tidy(centre + Point{way.x * radiusX, way.y * radiusY}));
    }
    return ring;
}

Ring circle(Point centre, double radius) {
    return ellipse(centre, radius, radius, 4 * std::clamp(static_cast<int>(8 * std::sqrt(radius)), 3, 24));
}

Ring band(Point from, Point to, double width) {
    const Point side = rightOf(unit(to - from)) * (width / 2);
    return {from - side, to - side, to + side, from + side};
}

Box bounds(const Polyline& points) {
    Box box;
    for (const Point point : points)
        box.add(point);
    return box;
}

Box bounds(const Region& region) {
    Box box;
    for (const Ring& ring : region)
        box.add(bounds(ring));
    return box;
}

double area(const Ring& ring) {
    double twice = 0;
    for (std::size_t i = 2; i < ring.size(); ++i)
        twice += cross(ring[i - 1] - ring[0], ring[i] - ring[0]);
    return twice / 2;
}

double area(const Region& region) {
    double sum = 0;
    for (const Ring& ring : region)
        sum += area(ring);
    return sum;
}

double length(const Polyline& line) {
    double sum = 0;
    for (std::size_t i = 1; i < line.size(); ++i)
        sum += distance(line[i - 1], line[i]);
    return sum;
}

bool contains(const Ring& ring, Point point) {
    bool inside = false;
    for (std::size_t i = 0, j = ring.size() - 1; i < ring.size(); j = i++) {
        const Point a = ring[i];
        const Point b = ring[j];
        if ((a.y > point.y) != (b.y > point.y) && point.x < a.x + (point.y - a.y) * (b.x - a.x) / (b.y - a.y))
            inside = !inside;
    }
    return inside;
}

bool contains(const Region& region, Point point) {
    bool inside = false;
    for (const Ring& ring : region)
        inside = inside != contains(ring, point);
    return inside;
}

Polyline transformed(Polyline line, const Transform& transform) {
    for (Point& point : line)
        point = tidy(transform(point));
    return line;
}

Region transformed(Region region, const Transform& transform) {
    for (Ring& ring : region) {
        ring = transformed(std::move(ring), transform);
        if (transform.mirrors())
            std::ranges::reverse(ring);
    }
    return region;
}

Polyline reversed(Polyline line) {
    std::ranges::reverse(line);
    return line;
}

Polyline unrolled(Ring ring) {
    if (!ring.empty())
        ring.push_back(ring.front());
    return ring;
}

Point nearestOnSegment(Point a, Point b, Point point) {
    const double span = dot(b - a, b - a);
    return span == 0 ? a : between(a, b, std::clamp(dot(point - a, b - a) / span, 0.0, 1.0));
}

Spot nearestOnLine(const Polyline& line, Point point) {
    Spot best;
    if (line.size() == 1)
        consider(best, line[0], line[0], point, 0, 0);
    for (std::size_t i = 1; i < line.size(); ++i)
        consider(best, line[i - 1], line[i], point, 0, i - 1);
    return best;
}

Spot nearestOnWall(const Region& region, Point point) {
    Spot best;
    for (std::size_t r = 0; r < region.size(); ++r) {
        const Ring& ring = region[r];
        for (std::size_t i = 0; i < ring.size(); ++i)
            consider(best, ring[i], ring[(i + 1) % ring.size()], point, r, i);
    }
    return best;
}

double distanceTo(const Region& region, Point point) {
    return contains(region, point) ? 0 : nearestOnWall(region, point).distance;
}

Spot spotAlong(const Polyline& line, double distanceFromStart) {
    for (std::size_t i = 1; i < line.size(); ++i) {
        const double stretch = distance(line[i - 1], line[i]);
        if (distanceFromStart <= stretch || i + 1 == line.size()) {
            const Point along = unit(line[i] - line[i - 1]);
            return {line[i - 1] + along * std::clamp(distanceFromStart, 0.0, stretch), along, 0, 0, i - 1};
        }
        distanceFromStart -= stretch;
    }
    return {line.front(), {1, 0}, 0};
}

std::optional<double> crossing(Point a, Point b, Point c, Point d) {
    const double slant = cross(b - a, d - c);
    if (std::abs(slant) < 1e-12)
        return std::nullopt;
    const double t = cross(c - a, d - c) / slant;
    const double u = cross(c - a, b - a) / slant;
    constexpr double slack = 1e-9;
    return t < 0 || t > 1 || u < -slack || u > 1 + slack ? std::nullopt : std::optional(t);
}

std::vector<double> crossings(Point a, Point b, const Region& region) {
    std::vector<double> shares;
    const Box reach = Box::spanning(a, b).grown(1e-6);
    for (const Ring& ring : region)
        for (std::size_t i = 0, j = ring.size() - 1; i < ring.size(); j = i++)
            if (reach.touches(Box::spanning(ring[j], ring[i])))
                if (const auto share = crossing(a, b, ring[j], ring[i]))
                    shares.push_back(*share);
    std::ranges::sort(shares);
    return shares;
}

bool comeWithin(const Polyline& a, const Polyline& b, double gap) {
    const auto close = [&](Point from, Point to, Point point) {
        const Point apart = nearestOnSegment(from, to, point) - point;
        return dot(apart, apart) < gap * gap;
    };
    const Box all = bounds(b);
    // A line of one point counts as a segment of no length.
    for (std::size_t i = a.size() > 1 ? 1 : 0; i < a.size(); ++i) {
        const Point p = a[i > 0 ? i - 1 : 0];
        const Point q = a[i];
        const Box reach = Box::spanning(p, q).grown(gap);
        if (!reach.touches(all))
            continue;
        for (std::size_t j = b.size() > 1 ? 1 : 0; j < b.size(); ++j) {
            const Point r = b[j > 0 ? j - 1 : 0];
            const Point s = b[j];
            if (reach.touches(Box::spanning(r, s)) && (crossing(p, q, r, s) || close(p, q, r) ||
                                                       close(p, q, s) || close(r, s, p) || close(r, s, q)))
                return true;
        }
    }
    return false;
}

Polyline trimmed(const Polyline& line, double cut) {
    if (cut >= length(line))
        return {line.back()};
    const Spot start = spotAlong(line, cut);
    Polyline rest(line.begin() + static_cast<std::ptrdiff_t>(start.segment), line.end());
    rest.front() = start.at;
    return rest;
}

Polyline startOf(const Polyline& line, double kept) {
    const Spot end = spotAlong(line, kept);
    Polyline start(line.begin(), line.begin() + static_cast<std::ptrdiff_t>(end.segment) + 1);
    start.push_back(end.at);
    return start;
}

double distanceAlong(const Polyline& line, Point point) {
    const Spot spot = nearestOnLine(line, point);
    double along = distance(line[spot.segment], spot.at);
    for (std::size_t i = 0; i < spot.segment; ++i)
        along += distance(line[i], line[i + 1]);
    return along;
}

Polyline resampled(const Polyline& line, double step) {
    const double total = length(line);
    const int count = std::max(1, static_cast<int>(std::round(total / step)));
    Polyline points{line.front()};
    double passed = 0;
    int next = 1;
    for (std::size_t i = 1; i < line.size(); ++i) {
        const double stretch = distance(line[i - 1], line[i]);
        for (; next < count && next * total / count < passed + stretch; ++next)
            points.push_back(between(line[i - 1], line[i], (next * total / count - passed) / stretch));
        passed += stretch;
    }
    points.push_back(line.back());
    return points;
}

Polyline rounded(const Polyline& line, double reach) {
    Polyline out{line.front()};
    for (std::size_t i = 2; i < line.size(); ++i)
        addRoundCorner(out, line[i - 2], line[i - 1], line[i], reach);
    out.push_back(line.back());
    return out;
}

Ring roundedRing(const Ring& ring, double reach) {
    Ring out;
    const std::size_t n = ring.size();
    for (std::size_t i = 0; i < n; ++i)
        addRoundCorner(out, ring[(i + n - 1) % n], ring[i], ring[(i + 1) % n], reach);
    return out;
}

Polyline simplified(const Polyline& line, double tolerance) {
    if (line.size() < 3)
        return line;
    Polyline out{line.front()};
    std::size_t from = 0;
    std::vector<std::size_t> pending{line.size() - 1};
    while (!pending.empty()) {
        const std::size_t to = pending.back();
        std::size_t farthest = from;
        double worst = tolerance;
        for (std::size_t i = from + 1; i < to; ++i) {
            const double off = distance(line[i], nearestOnSegment(line[from], line[to], line[i]));
            if (off > worst) {
                worst = off;
                farthest = i;
            }
        }
        if (farthest != from) {
            pending.push_back(farthest);
            continue;
        }
        out.push_back(line[to]);
        from = to;
        pending.pop_back();
    }
    return out;
}

Ring simplifiedRing(const Ring& ring, double tolerance) {
    Ring out = simplified(unrolled(ring), tolerance);
    if (out.size() < 4)
        return ring;
    out.pop_back();
    return out;
}

std::vector<Polyline> dashed(const Polyline& line, double dash, double gap) {
    constexpr std::size_t parts = 6;
    const Polyline points = resampled(line, (dash + gap) / parts);
    const auto drawn = static_cast<std::size_t>(std::round(parts * dash / (dash + gap)));
    std::vector<Polyline> dashes;
    for (std::size_t i = 0; i + 1 < points.size(); i += parts) {
        const std::size_t end = std::min(i + drawn, points.size() - 1);
        dashes.push_back({points[i], points[(i + end) / 2], points[end]});
    }
    return dashes;
}

bool runsSquare(const Polyline& line) {
    for (std::size_t i = 1; i < line.size(); ++i)
        if (std::abs(line[i].x - line[i - 1].x) > 0.01 && std::abs(line[i].y - line[i - 1].y) > 0.01)
            return false;
    return true;
}

Point heartOf(const Region& region) {
    const Box box = bounds(region);
    constexpr int steps = 12;
    Point best = region.front().front();
    double deepest = std::numeric_limits<double>::lowest();
    for (int row = 1; row < steps; ++row)
        for (int column = 1; column < steps; ++column) {
            const Point point = box.low + Point{box.width() * column / steps, box.height() * row / steps};
            if (!contains(region, point))
                continue;
            const double depth = nearestOnWall(region, point).distance - 0.05 * distance(point, box.centre());
            if (depth > deepest) {
                deepest = depth;
                best = point;
            }
        }
    return tidy(best);
}

} // namespace pipdelve
