#include "core/floorplan/roughness.h"

#include "core/geometry/clipping.h"

namespace pipdelve {
namespace {

constexpr double pace = 0.22; ///< squares between the points of a wall

/// How far each of `count` points, a pace apart, stands out into the rock: long bays, flat faces that meet
/// at an angle or a small step, and a tremor. About a third of the way is calm. It is 0 at both ends, so a
/// ring closes.
std::vector<double> relief(std::size_t count, Random& random, double scale) {
    constexpr double bayLength = 6.5;
    const Stream grain = random.fork();
    std::vector<double> out(count);
    double from = 0;
    double side = random.sign();
    for (std::size_t start = 0; start < count;) {
        const bool step = start > 0 && random.chance(0.3);
        std::size_t span = step ? 2 + random.below(2) : 5 + random.below(6);
        if (count - start < span + 3)
            span = count - start;
        const double place = static_cast<double>(start + span) * pace;
        const bool calm = swell(grain.branch(1), place / 4) < -0.25;
        side = -side;
        const double face = side * random.between(0.13, 0.36) * (calm ? 0.35 : 1) * (step ? 0.6 : 1);
        const double bay = 0.26 * swell(grain, 2 * place / bayLength);
        const double to = start + span == count ? 0 : std::clamp(face + bay, -0.32, 0.4);
        const double bow = random.between(-0.02, 0.08);
        for (std::size_t i = 0; i < span; ++i) {
            const double t = static_cast<double>(i) / static_cast<double>(span);
            const double tremor = random.between(-0.028, 0.028) * (calm ? 0.5 : 1);
            out[start + i] = (from + (to - from) * t + bow * 4 * t * (1 - t) + tremor) * scale;
        }
        from = to;
        start += span;
    }
    return out;
}

Point alongAt(const Polyline& points, std::size_t i, bool closed) {
    const std::size_t n = points.size();
    if (closed)
        return unit(points[(i + 2) % n] - points[(i + 2 * n - 2) % n]);
    return unit(points[std::min(i + 2, n - 1)] - points[i < 2 ? 0 : i - 2]);
}

/// Untangled, and without the specks that untangling leaves.
Region cleaned(const Region& rings) {
    Region region = united(rings);
    std::erase_if(region, [](const Ring& ring) { return area(ring) > -0.12 && area(ring) < 0.03; });
    return region;
}

} // namespace

Region roughRoom(const Region& outline, Stream grain) {
    Random random(grain);
    Region rough;
    for (const Ring& ring : outline) {
        Ring points = resampled(unrolled(roundedRing(ring, 0.7)), pace);
        points.pop_back();
        if (points.size() < 6)
            points = ring;
        const double scale = std::clamp(static_cast<double>(points.size()) * pace / 14, 0.35, 1.0);
        const std::vector<double> out = relief(points.size(), random, scale);
        Ring& wall = rough.emplace_back();
        for (std::size_t i = 0; i < points.size(); ++i)
            wall.push_back(points[i] - rightOf(alongAt(points, i, true)) * std::min(out[i], wobbleReach));
    }
    const Region region = cleaned(rough);
    return region.empty() ? outline : region;
}

Region roughPassage(const Passage& passage, Stream grain, const DrawnBack& leftOut) {
    const double width = passage.width;
    const Polyline middle = resampled(rounded(passage.line, width), pace);
    const double total = length(middle);
    const auto pointsIn = [&](double squares) {
        return std::min(static_cast<std::size_t>(std::ceil(squares / pace)), (middle.size() - 1) / 2);
    };
    const std::size_t first = pointsIn(leftOut[0]);
    const std::size_t last = middle.size() - 1 - pointsIn(leftOut[1]);
    const double scale = std::min(1.0, width / 2.1);
    Random random(grain);
    Ring wall;
    for (const double side : {-1.0, 1.0}) {
        const std::vector<double> out = relief(middle.size(), random, scale * 0.85);
        Polyline edge;
        for (std::size_t i = first; i <= last; ++i) {
            const double place = static_cast<double>(i) * pace;
            // Both ends have the true width, so that passages meet without a step.
            const double fade =
                std::min(1.0, static_cast<double>(std::min(i, middle.size() - 1 - i)) * pace / 1.2);
            const double girth = 0.3 * swell(grain.branch(1), place / 2.6) - 0.2;
            const double sway = 0.16 * swell(grain.branch(2), place / 2.1) * side;
            const double half = passage.reach(
                side, total * static_cast<double>(i) / static_cast<double>(middle.size() - 1), total);
            // One that swells by itself has only the rock's faces added, and less of those where it is
            // narrow.
            const double wobble =
                passage.swells() ? out[i] * std::min(1.0, 2 * half / width) : (girth + sway) * scale + out[i];
            edge.push_back(middle[i] + rightOf(alongAt(middle, i, false)) *
                                           (side * (half + std::min(wobble, wobbleReach) * fade)));
        }
        if (side > 0)
            edge = reversed(edge);
        wall.insert(wall.end(), edge.begin(), edge.end());
        const std::size_t tip = side < 0 ? last : first;
        const Point ahead = alongAt(middle, tip, false) * -side;
        for (int degrees = -66; degrees <= 66; degrees += 22) {
            const Point round = heading(degrees);
            const double bulge = std::min(width * 0.3, 0.5) * random.between(0.75, 1.15);
            wall.push_back(middle[tip] + turned(Point{round.x * bulge, round.y * width / 2}, ahead));
        }
    }
    // The core keeps a hairpin bend open.
    const Polyline core(&middle[first], &middle[last] + 1);
    return cleaned(united({wall}, stroked(simplified(core, 0.05), width * 0.4, Corners::Round)));
}

Ring blob(Point centre, double radiusX, double radiusY, Random& random) {
    constexpr int lobes = 9;
    Ring ring;
    for (int i = 0; i < lobes; ++i) {
        const Point way = heading(360.0 * (i + random.between(-0.25, 0.25)) / lobes);
        ring.push_back(centre + Point{way.x * radiusX, way.y * radiusY} * random.between(0.7, 1.2));
    }
    return transformed(simplifiedRing(roundedRing(ring, radiusX + radiusY), 0.02), {});
}

} // namespace pipdelve
