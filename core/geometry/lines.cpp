#include "core/geometry/lines.h"

#include <utility>

namespace pipdelve {
namespace {

/// A closed line that was cut elsewhere is whole again where it began.
void rejoin(std::vector<Polyline>& parts, std::size_t first) {
    if (parts.size() < first + 2 || parts[first].front() != parts.back().back())
        return;
    parts.back().insert(parts.back().end(), parts[first].begin() + 1, parts[first].end());
    parts.erase(parts.begin() + static_cast<std::ptrdiff_t>(first));
}

std::vector<Polyline> linesOnOneSide(const std::vector<Polyline>& lines, const Region& region, bool wanted) {
    const Box box = bounds(region);
    std::vector<Polyline> parts;
    for (const Polyline& line : lines) {
        const std::size_t first = parts.size();
        bool known = false;
        bool inside = false;
        bool open = false;
        for (std::size_t i = 1; i < line.size(); ++i) {
            const Point a = line[i - 1];
            const Point b = line[i];
            std::vector<double> cuts =
                box.touches(Box::spanning(a, b)) ? crossings(a, b, region) : std::vector<double>();
            const bool cut = !cuts.empty();
            cuts.push_back(1);
            Point from = a;
            for (const double share : cuts) {
                const Point to = share >= 1 ? b : between(a, b, share);
                if (distance(from, to) < 1e-6)
                    continue;
                if (!std::exchange(known, true) || cut)
                    inside = box.contains(between(from, to, 0.5)) && contains(region, between(from, to, 0.5));
                if (inside == wanted && !open)
                    parts.push_back({from});
                open = inside == wanted;
                if (open)
                    parts.back().push_back(to);
                from = to;
            }
            if (cut)
                known = false;
        }
        rejoin(parts, first);
    }
    return parts;
}

} // namespace

std::vector<Polyline> unrolled(const Region& region) {
    std::vector<Polyline> lines;
    lines.reserve(region.size());
    for (const Ring& ring : region)
        lines.push_back(unrolled(ring));
    return lines;
}

std::vector<Polyline> linesWithin(const std::vector<Polyline>& lines, const Region& region) {
    return linesOnOneSide(lines, region, true);
}

std::vector<Polyline> linesOutside(const std::vector<Polyline>& lines, const Region& region) {
    return linesOnOneSide(lines, region, false);
}

Polyline subdivided(const Polyline& line, double step) {
    Polyline points{line.front()};
    for (std::size_t i = 1; i < line.size(); ++i) {
        const int parts = std::max(1, static_cast<int>(std::ceil(distance(line[i - 1], line[i]) / step)));
        for (int part = 1; part < parts; ++part)
            points.push_back(between(line[i - 1], line[i], static_cast<double>(part) / parts));
        points.push_back(line[i]);
    }
    return points;
}

Polyline swayed(const Polyline& line, const std::function<double(Point, double)>& aside) {
    const std::size_t last = line.size() - 1;
    const bool closed = last > 1 && line.front() == line.back();
    Polyline moved;
    double along = 0;
    for (std::size_t i = 0; i <= last; ++i) {
        const Point before = line[i > 0 ? i - 1 : (closed ? last - 1 : 0)];
        along += i > 0 ? distance(before, line[i]) : 0;
        moved.push_back(closed && i == last
                            ? moved.front()
                            : tidy(line[i] + rightOf(unit(line[std::min(i + 1, last)] - before)) *
                                                 aside(line[i], along)));
    }
    return moved;
}

std::vector<Polyline> stretchesWhere(const Polyline& line, const std::function<bool(Point)>& kept) {
    std::vector<Polyline> parts;
    bool open = false;
    for (std::size_t i = 1; i < line.size(); ++i) {
        const bool keep = kept(between(line[i - 1], line[i], 0.5));
        if (keep && !open)
            parts.push_back({line[i - 1]});
        if (keep)
            parts.back().push_back(line[i]);
        open = keep;
    }
    return parts;
}

Polyline beside(const Polyline& line, double aside) {
    const std::size_t last = line.size() - 1;
    const bool closed = line.size() > 2 && line.front() == line.back();
    Polyline moved;
    for (std::size_t i = 0; i <= last; ++i) {
        const std::size_t from = i > 0 ? i - 1 : (closed ? last - 1 : 0);
        const std::size_t on = i < last ? i : (closed ? 0 : last - 1);
        const Point before = rightOf(unit(line[from + 1] - line[from]));
        const Point after = rightOf(unit(line[on + 1] - line[on]));
        moved.push_back(tidy(line[i] + (before + after) * (aside / std::max(0.3, 1 + dot(before, after)))));
    }
    return moved;
}

} // namespace pipdelve
