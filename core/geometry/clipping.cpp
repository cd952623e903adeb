#include "core/geometry/clipping.h"

#include <polyclipping/clipper.hpp>

namespace pipdelve {
namespace {

namespace cl = ClipperLib;
constexpr double scale = 1000;
constexpr double mitreLimit = 2.5;
constexpr double arcTolerance = 0.012 * scale;

cl::Paths toPaths(const Region& region) {
    cl::Paths paths(region.size());
    for (std::size_t i = 0; i < region.size(); ++i) {
        paths[i].reserve(region[i].size());
        for (const Point p : region[i])
            paths[i].emplace_back(std::llround(p.x * scale), std::llround(p.y * scale));
    }
    return paths;
}

Region toRegion(const cl::Paths& paths) {
    Region region;
    for (const cl::Path& path : paths) {
        if (path.size() < 3)
            continue;
        Ring& ring = region.emplace_back();
        ring.reserve(path.size());
        for (const cl::IntPoint& p : path)
            ring.push_back({static_cast<double>(p.X) / scale, static_cast<double>(p.Y) / scale});
    }
    return region;
}

Region combined(cl::ClipType operation, const Region& a, const Region& b) {
    cl::Clipper clipper;
    clipper.AddPaths(toPaths(a), cl::ptSubject, true);
    clipper.AddPaths(toPaths(b), cl::ptClip, true);
    cl::Paths result;
    clipper.Execute(operation, result, cl::pftNonZero, cl::pftNonZero);
    return toRegion(result);
}

Region grownPaths(const Region& lines, double by, Corners corners, cl::EndType ends) {
    cl::ClipperOffset grower(mitreLimit, arcTolerance);
    grower.AddPaths(toPaths(lines), corners == Corners::Round ? cl::jtRound : cl::jtMiter, ends);
    cl::Paths result;
    grower.Execute(result, by * scale);
    return toRegion(result);
}

} // namespace

Region united(const Region& rings) {
    return combined(cl::ctUnion, rings, {});
}
Region united(const Region& a, const Region& b) {
    return combined(cl::ctUnion, a, b);
}
Region subtracted(const Region& from, const Region& cut) {
    return combined(cl::ctDifference, from, cut);
}
Region intersected(const Region& a, const Region& b) {
    return combined(cl::ctIntersection, a, b);
}

Region offset(const Region& region, double by, Corners corners) {
    return grownPaths(region, by, corners, cl::etClosedPolygon);
}

Region stroked(const Polyline& line, double width, Corners corners) {
    return grownPaths({line}, width / 2, corners,
                      corners == Corners::Round ? cl::etOpenRound : cl::etOpenButt);
}

Region stroked(const std::vector<Polyline>& lines, double width) {
    return grownPaths(lines, width / 2, Corners::Round, cl::etOpenRound);
}

std::vector<Region> piecesOf(const Region& region) {
    std::vector<Region> pieces;
    for (const Ring& ring : region)
        if (area(ring) > 0)
            pieces.push_back({ring});
    std::ranges::stable_sort(pieces, std::greater{}, [](const Region& piece) { return area(piece.front()); });
    for (const Ring& hole : region) {
        if (area(hole) >= 0)
            continue;
        const Point beside = between(hole[0], hole[1], 0.5) + rightOf(unit(hole[1] - hole[0])) * 0.0005;
        const auto owner = std::find_if(pieces.rbegin(), pieces.rend(),
                                        [&](const Region& piece) { return contains(piece.front(), beside); });
        if (owner != pieces.rend())
            owner->push_back(hole);
    }
    return pieces;
}

} // namespace pipdelve
