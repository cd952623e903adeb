#include "core/render/cells.h"

namespace pipdelve {
namespace {

/// What is left of a convex ring on the seed's side of the line halfway to `other`.
Ring nearerPart(const Ring& ring, Point seed, Point other) {
    const auto past = [&](Point point) { return dot(point - between(seed, other, 0.5), other - seed); };
    Ring kept;
    for (std::size_t i = 0; i < ring.size(); ++i) {
        const Point a = ring[i];
        const Point b = ring[(i + 1) % ring.size()];
        if (past(a) <= 0)
            kept.push_back(a);
        if ((past(a) <= 0) != (past(b) <= 0))
            kept.push_back(between(a, b, past(a) / (past(a) - past(b))));
    }
    return kept;
}

} // namespace

std::vector<Ring> cellsOf(const std::vector<Point>& seeds, double period) {
    const double reach = 3 * period / std::sqrt(static_cast<double>(seeds.size()));
    std::vector<Ring> cells;
    for (const Point& seed : seeds) {
        Ring& cell = cells.emplace_back(rectangle(Box::around(seed, reach)));
        for (const Point& other : seeds) {
            Point apart = other - seed;
            for (double* part : {&apart.x, &apart.y})
                *part += *part > period / 2 ? -period : (*part < -period / 2 ? period : 0);
            if (&other != &seed && dot(apart, apart) < reach * reach)
                cell = nearerPart(cell, seed, seed + apart);
        }
    }
    return cells;
}

} // namespace pipdelve
