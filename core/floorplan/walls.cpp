#include "core/floorplan/walls.h"

namespace pipdelve {
namespace {

enum class Part { Seen, Underneath, Open };
constexpr double hair = 0.006;

struct Cover {
    const Region* region;
    Box box;
    Part makes;
};

Part partAt(Point point, Point across, const std::vector<const Cover*>& covers) {
    Part part = Part::Seen;
    for (const Cover* cover : covers) {
        // On both sides, so that rooms back to back keep the wall between them.
        if (!contains(*cover->region, point + across * hair) ||
            !contains(*cover->region, point - across * hair))
            continue;
        if (cover->makes == Part::Open)
            return Part::Open;
        part = cover->makes;
    }
    return part;
}

void traceRing(const Ring& ring, const std::vector<Cover>& covers, Walls& walls) {
    std::vector<std::pair<Part, Polyline>> runs;
    std::vector<const Cover*> near;
    for (std::size_t i = 0; i < ring.size(); ++i) {
        const Point a = ring[i];
        const Point b = ring[(i + 1) % ring.size()];
        std::vector<double> cuts{0, 1};
        near.clear();
        for (const Cover& cover : covers) {
            if (!cover.box.touches(Box::spanning(a, b)))
                continue;
            near.push_back(&cover);
            for (const double share : crossings(a, b, *cover.region))
                cuts.push_back(share);
        }
        std::ranges::sort(cuts);
        for (std::size_t c = 1; c < cuts.size(); ++c) {
            if (cuts[c] - cuts[c - 1] < 1e-9)
                continue;
            const Part part = partAt(between(a, b, (cuts[c - 1] + cuts[c]) / 2), rightOf(unit(b - a)), near);
            if (runs.empty() || runs.back().first != part)
                runs.push_back({part, {tidy(between(a, b, cuts[c - 1]))}});
            runs.back().second.push_back(tidy(between(a, b, cuts[c])));
        }
    }
    if (runs.size() > 1 && runs.front().first == runs.back().first) {
        Polyline& last = runs.back().second;
        last.insert(last.end(), runs.front().second.begin() + 1, runs.front().second.end());
        runs.erase(runs.begin());
    }
    for (auto& [part, line] : runs)
        if (part != Part::Open && length(line) > 0.02)
            (part == Part::Seen ? walls.seen : walls.underneath).push_back(std::move(line));
}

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

Neighbour::Relation relationOf(const Map& map, const Space& space, const Space& other) {
    if (runTogether(map, space, other))
        return Neighbour::Relation::Joined;
    return liesAbove(other, space) ? Neighbour::Relation::Above : Neighbour::Relation::Below;
}

Walls wallsOf(const Floor& floor, const std::vector<Neighbour>& neighbours) {
    std::vector<Cover> covers{{&floor.unwalled, bounds(floor.unwalled), Part::Open}};
    for (const Neighbour& neighbour : neighbours)
        if (neighbour.relation != Neighbour::Relation::Below)
            covers.push_back(
                {&neighbour.floor->ground, bounds(neighbour.floor->ground),
                 neighbour.relation == Neighbour::Relation::Joined ? Part::Open : Part::Underneath});
    Walls walls;
    for (const Ring& ring : floor.ground)
        traceRing(ring, covers, walls);
    return walls;
}

std::vector<Polyline> gridOn(const Region& region) {
    std::vector<Polyline> lines;
    addRows(region, false, lines);
    addRows(region, true, lines);
    return lines;
}

} // namespace pipdelve
