#include "core/render/dungeon/grid_art.h"

#include "core/floorplan/noise.h"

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

/// An edge of a square at a time, each a little unsteady, and one in three with a gap or two.
void addByHand(const Polyline& line, std::vector<Polyline>& lines) {
    constexpr double unsteady = 0.017;
    const Stream pen = Stream::of("grid");
    const Point way = unit(line[1] - line[0]);
    const double first = dot(line[0], way);
    const double last = dot(line[1], way);
    for (long square = std::lround(std::floor(first)); static_cast<double>(square) < last; ++square) {
        const Point corner = line[0] + way * (static_cast<double>(square) - first);
        const auto cornerSway = [&](Point at) {
            return jitter(cellStream(pen, at + Point{0.5, 0.5}), way.x > 0.5 ? 0 : 1);
        };
        const Stream edge = cellStream(pen, corner + Point{0.5, 0.5}).branch(way.x > 0.5 ? 2 : 3);
        const double bend = 0.5 + 0.2 * jitter(edge, 0);
        const auto pointAt = [&](double share) {
            const double middle = 1.4 * jitter(edge, 1);
            const double sway =
                share < bend ? std::lerp(cornerSway(corner), middle, share / bend)
                             : std::lerp(middle, cornerSway(corner + way), (share - bend) / (1 - bend));
            return tidy(corner + way * share + rightOf(way) * (sway * unsteady));
        };
        const auto draw = [&](double from, double to) {
            from = std::max(from, first - static_cast<double>(square));
            to = std::min(to, last - static_cast<double>(square));
            if (to - from < 0.02)
                return;
            if (lines.empty() || lines.back().back() != pointAt(from) || lines.back().size() > 6)
                lines.push_back({pointAt(from)});
            if (from < bend && bend < to)
                lines.back().push_back(pointAt(bend));
            lines.back().push_back(pointAt(to));
        };
        const double luck = edge.share();
        const double gap = 0.42 + 0.2 * jitter(edge, 2);
        draw(0, luck < 1.0 / 3 ? gap : 1);
        if (luck < 0.2)
            draw(gap + 0.07, gap + 0.13);
        if (luck < 1.0 / 3)
            draw(gap + (luck < 0.2 ? 0.21 : 0.12), 1);
    }
}

} // namespace

void drawGrid(Drawing& drawing, const Region& floor, const Style& style, double strength) {
    // On a larger floor than this, in square squares, so many little lines would fill the memory.
    constexpr double mostByHand = 40'000;
    std::vector<Polyline> ruled;
    addRows(floor, false, ruled);
    addRows(floor, true, ruled);
    Stroke grid{{},
                style.gridLine * std::sqrt(style.weight),
                mixed(style.floor, style.gridColour, strength),
                Nib::Flat};
    if (style.coloured)
        grid.paint = faded(style.gridColour, 0.55);
    if (!style.byHand || area(floor) > mostByHand) {
        grid.lines = std::move(ruled);
        return drawing.add(Layer::Grid, std::move(grid));
    }
    for (const Polyline& line : ruled)
        addByHand(line, grid.lines);
    drawing.addScattered(Layer::Grid, grid);
}

} // namespace pipdelve
