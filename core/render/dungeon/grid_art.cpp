#include "core/render/dungeon/grid_art.h"

#include <map>

namespace pipdelve {

namespace {

void addRows(const Region& region, bool turned, std::vector<Polyline>& lines) {
    std::map<long, std::vector<double>> rows;
    const auto flip = [&](Point p) { return turned ? Point{p.y, p.x} : p; };
    for (const Ring& ring : region)
        for (std::size_t i = 0, j = ring.size() - 1; i < ring.size(); j = i++) {
            const Point a = flip(ring[j]);
            const Point b = flip(ring[i]);
            for (long row = std::lround(std::ceil(std::min(a.y, b.y)));
                 static_cast<double>(row) < std::max(a.y, b.y); ++row)
                rows[row].push_back(a.x + (static_cast<double>(row) - a.y) * (b.x - a.x) / (b.y - a.y));
        }
    for (auto& [row, edges] : rows) {
        std::ranges::sort(edges);
        const auto y = static_cast<double>(row);
        for (std::size_t i = 1; i < edges.size(); i += 2)
            if (edges[i] - edges[i - 1] > 0.02)
                lines.push_back({tidy(flip({edges[i - 1], y})), tidy(flip({edges[i], y}))});
    }
}

} // namespace

std::vector<Polyline> gridOn(const Region& region) {
    std::vector<Polyline> lines;
    addRows(region, false, lines);
    addRows(region, true, lines);
    return lines;
}

} // namespace pipdelve
