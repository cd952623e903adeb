#include "core/procedures/cave/nestling.h"

#include "core/floorplan/portals.h"
#include "core/geometry/clipping.h"

namespace pipdelve::cave {
namespace {

/// Squares of rock, a little more than must be, since the floor may be stretched.
constexpr double margin = wallOfRock + 0.28;
/// How much of its breadth it may have lost, to be stretched back.
constexpr double mostStretch = 1.045;

} // namespace

std::optional<Ring> nestled(const Ring& wanted, const Survey& survey, const Polyline& lead,
                            const Portal& wayIn, Id parent) {
    const Box box = bounds(wanted);
    Region others;
    Region behind = lead.size() > 1 ? stroked(lead, wayIn.width, Corners::Sharp) : Region();
    for (const auto& [id, ring] : survey.floors())
        if (bounds(ring).touches(box.grown(margin)))
            (id == parent && lead.size() < 2 ? behind : others).push_back(simplifiedRing(ring, 0.08));
    const Region rock = offset(united(others), margin);
    Region floor = subtracted({wanted}, united(rock, offset(united(behind), margin)));
    const double half = wayIn.width / 2;
    const Ring flare = ahead(wayIn, {{0, -half},
                                     {0.7, -half},
                                     {1.6, -half - 0.5},
                                     {3, -half - 1.1},
                                     {3, half + 1.1},
                                     {1.6, half + 0.5},
                                     {0.7, half},
                                     {0, half}});
    const Region mouth = intersected(subtracted({flare}, united(rock, behind)), {rectangle(box)});
    // Slivers go, and then the corners where the flare meets the rest are filled.
    floor = united(offset(offset(floor, -0.65), 0.65), mouth);
    floor = united(floor, offset(offset(floor, 0.4), -0.42));
    const auto piece = std::ranges::find_if(floor, [&](const Ring& ring) {
        return area(ring) > 0 && contains(ring, wayIn.at + wayIn.out * 0.3);
    });
    if (piece == floor.end() || area(*piece) < 0.52 * box.width() * box.height() ||
        std::ranges::any_of(floor, [](const Ring& ring) { return area(ring) < -1; }))
        return std::nullopt;
    const Ring ring = simplifiedRing(*piece, 0.07);
    const Point stretch{box.width() / bounds(ring).width(), box.height() / bounds(ring).height()};
    const auto isOpen = [&](double side) {
        return contains(ring, wayIn.at + wayIn.out * 0.6 + rightOf(wayIn.out) * (side * half));
    };
    if (std::max(stretch.x, stretch.y) > mostStretch || !isOpen(-0.85) || !isOpen(0.85))
        return std::nullopt;
    return transformed(ring, Transform::stretching(wayIn.at, stretch.x, stretch.y));
}

std::vector<Portal> waysOnFrom(const Ring& floor, const Portal& wayIn, double width) {
    const Region region{floor};
    const Polyline wall = unrolled(floor);
    const double round = length(wall);
    const auto along = [&](double way) { return spotAlong(wall, std::fmod(way + round, round)).at; };
    std::vector<Portal> ways;
    for (int i = 0; i * 1.3 < round; ++i) {
        const Point at = tidy(along(i * 1.3));
        const Point chord = along(i * 1.3 + width * 0.6) - along(i * 1.3 - width * 0.6);
        const Point out = tidy(-rightOf(unit(chord)));
        const Point jamb = unit(chord) * (width / 2);
        if (distance(at, wayIn.at) > bounds(floor).longerSide() * 0.5 && length(chord) > width * 1.05 &&
            !contains(region, at + jamb + out * 0.1) && !contains(region, at - jamb + out * 0.1) &&
            contains(region, at + jamb - out * 1.2) && contains(region, at - jamb - out * 1.2) &&
            distanceTo(region, at + out * 3) > 2.6)
            ways.push_back({at, out, width});
    }
    return ways;
}

} // namespace pipdelve::cave
