#include "core/render/land/lie.h"

#include "core/floorplan/noise.h"
#include "core/map/places.h"
#include "core/render/land/names.h"

namespace pipdelve {
namespace {

/// A share changes from 0 to 1 over about so many squares.
constexpr double slope = 4;

Point roughened(Point point) {
    static const std::array grains{Stream::of("land across"), Stream::of("land down")};
    const auto along = [&](Stream grain) {
        return 0.85 * swell(grain, point * 0.3) + 0.34 * swell(grain, point * 0.85) +
               0.09 * swell(grain, point * 2.3);
    };
    return point + Point{along(grains[0]), along(grains[1])};
}

} // namespace

Lie::Lie(const Box& own, HexGrid hexGrid, std::vector<const Hex*> known,
         const std::vector<RouteInkPtr>& courses, const std::vector<const Feature*>& symbols,
         const Style& style)
    : box(own), grid(hexGrid), hexes(std::move(known)) {
    const int steps =
        static_cast<int>(box.grown(margin + HexGrid::radius).longerSide() / HexGrid::across) + 1;
    m_first = {grid.at(box.centre()).q - steps, grid.at(box.centre()).r - steps};
    m_rows = 2 * steps + 1;
    m_land.resize(static_cast<std::size_t>(m_rows) * m_rows);
    for (const Hex* hex : hexes)
        m_land.at((hex->at.q - m_first.q) * m_rows + hex->at.r - m_first.r) = &hex->terrain;
    m_wet = has([](const Terrain& land) { return land.isWater(); });
    const Box near = box.grown(reach + 1);
    for (const RouteInkPtr& course : courses)
        for (std::size_t i = 0; i < course->line.size(); ++i)
            if (course->kind != BarrierKind::Border && near.contains(course->line[i]))
                m_obstacles.push_back({course->line[i],
                                       course->widths.empty() ? 0.08 : 0.08 + course->widths[i] / 2,
                                       course->widths.empty() ? Way : River});
    for (const Feature* feature : symbols) {
        const Box taken = bounds(enlarged(*feature->symbol(), style));
        if (!siteKindOf(*feature)) {
            m_obstacles.push_back({taken.centre(), taken.longerSide() * 0.35});
            continue;
        }
        m_obstacles.push_back({taken.centre(), taken.longerSide() * 0.55});
        if (isSettlement(siteKindOf(*feature).value()))
            m_obstacles.push_back({taken.centre(), taken.longerSide() * 0.55 + 0.8, Glade});
        m_islands.push_back({taken.centre() + Point{0, taken.height() * 0.25}, taken.longerSide() * 0.62});
        if (const Box name = usualPlaceOfName(*feature, style); !name.empty())
            for (const Point point : resampled({{name.low.x + name.height() / 3, name.centre().y},
                                                {name.high.x - name.height() / 3, name.centre().y}},
                                               0.4))
                m_obstacles.push_back({point, name.height() * 0.35, Name});
    }
}

const Terrain* Lie::at(Axial hex) const {
    const int column = hex.q - m_first.q;
    const int row = hex.r - m_first.r;
    return column >= 0 && row >= 0 && column < m_rows && row < m_rows ? m_land[column * m_rows + row]
                                                                      : nullptr;
}

bool Lie::has(Test test) const {
    return std::ranges::any_of(hexes, [&](const Hex* hex) {
        return box.grown(reach + 2).contains(grid.centre(hex->at)) && test(hex->terrain);
    });
}

/// Of the known hexes, each by its nearness. None that is two steps away counts.
template <class Weight>
double Lie::shareOf(Point point, Weight weight) const {
    static const std::array<std::array<Point, 7>, 2> offsets = [] {
        std::array<std::array<Point, 7>, 2> all{};
        for (int side = 0; side < 6; ++side)
            for (const bool pointed : {false, true})
                all.at(pointed ? 1 : 0).at(side) = HexGrid{pointed}.centre(Axial().beyond(side));
        return all;
    }();
    constexpr double furthest = 2 * HexGrid::radius;
    point = roughened(point);
    const Axial own = grid.at(point);
    const Point from = point - grid.centre(own);
    double sum = 0;
    double whole = 1e-9;
    for (int side = 0; side < 7; ++side)
        if (const Terrain* land = at(side < 6 ? own.beyond(side) : own)) {
            const Point off = from - offsets.at(grid.pointed ? 1 : 0).at(side);
            const double nearness = std::max(0.0, 1 - dot(off, off) / (furthest * furthest));
            sum += nearness * nearness * weight(*land);
            whole += nearness * nearness;
        }
    return sum / whole;
}

double Lie::depthIn(Test test, Point point) const {
    return (shareOf(point, [&](const Terrain& land) { return test(land) ? 1.0 : 0.0; }) - 0.47) * slope;
}

double Lie::depthInWater(Point point) const {
    if (!m_wet)
        return -slope;
    double depth = (shareOf(point,
                            [](const Terrain& land) {
                                return land.water == Water::Sea ? 1 : (land.isWater() ? 0.92 : 0);
                            }) -
                    0.5) *
                   slope;
    // Coves and spits.
    static const Stream grain = Stream::of("shore");
    if (std::abs(depth) < 1)
        depth += (1 - std::abs(depth)) * (0.5 * swell(grain, point * 0.62) + 0.2 * swell(grain, point * 1.6));
    for (const Disc& island : m_islands)
        if (distance(island.at, point) < island.radius + slope)
            depth = std::min(depth, distance(between(point, roughened(point * 2) * 0.5, 0.5), island.at) -
                                        island.radius);
    return depth;
}

double Lie::clearance(Point point, unsigned kinds) const {
    double least = 2;
    for (const Disc& disc : m_obstacles)
        if (const Point off = disc.at - point;
            (disc.kind & kinds) != 0 && dot(off, off) < (least + disc.radius) * (least + disc.radius))
            least = length(off) - disc.radius;
    return least;
}

bool Lie::hasRoomFor(Point foot, Point size) const {
    const auto hides = [&](const Disc& disc) {
        const double up = foot.y - disc.at.y;
        return disc.kind != Glade && up > -disc.radius * 0.6 && up < size.y + disc.radius * 0.8 &&
               std::abs(disc.at.x - foot.x) <
                   size.x * 0.46 * (1 - std::clamp(up / size.y, 0.0, 1.0) * 0.9) + disc.radius * 0.8;
    };
    const auto isDry = [&](Point point) { return at(point) && depthInWater(point) < -0.08; };
    return std::ranges::none_of(m_obstacles, hides) && isDry(foot) && isDry(foot + Point{size.x * 0.42, 0}) &&
           isDry(foot - Point{size.x * 0.42, 0}) && isDry(foot - Point{0, size.y * 0.55});
}

} // namespace pipdelve
