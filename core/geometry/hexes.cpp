#include "core/geometry/hexes.h"

#include <array>
#include <tuple>

namespace pipdelve {

Axial Axial::beyond(int side) const {
    constexpr std::array<Axial, 6> steps{{{1, 0}, {0, 1}, {-1, 1}, {-1, 0}, {0, -1}, {1, -1}}};
    const Axial step = steps.at((side % 6 + 6) % 6);
    return {q + step.q, r + step.r};
}

int Axial::stepsTo(Axial other) const {
    return std::max({std::abs(q - other.q), std::abs(r - other.r), std::abs(q + r - other.q - other.r)});
}

Axial onRing(Axial centre, int steps, int index) {
    if (steps == 0)
        return centre;
    const Axial corner = Axial().beyond(index / steps + 4);
    const Axial way = Axial().beyond(index / steps);
    return {centre.q + corner.q * steps + way.q * (index % steps),
            centre.r + corner.r * steps + way.r * (index % steps)};
}

std::vector<Axial> ringAround(Axial centre, int steps) {
    std::vector<Axial> ring(std::max(1, 6 * steps));
    for (int index = 0; index < std::ssize(ring); ++index)
        ring[index] = onRing(centre, steps, index);
    return ring;
}

std::vector<Axial> hexesAround(Axial centre, int steps) {
    std::vector<Axial> all;
    for (int ring = 0; ring <= steps; ++ring)
        std::ranges::copy(ringAround(centre, ring), std::back_inserter(all));
    return all;
}

Point HexGrid::centre(Axial hex) const {
    const Point flat{1.5 * radius * hex.q, across * (hex.r + hex.q / 2.0)};
    return tidy(pointed ? turned(flat, -30) : flat);
}

Point HexGrid::corner(Axial hex, int index) const {
    return tidy(centre(hex) + heading(60 * index - (pointed ? 30 : 0)) * radius);
}

Ring HexGrid::outline(Axial hex) const {
    Ring ring;
    for (int i = 0; i < 6; ++i)
        ring.push_back(corner(hex, i));
    return ring;
}

Axial HexGrid::at(Point point) const {
    static const Point upright = heading(30);
    const Point flat = pointed ? turned(point, upright) : point;
    // It is in one of two columns.
    Axial nearest;
    double least = std::numeric_limits<double>::max();
    const auto left = static_cast<int>(std::floor(flat.x / (1.5 * radius)));
    for (const int q : {left, left + 1}) {
        const auto r = static_cast<int>(std::floor(flat.y / across - q / 2.0 + 0.5));
        const Point off = flat - Point{1.5 * radius * q, across * (r + q / 2.0)};
        if (dot(off, off) < least)
            std::tie(nearest, least) = std::pair(Axial{q, r}, dot(off, off));
    }
    return nearest;
}

} // namespace pipdelve
